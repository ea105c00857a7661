import { STYLE_PROPERTIES, type Style } from '../../snapshot/style.ts';
import { cached } from '../cached.ts';
import type { LightElement, LightRoot } from '../dom.ts';
import type { Variable } from './declarations.ts';
import { matchesMedia } from './media.ts';
import { PageNames } from './page-names.ts';
import { type IndexedRule, RuleIndex } from './rule-index.ts';
import { readInlineStyle, readStylesheet } from './stylesheet.ts';
import { computedValue } from './values.ts';

/** These are the browser's default styles, as far as the snapshot does not already know them from tags. */
const BROWSER_RULES = readStylesheet(`
  [hidden]:not([hidden=until-found i]), dialog:not([open]), [popover], audio:not([controls]),
  input[type=hidden i], area, param, rp { display: none }
  textarea { white-space: pre-wrap }
  slot { display: contents }
  h1, h2, h3, h4, h5, h6, b, strong, th { font-weight: bold }
  ul, menu { list-style-type: disc }
  ol { list-style-type: decimal }
  font[size="4"], font[size="+1"] { font-size: 18px }
  font[size="5"], font[size="+2"] { font-size: 24px }
  font[size="6"], font[size="+3"] { font-size: 32px }
  font[size="7"], font[size="+4"] { font-size: 48px }
`);
const INHERITED = ['fontSize', 'fontWeight', 'fontStyle', 'fontFamily', 'color', 'listStyleType'] as const;
const VARIABLE = /^var\(\s*(--[\w-]+)\s*\)$/;
const TOO_COMPLEX_WARNING =
  "The page's styles are too intricate to apply in full, so the clip may hold text that they hide.";

/** Every style starts with all properties, since the engine reads objects of one shape faster. */
const UNSET: Style = Object.fromEntries(STYLE_PROPERTIES.map((property) => [property, undefined]));

type Cascaded = Style & Partial<Record<Variable, string>>;

/** A style, which all elements share that have the same rules, the same `style` attribute and the same parent style. */
interface Shared {
  style: Cascaded;
  children: Map<string, Shared> | undefined;
}

/** Stands in for a window: computes, from the page's own styles, the properties that the engine reads. */
export class Cascade {
  readonly #warnings: Set<string>;
  readonly #indexes = new Map<LightRoot, RuleIndex>();
  readonly #styles = new Map<LightElement | null, Shared>();

  constructor(warnings: Set<string>) {
    this.#warnings = warnings;
  }

  /** Expects parents before their children, which is the order that the snapshot reads in. */
  getComputedStyle(element: LightElement, pseudo = ''): Cascaded {
    const rules = this.#rulesFor(element, pseudo);
    if (pseudo) return { content: this.#resolved('content', cascaded({}, rules, ''), element) };

    const parent = this.#styles.get(element.parentElement) ?? { style: UNSET, children: undefined };
    const inline = element.attribs.style ?? '';
    let key = '';
    for (const { order } of rules) key += `${order},`;
    if (inline) key += `;${inline}`;
    parent.children ??= new Map();
    const shared = cached(parent.children, key, () => ({
      style: this.#compute(element, parent.style, rules, inline),
      children: undefined,
    }));
    this.#styles.set(element, shared);
    return shared.style;
  }

  #compute(element: LightElement, parentStyle: Style, rules: IndexedRule[], inline: string): Cascaded {
    const inherited = { ...UNSET };
    for (const property of INHERITED) inherited[property] = parentStyle[property];
    // A box sets a size of 0 to close the gaps between its children, which then set their own in ways not read here.
    if (inherited.fontSize === '0px') inherited.fontSize = '';
    const style = cascaded(inherited, rules, inline);
    const isItem = /flex|grid/.test(parentStyle.display ?? '');
    if (isItem) style.cssFloat = 'none';
    if (isItem || style.position === 'absolute' || style.position === 'fixed') {
      style.display = style.display?.replace(/^inline(-|$)/, '') || 'block';
    }
    style.backgroundImage &&= this.#resolved('backgroundImage', style, element.parentElement);
    return style;
  }

  /**
   * Resolves a CSS variable, which `style` or else `outer` or an ancestor of that sets. Editors put list markers in
   * variables, and pages saved as one file put images there.
   */
  #resolved(property: 'content' | 'backgroundImage', style: Cascaded, outer: LightElement | null): string {
    const name = VARIABLE.exec(style[property] ?? '')?.[1] as Variable | undefined;
    if (!name) return style[property] ?? '';
    let value = style[name];
    for (let at = outer; at && value === undefined; at = at.parentElement)
      value = (this.#styles.get(at)?.style ?? this.getComputedStyle(at))[name];
    return computedValue(property, value ?? '');
  }

  #rulesFor(element: LightElement, pseudo: string): IndexedRule[] {
    const root = element.getRootNode();
    try {
      return cached(this.#indexes, root, indexOf).rulesFor(element, pseudo);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      const fallback = new RuleIndex(BROWSER_RULES, [], root, new PageNames(root));
      this.#indexes.set(root, fallback);
      this.#warnings.add(TOO_COMPLEX_WARNING);
      return fallback.rulesFor(element, pseudo);
    }
  }
}

function cascaded(style: Cascaded, rules: IndexedRule[], inline: string): Cascaded {
  const lists = rules.map(({ rule }) => rule.declarations);
  if (inline) lists.push(readInlineStyle(inline));
  for (const list of lists) for (const { property, value } of list) style[property] = value;
  for (const list of lists) for (const { property, value, important } of list) if (important) style[property] = value;
  return style;
}

function indexOf(root: LightRoot): RuleIndex {
  const names = new PageNames(root);
  const rules = root.elements
    .filter(({ name, stylesheet }) => name === 'style' || stylesheet !== undefined)
    .filter(({ attribs }) => /^(text\/css)?$/i.test(attribs.type ?? '') && matchesMedia(attribs.media ?? ''))
    .flatMap((element) => readStylesheet(element.stylesheet ?? element.textContent, names));
  return new RuleIndex(BROWSER_RULES, rules, root, names);
}
