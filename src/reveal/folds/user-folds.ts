import { safeElement } from '../../shared/dom-clobbering.ts';
import { chainOf, isOpen } from '../dom.ts';
import { Locator, wordsOf } from '../locator.ts';

/** The folds of one accordion share a box that is at most this far above a header. */
const MAX_LEVELS = 2;

/** Remembers the folds that the user had open, since an accordion shuts them as the run opens another. */
export class UserFolds {
  readonly #open: Locator[] = [];
  readonly #boxes = new WeakSet<Element>();
  /** A page may replace its controls on every click, so they are told apart by their text. */
  readonly #known = new Set<string>();

  /** Call this before pressing `control`. */
  noteAround(control: Element, header: Element): void {
    this.#known.add(wordsOf(control));
    const box = chainOf(header)
      .slice(0, MAX_LEVELS + 1)
      .at(-1) as Element;
    if (this.#boxes.has(box)) return;
    this.#boxes.add(box);
    for (const other of Array.from(safeElement(box).querySelectorAll('[aria-expanded=true],details[open]>summary'))) {
      if (this.#known.has(wordsOf(other)) || other.localName !== control.localName) continue;
      this.#known.add(wordsOf(other));
      this.#open.push(new Locator(other, true));
    }
  }

  /** Yields the controls of those that are shut now. */
  *shut(): Generator<Element> {
    for (const locator of this.#open) {
      const control = locator.find();
      if (control && !isOpen(control)) yield control;
    }
  }
}
