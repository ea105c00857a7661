import { safeElement } from '../shared/dom-clobbering.ts';
import { chainOf, childrenOf, contentOf } from './dom.ts';

/** A page that has replaced more levels than this around an element shows something else. */
const MAX_LEVELS = 8;

/** Finds an element again after the page has replaced it with a like one, as pages that write `innerHTML` do. */
export class Locator {
  readonly #tag: string;
  readonly #label: string | undefined;
  #chain: Element[] = [];
  /** The index of each element of the chain among its siblings. */
  #places: number[] = [];

  /** A control is `isLabelled`, so that only one with the same words can take its place. */
  constructor(element: Element, isLabelled = false) {
    this.#tag = safeElement(element).localName;
    this.#label = isLabelled ? wordsOf(element) : undefined;
    this.#remember(element);
  }

  find(): Element | undefined {
    const level = this.#chain.findIndex((element) => safeElement(element).isConnected);
    const around = this.#chain[level];
    if (level <= 0 || !around) return around;
    let found: Element | undefined = around;
    for (const place of this.#places.slice(0, level).reverse()) found &&= childrenOf(found)[place];
    if (!found || !this.isLike(found)) {
      const candidates = this.#label ? Array.from(safeElement(around).getElementsByTagName(this.#tag)) : [];
      const like = candidates.filter((element) => this.isLike(element));
      found = like.length === 1 ? like[0] : undefined;
    }
    if (found) this.#remember(found);
    return found;
  }

  isLike(element: Element): boolean {
    if (safeElement(element).localName !== this.#tag) return false;
    return this.#label === undefined || this.#label === wordsOf(element);
  }

  #remember(element: Element): void {
    this.#chain = chainOf(element).slice(0, MAX_LEVELS + 1);
    this.#places = this.#chain.slice(1).map((parent, at) => childrenOf(parent).indexOf(this.#chain[at] as Element));
  }
}

/** Leaves out signs such as + and −, which change as a fold opens. */
export function wordsOf(element: Element): string {
  return contentOf(element).replace(/[^\p{L}\p{N}]/gu, '');
}
