import type { Style } from '../../snapshot/style.ts';
import type { LightElement, LightRoot } from '../dom.ts';
import type { Declaration, Variable } from './declarations.ts';
import { matchesMedia } from './media.ts';
import { RuleIndex } from './rule-index.ts';
import { keysOf } from './selector-list.ts';
import { readInlineStyle, readStylesheet, type StyleRule } from './stylesheet.ts';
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

type Cascaded = Style & Partial<Record<Variable, string>>;

/** Stands in for a window: computes, from the page's own styles, the properties that the engine reads. */
export class Cascade {
  readonly #warnings: Set<string>;
  readonly #indexes = new Map<LightRoot, { browser: RuleIndex; page?: RuleIndex }>();
  readonly #styles = new Map<LightElement | null, Cascaded>();

  constructor(warnings: Set<string>) {
    this.#warnings = warnings;
  }

  /** Expects parents before their children, which is the order that the snapshot reads in. */
  getComputedStyle(element: LightElement, pseudo = ''): Cascaded {
    const declarations = this.#declarationsFor(element, pseudo);
    if (pseudo) return { content: this.#resolved('content', cascaded({}, declarations), element) };

    const parentStyle = this.#styles.get(element.parentElement) ?? {};
    const inherited: Style = {};
    for (const property of INHERITED) inherited[property] = parentStyle[property];
    // A box sets a size of 0 to close the gaps between its children, which then set their own in ways not read here.
    if (inherited.fontSize === '0px') inherited.fontSize = '';
    const inline = element.attribs.style;
    const style = cascaded(inherited, inline ? [...declarations, ...readInlineStyle(inline)] : declarations);
    const isItem = /flex|grid/.test(parentStyle.display ?? '');
    if (isItem) style.cssFloat = 'none';
    if (isItem || style.position === 'absolute' || style.position === 'fixed') {
      style.display = style.display?.replace(/^inline(-|$)/, '') || 'block';
    }
    this.#styles.set(element, style);
    style.backgroundImage &&= this.#resolved('backgroundImage', style, element);
    return style;
  }

  /** Resolves a CSS variable. Editors put list markers in variables, and pages saved as one file put images there. */
  #resolved(property: 'content' | 'backgroundImage', style: Cascaded, element: LightElement): string {
    const name = VARIABLE.exec(style[property] ?? '')?.[1] as Variable | undefined;
    if (!name) return style[property] ?? '';
    let value = style[name];
    for (let at: LightElement | null = element; at && value === undefined; at = at.parentElement)
      value = (this.#styles.get(at) ?? this.getComputedStyle(at))[name];
    return computedValue(property, value ?? '');
  }

  #declarationsFor(element: LightElement, pseudo: string): Declaration[] {
    const root = element.getRootNode();
    const indexes = this.#indexes.get(root) ?? { browser: new RuleIndex(BROWSER_RULES, root) };
    this.#indexes.set(root, indexes);
    const keys = keysOf(element);
    const defaults = indexes.browser.declarationsFor(element, keys, pseudo);
    try {
      indexes.page ??= new RuleIndex(rulesOf(root), root);
      return defaults.concat(indexes.page.declarationsFor(element, keys, pseudo));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      indexes.page = new RuleIndex([], root);
      this.#warnings.add(TOO_COMPLEX_WARNING);
      return defaults;
    }
  }
}

function cascaded(style: Cascaded, declarations: Declaration[]): Cascaded {
  for (const { property, value } of declarations) style[property] = value;
  for (const { property, value, important } of declarations) if (important) style[property] = value;
  return style;
}

function rulesOf(root: LightRoot): StyleRule[] {
  return root.elements
    .filter(({ name, stylesheet }) => name === 'style' || stylesheet !== undefined)
    .filter(({ attribs }) => /^(text\/css)?$/i.test(attribs.type ?? '') && matchesMedia(attribs.media ?? ''))
    .flatMap((element) => readStylesheet(element.stylesheet ?? element.textContent));
}
