import { rectOf } from '../dom.ts';
import { PATIENCE_MS, type Run } from '../run.ts';
import type { DrawnList } from './drawn-list.ts';
import type { Row } from './row.ts';
import type { Direction } from './scroller.ts';
import { type Fit, Sequence } from './sequence.ts';
import type { Drawn } from './sweep.ts';

const MAX_SEEK_STEPS = 12;
/** Texts that differ from the stored ones may be those of reused rows, which the page is about to replace. */
const REDRAW_MS = 150;

/** Stores the rows that a list draws, and keeps track of where its view lies among them. */
export class Tracker {
  readonly rows: Sequence;
  readonly #drawn: DrawnList;
  /** The state at the last look. `shift` turns the distance from the scroller's top into the list's coordinates. */
  #last: { shift: number; position: number; extent: number } | undefined;
  /** Whether blank rows have turned out to stay blank. */
  #hasBlanks = false;

  constructor(drawn: DrawnList) {
    this.#drawn = drawn;
    this.rows = new Sequence(drawn.isCode);
  }

  /** Waits for the rows in view to arrive, and stores them. */
  async look(run: Run, direction: Direction, moved: number, isAfterJump = false): Promise<Drawn | undefined> {
    if (moved !== 0) await run.pause();
    let view: Row[] = [];
    let fit: Fit | undefined;
    let patience = 0;
    const isReady = (): boolean => {
      view = this.#drawn.read(direction, run.shadowRootOf, isAfterJump);
      fit = this.fit(view, direction, moved);
      patience = this.#patienceFor(view, fit);
      return patience === 0;
    };
    const hasArrived = await run.until(isReady, () => patience);
    const scroller = this.#drawn.scroller;
    if (!fit || !scroller) return undefined;
    if (!hasArrived && !run.isStopped && patience === PATIENCE_MS.silent) this.#hasBlanks = true;
    // Rows that a stop has caught while blank may still be on their way.
    else if (!hasArrived && !this.#drawn.isCode && !this.#hasBlanks)
      for (const row of view) row.isPlaceholder ||= !row.text;

    const shift = this.rows.shiftOf(view, fit.offset);
    // Placeholders at either end are not stored, so that another run starts in front of them.
    const from = Math.max(
      0,
      view.findIndex(({ isPlaceholder }) => !isPlaceholder),
    );
    const to = view.findLastIndex(({ isPlaceholder }) => !isPlaceholder) + 1;
    const offset = fit.offset + from;
    const joins = to > 0 && offset <= this.rows.last + 1 && fit.offset + to >= this.rows.first;
    const added = joins ? this.rows.store(view.slice(from, to), this.rows.size > 0 ? offset : 0, run.rowsLeft) : [];
    for (const { piece } of added) run.elements += piece.node.end - piece.node.index;
    run.count(added.length);
    this.#last = { shift: shift + scroller.origin, position: scroller.position, extent: scroller.extent };
    const [first, last] = [view[0], view.at(-1)] as [Row, Row];
    return {
      top: first.top,
      bottom: last.bottom,
      first: fit.offset,
      last: fit.offset + view.length - 1,
      firstElement: first.piece.node.source,
      lastElement: last.piece.node.source,
      isStalled: !joins || (!hasArrived && (direction > 0 ? last : first).isPlaceholder),
    };
  }

  /** How long to wait for a view to become ready. It is 0 if it is. */
  #patienceFor(view: Row[], fit: Fit | undefined): number {
    if (view.length === 0) return this.#drawn.holder.find() ? PATIENCE_MS.silent : 0;
    // A row that is stored has come, or has been waited for.
    const missing = view.filter((row, at) => !row.text && !(fit && this.rows.at(fit.offset + at)));
    if (missing.some(({ isPlaceholder }) => isPlaceholder)) return PATIENCE_MS.busy;
    const areMost = missing.length > view.length / 2;
    if (!this.#drawn.isCode && areMost) return PATIENCE_MS.busy;
    const mayBeLate = this.#drawn.isCode ? areMost && !this.#drawn.isEditor : missing.length > 0;
    if (mayBeLate && !this.#hasBlanks) return PATIENCE_MS.silent;
    return !fit || fit.conflicts > 0 ? REDRAW_MS : 0;
  }

  fit(view: Row[], direction: Direction, moved: number): Fit | undefined {
    const scroller = this.#drawn.scroller;
    if (view.length === 0 || !scroller) return undefined;
    if (!this.#last) return this.rows.fit(view, []);
    const { shift, position, extent } = this.#last;
    const start = shift - scroller.origin;
    // Rows that are added above keep the distance to the end, and those that are added below keep that to the top.
    const grown = direction < 0 ? scroller.extent - extent : 0;
    const byPosition = start + scroller.position - position - grown;
    // With no move of its own since the last look, the run cannot tell that from a scroll by the user.
    const isOwnMove = moved !== 0 || Math.abs(scroller.position - position) < 1 || scroller.extent !== extent;
    return this.rows.fit(view, isOwnMove ? [byPosition, start + moved] : [byPosition]);
  }

  /** Brings a stored row to `offset` below the scroller's top. Returns whether the row's place could be told. */
  async seek(run: Run, place: number, offset: number): Promise<boolean> {
    let isKnown = false;
    for (let step = 0, moved = 0; step < MAX_SEEK_STEPS; step++) {
      await run.until(() => this.showsRows(run), step === 0 ? 0 : PATIENCE_MS.drawing);
      const scroller = this.#drawn.scroller;
      const view = this.#drawn.read(1, run.shadowRootOf, true);
      const fit = this.fit(view, 1, moved);
      const target = this.rows.at(place);
      if (!scroller || !target || !this.#last) return false;
      const guess = this.#last.shift - scroller.origin + scroller.position - this.#last.position;
      const shift = fit ? this.rows.shiftOf(view, fit.offset) : guess;
      const top = (fit && view[place - fit.offset]?.top) ?? target.y - shift;
      this.#last = { shift: shift + scroller.origin, position: scroller.position, extent: scroller.extent };
      isKnown ||= fit !== undefined;
      const distance = top - scroller.origin - offset;
      if (Math.abs(distance) < 1) break;
      moved = await scroller.moveBy(distance, run);
      await run.pause();
      if (moved !== 0) continue;
      // A list that has dropped the row must load it again.
      const isGone = fit !== undefined && !view[place - fit.offset];
      const edge = view[0]?.text;
      const hasLoaded = (): boolean =>
        this.#drawn.read(1, run.shadowRootOf, true)[0]?.text !== edge || scroller.extent !== this.#last?.extent;
      if (!isGone || !(await run.until(hasLoaded, PATIENCE_MS.drawing))) break;
      step--;
    }
    return isKnown;
  }

  /** Whether the page has drawn rows with content into the view. */
  showsRows(run: Run): boolean {
    const scroller = this.#drawn.scroller;
    const holder = this.#drawn.holder.find();
    if (!scroller || !holder) return true;
    const { top, bottom } = scroller.view;
    if (!scroller.box && (rectOf(holder).top >= bottom || rectOf(holder).bottom <= top)) return true;
    return this.#drawn.read(1, run.shadowRootOf, true).some((row) => row.text && row.bottom > top && row.top < bottom);
  }
}
