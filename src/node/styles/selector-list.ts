import { isTraversal, parse, type Selector, SelectorType } from 'css-what';

/** The pseudo-class that stands for `&`, which the parser does not know. */
export const NESTING = 'pith-nesting';
export const MAX_SPECIFICITY = 1e7 - 1;
const AMPERSAND = /\\.|"[^"]*"|'[^']*'|&/gs;
const IMPLIED: Selector = { type: SelectorType.Pseudo, name: NESTING, data: null };

/** A name that an element must have to match a part of a selector. */
export interface Key {
  kind: 'id' | 'class' | 'attribute' | 'tag';
  name: string;
}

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
      else if (part.type === SelectorType.Attribute) total += keyOf(part)?.kind === 'id' ? 1e4 : 1e2;
      else if (part.type !== SelectorType.Pseudo || part.name === 'where') continue;
      else if (this.outer && part.name === NESTING) total += this.outer.#highestSpecificity;
      else total += Array.isArray(part.data) ? this.#highestOf(part.data) : 1e2;
    }
    return Math.min(total, MAX_SPECIFICITY);
  }

  /** Returns a key that every match of the selector must have, if there is one. */
  subjectKeyOf(selector: Selector[]): Key | undefined {
    const subject = selector.slice(selector.findLastIndex(isTraversal) + 1);
    const keys = subject.flatMap((part) => keyOf(part) ?? []);
    const own = keys.find(({ kind }) => kind === 'id' || kind === 'class') ?? keys[0];
    const [only, other] = !own && subject.some(isNesting) ? (this.outer?.selectors ?? []) : [];
    return own ?? (only && !other ? this.outer?.subjectKeyOf(only) : undefined);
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

export function keyOf(part: Selector): Key | undefined {
  if (part.type === SelectorType.Tag && part.namespace === null) return { kind: 'tag', name: part.name.toLowerCase() };
  if (part.type !== SelectorType.Attribute) return undefined;
  // The parser marks the short forms, `#id` and `.class`, in this way.
  if (part.ignoreCase !== 'quirks') return { kind: 'attribute', name: part.name.toLowerCase() };
  return { kind: part.name === 'id' ? 'id' : 'class', name: part.value };
}
