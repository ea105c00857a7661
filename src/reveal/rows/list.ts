import { safeElement } from '../../shared/dom-clobbering.ts';
import type { ElementNode } from '../../snapshot/types.ts';
import type { UnreadPart } from '../../snapshot/unread/types.ts';
import { isWithin, rectOf } from '../dom.ts';
import type { Edits } from '../edits.ts';
import type { Gatherer } from '../gatherer.ts';
import type { Tree } from '../read.ts';
import { PATIENCE_MS, type Run } from '../run.ts';
import { DrawnList } from './drawn-list.ts';
import { graftRows, liveRowsOf, staysInPage } from './graft.ts';
import type { Row } from './row.ts';
import { type Direction, saveScrolling } from './scroller.ts';
import type { Sequence } from './sequence.ts';
import { Sweep, type Swept } from './sweep.ts';
import { Tracker } from './tracker.ts';

/** Measuring rows changes a list's height by less than this share. A filter or new rows change it by more. */
const MAX_DRIFT = 0.1;

export function listIn(box: ElementNode, tree: Tree, part: UnreadPart): Gatherer {
  return new List(new DrawnList(box, tree), part.rows?.total);
}

/** A list, a feed, a chat or an editor, whose rows are joined by what they show and where they stand. */
class List implements Gatherer {
  isInterrupted = false;
  readonly #drawn: DrawnList;
  readonly #total: number | undefined;
  #tracker: Tracker;
  /** The ends that have been reached. */
  readonly #ends = new Set<Direction>();
  /** The list's own height when the run ended. */
  #height = 0;

  constructor(drawn: DrawnList, total: number | undefined) {
    this.#drawn = drawn;
    this.#total = total;
    this.#tracker = new Tracker(drawn);
  }

  get #rows(): Sequence {
    return this.#tracker.rows;
  }

  covers(element: Element): boolean {
    const holder = this.#drawn.holder.find();
    const box = this.#drawn.box.find();
    return (
      holder !== undefined &&
      box !== undefined &&
      isWithin(holder, element) &&
      (element === box || isWithin(element, box))
    );
  }

  async gather(run: Run): Promise<void> {
    const holder = this.#drawn.holder.find();
    const scroller = this.#drawn.scroller;
    this.isInterrupted = run.rowsLeft === 0;
    if (!holder || !scroller || this.isInterrupted) return;
    if (this.#rows.size > 0 && !this.#isCurrent(this.#drawn.read(1, run.shadowRootOf, true))) this.#forget();
    const restore = saveScrolling(holder);
    const wasAtTop = scroller.position < 1;
    const { top, bottom } = rectOf(holder);
    const isInView = scroller.box !== undefined || (top < 0 && bottom > 0);
    // Editors and observers of the view work only in what the window shows.
    if (scroller.box) safeElement(scroller.box).scrollIntoView({ block: 'nearest', behavior: 'instant' });
    else if (!isInView) await scroller.moveBy(top > 0 ? top : bottom - scroller.view.bottom, run);
    let start: { place: number; offset: number } | undefined;
    try {
      const drawn = await this.#tracker.look(run, 1, 0, true);
      const row = drawn && this.#rows.at(drawn.first);
      if (!drawn || !row) return;
      start = { place: drawn.first, offset: drawn.top - scroller.origin };
      for (const direction of [-1, 1] as const) await this.#sweep(run, direction, wasAtTop || !isInView);
    } finally {
      // Rows may have been added or measured above the user's place, so the row counts and not the position.
      const isBack = start && isInView && (await this.#tracker.seek(run, start.place, start.offset));
      restore(
        isBack
          ? (this.#drawn.scroller?.box ?? safeElement(holder).ownerDocument.scrollingElement ?? undefined)
          : undefined,
      );
      await run.until(() => this.#tracker.showsRows(run), PATIENCE_MS.drawing);
      this.isInterrupted = this.#ends.size < 2 && (run.isStopped || run.rowsLeft === 0);
      this.#height = this.#ownHeight();
    }
  }

  /** Folds that the run has opened since have changed the rows in view. */
  finish(run: Run): void {
    if (run.counts.folds === 0 || this.#rows.size === 0) return;
    const view = this.#drawn.read(1, run.shadowRootOf, true);
    const fit = this.#tracker.fit(view, 1, 0);
    if (
      !fit ||
      (fit.matches === 0 &&
        !view.every(({ piece }, at) => this.#rows.at(fit.offset + at)?.piece.node.source === piece.node.source))
    )
      return;
    this.#rows.store(view, fit.offset, 0);
    this.#height = this.#ownHeight();
  }

  edit(edits: Edits): void {
    const holder = edits.nodeOf(this.#drawn.holder.find());
    const box = edits.nodeOf(this.#drawn.box.find());
    if (!holder || !box || this.#rows.size === 0) return;
    const stored = this.#rows.all();
    let count = stored.filter(({ isPlaceholder }) => !isPlaceholder).length;
    if (!staysInPage(stored, holder, edits)) {
      const view = liveRowsOf(this.#drawn, edits);
      const fit = this.#isCurrent(view) && this.#tracker.fit(view, 1, 0);
      if (!fit) return;
      count = graftRows(this.#rows, view, fit.offset, this.#drawn, edits);
    }
    const total = this.#total;
    const hasGrown = this.#ownHeight() > this.#height * (1 + MAX_DRIFT);
    const isWhole =
      this.#ends.size === 2 && !stored.some(({ isPlaceholder }) => isPlaceholder) && count >= (total ?? 0);
    const lack = total !== undefined && count < total ? { rows: { drawn: count, total } } : {};
    if (!isWhole || !hasGrown) edits.setUnreadRows(box, holder, isWhole ? undefined : lack);
  }

  async #sweep(run: Run, direction: Direction, wasAtTop: boolean): Promise<void> {
    if (this.#ends.has(direction) || run.isStopped || run.rowsLeft === 0) return;
    const place = direction > 0 ? this.#rows.last : this.#rows.first;
    const scroller = this.#drawn.scroller;
    if (!scroller) return;
    const { view, origin } = scroller;
    const edge = this.#rows.at(place) as Row;
    const isDrawn = this.#drawn
      .read(direction, run.shadowRootOf, true)
      .some(({ piece }) => piece.node.source === edge.piece.node.source && edge.text !== '');
    // The rows between the view and the last known one need no second look.
    if (!isDrawn || this.#ends.size > 0) await this.#tracker.seek(run, place, (view.top + view.bottom) / 2 - origin);
    const swept: Swept = {
      box: () => this.#drawn.box.find(),
      isClosedAt: () => this.#rows.size >= (this.#total ?? Number.POSITIVE_INFINITY) || this.#drawn.isEditor,
      look: (towards, moved) => this.#tracker.look(run, towards, moved),
    };
    // A list that loads upward starts at its end.
    if (await new Sweep(swept, scroller, run, direction).toEnd(direction > 0 || !wasAtTop)) this.#ends.add(direction);
  }

  /** Whether the list still has the data that was gathered. A filter may leave the rows in view as they were. */
  #isCurrent(view: Row[]): boolean {
    const fit = this.#tracker.fit(view, 1, 0);
    if (!fit || this.#ownHeight() < this.#height * (1 - MAX_DRIFT)) return false;
    if (fit.matches === 0) return view.every(({ text }) => !text);
    return fit.conflicts <= (this.#drawn.isCode ? 0 : fit.matches / 4);
  }

  /** The height of the list with the room for its rows. In the window, the rest of the page does not count. */
  #ownHeight(): number {
    const box = this.#drawn.box.find();
    const scroller = this.#drawn.scroller;
    if (!box || !scroller) return 0;
    return scroller.box && isWithin(scroller.box, box) ? scroller.extent : rectOf(box).height;
  }

  #forget(): void {
    this.#tracker = new Tracker(this.#drawn);
    this.#ends.clear();
  }
}
