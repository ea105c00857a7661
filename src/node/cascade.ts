import { parse, type Selector, SelectorType } from 'css-what';
import type { Style } from '../snapshot/style.ts';
import type { LightElement, LightRoot } from './dom.ts';
import { matchesMedia } from './media.ts';
import { compileSelector, keysOf, type Matcher, specificityOf, subjectKeyOf } from './selectors.ts';
import { type Declaration, readInlineStyle, readStylesheet, type StyleRule } from './stylesheet.ts';

/** What browsers hide or preserve by default, beyond what the snapshot knows from tags. */
const BROWSER_RULES = readStylesheet(`
  [hidden]:not([hidden=until-found i]), dialog:not([open]), [popover], audio:not([controls]),
  input[type=hidden i], area, param, rp { display: none }
  textarea { white-space: pre-wrap }
  slot { display: contents }
  h1, h2, h3, h4, h5, h6, b, strong, th { font-weight: bold }
  ul, menu { list-style-type: disc }
  ol { list-style-type: decimal }
`);
const UNLAYERED = 1e7;
const INHERITED = ['fontSize', 'fontWeight', 'fontStyle', 'fontFamily', 'color', 'listStyleType'] as const;
const BEFORE = '::before';

interface IndexedRule {
  selector: Selector[];
  /** Compiled at first use: most of a site's rules are for elements that the page lacks. */
  matches?: Matcher;
  weight: number;
  order: number;
  declarations: Declaration[];
}

type RuleIndex = Map<string, IndexedRule[]>;

/** Stands in for a window: computes, from `style` elements and attributes, the properties that the engine reads. */
export class Cascade {
  readonly #indexes = new Map<LightRoot, RuleIndex>();
  readonly #styles = new Map<LightElement | null, Style>();

  /** Expects parents before their children, which is the order that the snapshot reads in. */
  getComputedStyle(element: LightElement, pseudo = ''): Style {
    const declarations = this.#rulesFor(element, pseudo).flatMap((rule) => rule.declarations);
    const inline = element.attribs.style ?? '';
    if (pseudo) return { content: withOwnVariable(cascaded({}, declarations).content ?? '', inline) };

    const around = this.#styles.get(element.parentElement) ?? {};
    const inherited: Style = {};
    for (const property of INHERITED) inherited[property] = around[property];
    // A box sets a size of 0 to close the gaps between its children, which then set their own in ways not read here.
    if (inherited.fontSize === '0px') inherited.fontSize = '';
    const style = cascaded(inherited, inline ? [...declarations, ...readInlineStyle(inline)] : declarations);
    const isItem = /flex|grid/.test(around.display ?? '');
    if (isItem) style.cssFloat = 'none';
    if (isItem || style.position === 'absolute' || style.position === 'fixed') {
      style.display = style.display?.replace(/^inline(-|$)/, '') || 'block';
    }
    this.#styles.set(element, style);
    return style;
  }

  /** From the weakest to the strongest. */
  #rulesFor(element: LightElement, pseudo: string): IndexedRule[] {
    const root = element.getRootNode();
    const index = this.#indexes.get(root) ?? indexRules(root);
    this.#indexes.set(root, index);
    const matching: IndexedRule[] = [];
    for (const key of keysOf(element)) {
      for (const rule of index.get(pseudo + key) ?? []) {
        rule.matches ??= unlessInvalid(() => compileSelector([rule.selector])) ?? ((): boolean => false);
        if (rule.matches(element)) matching.push(rule);
      }
    }
    return matching.sort((a, b) => a.weight - b.weight || a.order - b.order);
  }
}

function cascaded(style: Style, declarations: Declaration[]): Style {
  for (const { property, value } of declarations) style[property] = value;
  for (const { property, value, important } of declarations) if (important) style[property] = value;
  return style;
}

/** Editors hand each item its marker in a custom property of its own. */
function withOwnVariable(value: string, inline: string): string {
  const name = /^var\((--[\w-]+)\)$/.exec(value)?.[1];
  return name ? (inline.split(`${name}:`)[1]?.split(';')[0]?.trim() ?? '') : value;
}

function indexRules(root: LightRoot): RuleIndex {
  const pageRules = root
    .getElementsByTagName('style')
    .filter(({ attribs }) => /^(text\/css)?$/i.test(attribs.type ?? '') && matchesMedia(attribs.media ?? ''))
    .flatMap((style) => readStylesheet(style.textContent));
  const index: RuleIndex = new Map();
  [...BROWSER_RULES, ...pageRules].forEach(({ selectors, declarations, layered }: StyleRule, order: number) => {
    for (const selector of unlessInvalid(() => parse(selectors)) ?? []) {
      const weight = order < BROWSER_RULES.length ? -1 : specificityOf(selector) + (layered ? 0 : UNLAYERED);
      const last = selector.at(-1);
      const isBefore = last?.type === SelectorType.PseudoElement && last.name === 'before';
      const subject = isBefore ? selector.slice(0, -1) : selector;
      const key = (isBefore ? BEFORE : '') + subjectKeyOf(subject);
      if (!index.has(key)) index.set(key, []);
      index.get(key)?.push({ selector: subject, weight, order, declarations });
    }
  });
  return index;
}

/** Browsers skip the selectors that they do not understand. */
function unlessInvalid<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
