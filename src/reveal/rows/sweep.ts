import { safeElement } from '../../shared/dom-clobbering.ts';
import { isWithin, parentOf, rectOf } from '../dom.ts';
import { PATIENCE_MS, type Run } from '../run.ts';
import { type End, endBeyond } from './ends.ts';
import type { Band, Direction, Scroller } from './scroller.ts';

/** The rows that are drawn without a gap, once they have been stored. */
export interface Drawn extends Band {
  /** The places in the whole list of the first and the last row. */
  first: number;
  last: number;
  firstElement: Element;
  lastElement: Element;
  /** Whether the rows ahead have stayed placeholders for so long that the page is given up on. */
  isStalled?: boolean;
}

export interface Swept {
  /** The box that holds the list and the room for its rows. */
  box(): Element | undefined;
  /** Whether the page can load no more at this end, as in an editor or a list that has its declared number of rows. */
  isClosedAt(direction: Direction): boolean;
  /** Stores the rows that are drawn, after a move by `moved`. The result is undefined if they do not join the others. */
  look(direction: Direction, moved: number): Promise<Drawn | undefined>;
}

/** The share of the view that one step keeps of the last, so that the two can be joined. */
const OVERLAP = 0.25;
/** More room than this beyond the last row stands for rows that are not drawn. */
const MAX_MARGIN_PX = 300;
const MAX_STEPS_BACK = 60;
/** An observer of the view needs a frame or two. */
const OBSERVER_MS = 60;

/** Scrolls a list to one of its ends, and on through whatever the page loads there. */
export class Sweep {
  readonly #list: Swept;
  readonly #scroller: Scroller;
  readonly #run: Run;
  readonly #direction: Direction;
  #drawn: Drawn | undefined;
  #reach = Number.NEGATIVE_INFINITY;
  #hasLoaded = false;

  constructor(list: Swept, scroller: Scroller, run: Run, direction: Direction) {
    this.#list = list;
    this.#scroller = scroller;
    this.#run = run;
    this.#direction = direction;
  }

  /** Returns whether the end was reached. `mayLoad` is false where a list has shown no sign of loading at this end. */
  async toEnd(mayLoad: boolean): Promise<boolean> {
    await this.#look(0);
    while (this.#drawn && !this.#isOver()) {
      if (await this.#advance()) continue;
      if (await this.#awaitRows(() => OBSERVER_MS)) continue;
      const isEnd = await this.#loadMore(mayLoad);
      if (isEnd !== undefined) return isEnd && !this.#isOver();
    }
    return false;
  }

  #isOver(): boolean {
    return this.#run.isStopped || this.#run.rowsLeft === 0 || this.#drawn?.isStalled === true;
  }

  get #viewHeight(): number {
    const { top, bottom } = this.#scroller.view;
    return bottom - top;
  }

  /** The distance that brings the last rows to the near side of the view. */
  #step(drawn: Band): number {
    const view = this.#scroller.view;
    return (this.#direction > 0 ? drawn.bottom - view.top : view.bottom - drawn.top) - OVERLAP * this.#viewHeight;
  }

  /** A positive distance is in the sweep's direction. */
  #move(distance: number): Promise<number> {
    return this.#scroller.moveBy(distance * this.#direction, this.#run);
  }

  /** Returns whether rows have come that lie beyond all earlier ones. */
  async #look(moved: number): Promise<boolean> {
    let drawn = await this.#list.look(this.#direction, moved);
    // A page that adds rows may leave the view beyond those that are known.
    for (let steps = 0; !drawn && this.#drawn && steps < MAX_STEPS_BACK && !this.#run.isStopped; steps++) {
      const back = await this.#move(-this.#viewHeight / 2);
      if (back === 0) break;
      drawn = await this.#list.look(this.#direction, back);
    }
    this.#drawn = drawn;
    const reach = drawn ? (this.#direction > 0 ? drawn.last : -drawn.first) : this.#reach;
    const isFurther = reach > this.#reach;
    this.#reach = Math.max(reach, this.#reach);
    return isFurther;
  }

  async #advance(): Promise<boolean> {
    return this.#drawn !== undefined && this.#look(await this.#move(Math.max(0, this.#step(this.#drawn))));
  }

  /** It keeps trying to move, since a list may only make room for new rows, and draw them once they are in view. */
  async #awaitRows(patience: () => number): Promise<boolean> {
    const reach = this.#reach;
    await this.#run.until(async () => this.#isOver() || (await this.#advance()) || !this.#drawn, patience);
    return this.#reach > reach;
  }

  /** Returns undefined if more rows have come, and otherwise whether the list has no more. */
  async #loadMore(mayLoad: boolean): Promise<boolean | undefined> {
    let end = this.#end();
    if (!end || this.#isOver()) return false;
    if (this.#hasRoom(end)) return (await this.#awaitRows(() => PATIENCE_MS.busy)) ? undefined : false;
    if (this.#list.isClosedAt(this.#direction)) return true;
    if (!mayLoad && !end.control && !end.isBusy) return true;

    const pressed = end.control && !end.isBusy && this.#run.presser.press(end.control) ? end.control : undefined;
    if (!pressed) await this.#nudge();
    const patience = (): number => {
      end = this.#end();
      // A control that was pressed may be gone or disabled while the server answers.
      const isAnswering = pressed && (!safeElement(pressed).isConnected || safeElement(pressed).matches(':disabled'));
      if (end?.isBusy) return PATIENCE_MS.busy;
      return this.#hasLoaded || isAnswering ? 1.5 * PATIENCE_MS.silent : PATIENCE_MS.silent;
    };
    const hasMore = await this.#awaitRows(patience);
    this.#hasLoaded ||= hasMore;
    if (hasMore) return undefined;
    // A control may have waited for the spinner to go.
    const control = end?.control;
    if (control && !pressed && this.#run.presser.press(control) && (await this.#awaitRows(patience))) return undefined;
    const isOffered = end?.control !== undefined && !safeElement(end.control).matches(':disabled');
    return end !== undefined && !end.isBusy && !isOffered;
  }

  /** Leaves the end and comes back, for a page that watches a sentinel. Then visits the very end, for one that measures. */
  async #nudge(): Promise<void> {
    const holder = this.#drawn && parentOf(this.#drawn.lastElement);
    const last = holder && safeElement(holder).lastElementChild;
    const extent = this.#scroller.extent;
    // A feed that drops as many rows as it adds keeps its height.
    const hasChanged = (): boolean =>
      this.#scroller.extent !== extent || (holder && safeElement(holder).lastElementChild) !== last;

    const start = this.#scroller.position;
    for (const distance of [-this.#viewHeight, this.#viewHeight, this.#scroller.extent]) {
      await this.#move(distance);
      await this.#run.pause(OBSERVER_MS);
      if (hasChanged()) break;
    }
    const back = start - this.#scroller.position;
    // A chat that has added rows above has moved its own position.
    if (this.#direction > 0 || !hasChanged()) await this.#scroller.moveBy(back, this.#run);
  }

  #end(): End | undefined {
    const drawn = this.#drawn;
    return drawn && endBeyond(this.#direction > 0 ? drawn.lastElement : drawn.firstElement, this.#direction);
  }

  /** Whether the list keeps room beyond its last row, which the page has yet to fill. */
  #hasRoom({ limit }: End): boolean {
    const box = this.#list.box();
    const drawn = this.#drawn;
    if (!box || !drawn) return false;
    const { box: clip, origin, position, extent, usesWheel } = this.#scroller;
    const top = origin - position;
    const whole = clip && isWithin(clip, box) ? { top, bottom: top + extent } : rectOf(box);
    const room =
      this.#direction > 0
        ? Math.min(whole.bottom, limit ?? whole.bottom) - drawn.bottom
        : drawn.top - Math.max(whole.top, limit ?? whole.top);
    // An editor lets its last line scroll to the top.
    const isEditorsEnd = this.#direction > 0 && (usesWheel || this.#list.isClosedAt(1)) && clip;
    return room > Math.max(MAX_MARGIN_PX, isEditorsEnd ? rectOf(clip).height : 0);
  }
}
