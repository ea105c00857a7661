import { isTraversal, parse, type Selector, SelectorType } from 'css-what';
import type { Element } from 'domhandler';

/** The pseudo-class that stands for `&`, which the parser does not know. */
export const NESTING = 'pith-nesting';
export const MAX_SPECIFICITY = 1e7 - 1;
const AMPERSAND = /\\.|"[^"]*"|'[^']*'|&/gs;
const IMPLIED: Selector = { type: SelectorType.Pseudo, name: NESTING, data: null };

/**
 * The selectors of one CSS rule. A nested list refers to the outer list, since inlining the outer list would double the
 * length at each level.
 */
export class SelectorList {
  readonly outer: SelectorList | undefined;
  readonly #source: string;
  #selectors: Selector[][] | undefined;
  #specificity: number | undefined;

  constructor(source: string, outer: SelectorList | undefined) {
    this.#source = source;
    this.outer = outer;
  }

  /** An invalid list has no selectors. In a nested list, each selector has a `NESTING` part for the outer list. */
  get selectors(): Selector[][] {
    this.#selectors ??= this.#parse();
    return this.#selectors;
  }

  /** Returns CSS specificity as one number. */
  specificityOf(selector: Selector[]): number {
    let total = 0;
    for (const part of selector) {
      if (part.type === SelectorType.Tag) total += 1;
      else if (part.type === SelectorType.Attribute) total += keyOf(part)?.startsWith('#') ? 1e4 : 1e2;
      else if (part.type !== SelectorType.Pseudo || part.name === 'where') continue;
      else if (this.outer && part.name === NESTING) total += this.outer.#highestSpecificity;
      else total += Array.isArray(part.data) ? this.#highestOf(part.data) : 1e2;
    }
    return Math.min(total, MAX_SPECIFICITY);
  }

  /** Returns an `#id`, `.class`, `[attribute` or tag that every match of the selector must have, or else `*`. */
  subjectKeyOf(selector: Selector[]): string {
    const subject = selector.slice(selector.findLastIndex(isTraversal) + 1);
    const keys = subject.flatMap((part) => keyOf(part) ?? []);
    const own = keys.find((key) => /^[#.]/.test(key)) ?? keys[0];
    const [only, other] = !own && subject.some(isNesting) ? (this.outer?.selectors ?? []) : [];
    return own ?? (only && !other ? this.outer?.subjectKeyOf(only) : undefined) ?? '*';
  }

  get #highestSpecificity(): number {
    this.#specificity ??= this.#highestOf(this.selectors);
    return this.#specificity;
  }

  #highestOf(selectors: Selector[][]): number {
    return selectors.reduce((highest, selector) => Math.max(highest, this.specificityOf(selector)), 0);
  }

  #parse(): Selector[][] {
    const nesting = this.outer ? `:${NESTING}` : ':root';
    const source = this.#source.replace(AMPERSAND, (found) => (found === '&' ? nesting : found));
    const selectors = unlessInvalid(() => parse(source)) ?? [];
    return this.outer ? selectors.map(withNesting) : selectors.filter((selector) => !isRelative(selector));
  }
}

/** Ignores an invalid selector, as browsers do. A stack overflow is rethrown, so that the user gets a warning. */
export function unlessInvalid<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof RangeError) throw error;
    return undefined;
  }
}

/** Lists the keys under which `RuleIndex` may hold rules for the element. */
export function keysOf({ name, attribs }: Element): string[] {
  const keys = ['*', name];
  for (const attribute in attribs) keys.push(`[${attribute}`);
  if (attribs.id) keys.push(`#${attribs.id}`);
  for (const className of attribs.class?.split(/\s+/) ?? []) keys.push(`.${className}`);
  return keys;
}

/** A relative selector starts with a combinator, as `> p` does. */
export function isRelative([first]: Selector[]): boolean {
  return first !== undefined && isTraversal(first);
}

function withNesting(selector: Selector[]): Selector[] {
  if (isRelative(selector)) return [IMPLIED, ...selector];
  return selector.some(hasNesting) ? selector : [IMPLIED, { type: SelectorType.Descendant }, ...selector];
}

function isNesting(part: Selector): boolean {
  return part.type === SelectorType.Pseudo && part.name === NESTING;
}

function hasNesting(part: Selector): boolean {
  if (part.type === SelectorType.Pseudo && Array.isArray(part.data)) return part.data.flat().some(hasNesting);
  return isNesting(part);
}

function keyOf(part: Selector): string | undefined {
  if (part.type === SelectorType.Tag) return part.name.toLowerCase();
  if (part.type !== SelectorType.Attribute) return undefined;
  // The parser marks the short forms, `#id` and `.class`, in this way.
  if (part.ignoreCase !== 'quirks') return `[${part.name.toLowerCase()}`;
  return (part.name === 'id' ? '#' : '.') + part.value;
}
