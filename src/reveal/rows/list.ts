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
import { type Fit, Sequence } from './sequence.ts';
import { type Drawn, Sweep, type Swept } from './sweep.ts';

const MAX_SEEK_STEPS = 12;
/** Measuring rows changes a list's height by less than this share. A filter or new rows change it by more. */
const MAX_DRIFT = 0.1;
/** Texts that differ from the stored ones may be those of reused rows, which the page is about to replace. */
const REDRAW_MS = 150;

export function listIn(box: ElementNode, tree: Tree, part: UnreadPart): Gatherer {
  return new List(new DrawnList(box, tree), part.rows?.total);
}

/** A list, a feed, a chat or an editor, whose rows are joined by what they show and where they stand. */
class List implements Gatherer {
  isInterrupted = false;
  readonly #drawn: DrawnList;
  readonly #total: number | undefined;
  #rows: Sequence;
  /** The ends that have been reached. */
  readonly #ends = new Set<Direction>();
  /** The state at the last look. `shift` turns the distance from the scroller's top into the list's coordinates. */
  #last: { shift: number; position: number; extent: number } | undefined;
  /** The list's own height when the run ended. */
  #height = 0;
  /** Whether blank rows have turned out to stay blank. */
  #hasBlanks = false;

  constructor(drawn: DrawnList, total: number | undefined) {
    this.#drawn = drawn;
    this.#total = total;
    this.#rows = new Sequence(drawn.isCode);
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
      const drawn = await this.#look(run, 1, 0, true);
      const row = drawn && this.#rows.at(drawn.first);
      if (!drawn || !row) return;
      start = { place: drawn.first, offset: drawn.top - scroller.origin };
      for (const direction of [-1, 1] as const) await this.#sweep(run, direction, wasAtTop || !isInView);
    } finally {
      // Rows may have been added or measured above the user's place, so the row counts and not the position.
      const isBack = start && isInView && (await this.#seek(run, start.place, start.offset));
      restore(
        isBack
          ? (this.#drawn.scroller?.box ?? safeElement(holder).ownerDocument.scrollingElement ?? undefined)
          : undefined,
      );
      await run.until(() => this.#showsRows(run), PATIENCE_MS.drawing);
      this.isInterrupted = this.#ends.size < 2 && (run.isStopped || run.rowsLeft === 0);
      this.#height = this.#ownHeight();
    }
  }

  /** Folds that the run has opened since have changed the rows in view. */
  finish(run: Run): void {
    if (run.counts.folds === 0 || this.#rows.size === 0) return;
    const view = this.#drawn.read(1, run.shadowRootOf, true);
    const fit = this.#fit(view, 1, 0);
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
      const fit = this.#isCurrent(view) && this.#fit(view, 1, 0);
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
    if (!isDrawn || this.#ends.size > 0) await this.#seek(run, place, (view.top + view.bottom) / 2 - origin);
    const swept: Swept = {
      box: () => this.#drawn.box.find(),
      isClosedAt: () => this.#rows.size >= (this.#total ?? Number.POSITIVE_INFINITY) || this.#isEditor(),
      look: (towards, moved) => this.#look(run, towards, moved),
    };
    // A list that loads upward starts at its end.
    if (await new Sweep(swept, scroller, run, direction).toEnd(direction > 0 || !wasAtTop)) this.#ends.add(direction);
  }

  /** A log is code too, and may load more. */
  #isEditor(): boolean {
    const holder = this.#drawn.holder.find();
    const isTyped = holder !== undefined && safeElement(holder).closest('[role=textbox],[role=code]') !== null;
    return this.#drawn.isCode && (isTyped || this.#drawn.scroller?.usesWheel === true);
  }

  /** Waits for the rows in view to arrive, and stores them. */
  async #look(run: Run, direction: Direction, moved: number, isAfterJump = false): Promise<Drawn | undefined> {
    if (moved !== 0) await run.pause();
    let view: Row[] = [];
    let fit: Fit | undefined;
    let patience = 0;
    const isReady = (): boolean => {
      view = this.#drawn.read(direction, run.shadowRootOf, isAfterJump);
      fit = this.#fit(view, direction, moved);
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

    const shift = this.#rows.shiftOf(view, fit.offset);
    // Placeholders at either end are not stored, so that another run starts in front of them.
    const from = Math.max(
      0,
      view.findIndex(({ isPlaceholder }) => !isPlaceholder),
    );
    const to = view.findLastIndex(({ isPlaceholder }) => !isPlaceholder) + 1;
    const offset = fit.offset + from;
    const joins = to > 0 && offset <= this.#rows.last + 1 && fit.offset + to >= this.#rows.first;
    const added = joins ? this.#rows.store(view.slice(from, to), this.#rows.size > 0 ? offset : 0, run.rowsLeft) : [];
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
    const missing = view.filter((row, at) => !row.text && !(fit && this.#rows.at(fit.offset + at)));
    if (missing.some(({ isPlaceholder }) => isPlaceholder)) return PATIENCE_MS.busy;
    const areMost = missing.length > view.length / 2;
    if (!this.#drawn.isCode && areMost) return PATIENCE_MS.busy;
    const mayBeLate = this.#drawn.isCode ? areMost && !this.#isEditor() : missing.length > 0;
    if (mayBeLate && !this.#hasBlanks) return PATIENCE_MS.silent;
    return !fit || fit.conflicts > 0 ? REDRAW_MS : 0;
  }

  #fit(view: Row[], direction: Direction, moved: number): Fit | undefined {
    const scroller = this.#drawn.scroller;
    if (view.length === 0 || !scroller) return undefined;
    if (!this.#last) return this.#rows.fit(view, []);
    const { shift, position, extent } = this.#last;
    const start = shift - scroller.origin;
    // Rows that are added above keep the distance to the end, and those that are added below keep that to the top.
    const grown = direction < 0 ? scroller.extent - extent : 0;
    const byPosition = start + scroller.position - position - grown;
    // With no move of its own since the last look, the run cannot tell that from a scroll by the user.
    const isOwnMove = moved !== 0 || Math.abs(scroller.position - position) < 1 || scroller.extent !== extent;
    return this.#rows.fit(view, isOwnMove ? [byPosition, start + moved] : [byPosition]);
  }

  /** Brings a stored row to `offset` below the scroller's top. Returns whether the row's place could be told. */
  async #seek(run: Run, place: number, offset: number): Promise<boolean> {
    let isKnown = false;
    for (let step = 0, moved = 0; step < MAX_SEEK_STEPS; step++) {
      await run.until(() => this.#showsRows(run), step === 0 ? 0 : PATIENCE_MS.drawing);
      const scroller = this.#drawn.scroller;
      const view = this.#drawn.read(1, run.shadowRootOf, true);
      const fit = this.#fit(view, 1, moved);
      const target = this.#rows.at(place);
      if (!scroller || !target || !this.#last) return false;
      const guess = this.#last.shift - scroller.origin + scroller.position - this.#last.position;
      const shift = fit ? this.#rows.shiftOf(view, fit.offset) : guess;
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
  #showsRows(run: Run): boolean {
    const scroller = this.#drawn.scroller;
    const holder = this.#drawn.holder.find();
    if (!scroller || !holder) return true;
    const { top, bottom } = scroller.view;
    if (!scroller.box && (rectOf(holder).top >= bottom || rectOf(holder).bottom <= top)) return true;
    return this.#drawn.read(1, run.shadowRootOf, true).some((row) => row.text && row.bottom > top && row.top < bottom);
  }

  /** Whether the list still has the data that was gathered. A filter may leave the rows in view as they were. */
  #isCurrent(view: Row[]): boolean {
    const fit = this.#fit(view, 1, 0);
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
    this.#rows = new Sequence(this.#drawn.isCode);
    this.#ends.clear();
    this.#last = undefined;
  }
}
