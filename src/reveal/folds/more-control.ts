import { safeElement } from '../../shared/dom-clobbering.ts';
import { contentOf, isOpen, isShown } from '../dom.ts';
import type { Gatherer } from '../gatherer.ts';
import { Locator } from '../locator.ts';
import { readInPlace, type Tree } from '../read.ts';
import { isLoadLabel } from '../rows/ends.ts';
import { PATIENCE_MS, type Run } from '../run.ts';
import { awaitContent, lengthOf } from './content.ts';

/** A control such as "Show more". What it brings stays in the page, so nothing is kept here. */
export class MoreControl implements Gatherer {
  isInterrupted = false;
  readonly #control: Locator;
  readonly #box: Locator;

  /** The content comes into `box`. */
  constructor(control: Element, box: Element) {
    this.#control = new Locator(control, true);
    this.#box = new Locator(box);
  }

  covers(element: Element): boolean {
    return element === this.#control.find();
  }

  async gather(run: Run): Promise<void> {
    const read = (): Tree | undefined => {
      const box = this.#box.find();
      return box && readInPlace([box], run.shadowRootOf);
    };
    // A control that keeps its label has more to show.
    const control = this.#control.find();
    while (control && run.mayOpenFolds && this.#offersMore(control)) {
      // It may be a list's own control, which must not load on past the limit.
      this.isInterrupted = run.rowsLeft === 0 && isLoadLabel(contentOf(control));
      if (this.isInterrupted) return;
      const tree = read();
      const before = lengthOf(tree) - contentOf(control).length;
      const lengthOfRest = (later: Tree): number =>
        lengthOf(later) - (isShown(control) ? contentOf(control).length : 0);
      if (!run.presser.press(control)) return;
      const isLonger = (later: Tree): boolean => lengthOfRest(later) > before + 2;
      if (!(await awaitContent(run, read, isLonger, () => PATIENCE_MS.silent))) return;
      run.elements += Math.max(0, (read()?.elements.length ?? 0) - (tree?.elements.length ?? 0));
      run.count(0, 1);
    }
  }

  edit(): void {}

  #offersMore(control: Element): boolean {
    return safeElement(control).isConnected && isShown(control) && !isOpen(control) && this.#control.isLike(control);
  }
}
