import { safeElement } from '../../shared/dom-clobbering.ts';
import { textOf } from '../../snapshot/text.ts';
import type { ElementNode } from '../../snapshot/types.ts';
import type { UnreadPart } from '../../snapshot/unread/types.ts';
import { isWithin, parentOf, rectOf } from '../dom.ts';
import type { Edits } from '../edits.ts';
import type { Gatherer } from '../gatherer.ts';
import type { Tree } from '../read.ts';
import { FRAME_MS, PATIENCE_MS, type Run } from '../run.ts';
import { DrawnGrid, longestRunOf, sideScrollerOf } from './drawn-grid.ts';
import {
  elementCountOf,
  type GridRow,
  gridRowsOf,
  isBlank,
  isIndexedRow,
  merged,
  pieceOfRow,
  widestOf,
  widthOf,
} from './grid-rows.ts';
import { announceScroll, type Direction, Scroller, saveScrolling } from './scroller.ts';
import { type Drawn, Sweep, type Swept } from './sweep.ts';

/** A grid that keeps its rows in the page is read again only this far from the last view. */
const NEAR_ROWS = 100;
/** Cells such as prices change by themselves. If a greater share differs, the grid was sorted or has other data. */
const MAX_SHARE_CHANGED = 0.25;
/** The share of the grid's width that one step sideways moves. Pinned columns take some of the rest. */
const SIDE_STEP = 0.6;

/** Returns undefined unless the box holds rows that declare their index. */
export function gridIn(box: ElementNode, { elements }: Tree): Gatherer | undefined {
  return elements.slice(box.index, box.end).some(isIndexedRow) ? new Grid(box.source) : undefined;
}

/** A grid whose rows and cells are joined by their ARIA indexes. */
class Grid implements Gatherer {
  isInterrupted = false;
  readonly #drawn: DrawnGrid;
  readonly #rows = new Map<number, GridRow>();
  readonly #ends = new Set<Direction>();
  /** For each end, the position at which the furthest rows were drawn. */
  readonly #furthest = new Map<Direction, number>();
  /** The rows that were drawn while the grid was scrolled from one side to the other. */
  readonly #crossed = new Set<number>();
  #near: Drawn | undefined;
  #total = 0;
  /** The number of columns that show. It is known once the grid has been scrolled across. */
  #width: number | undefined;
  /** Whether some rows have turned out to stay blank, or to have fewer cells than the others. */
  #isRagged = false;
  #isStalled = false;

  constructor(box: Element) {
    this.#drawn = new DrawnGrid(box);
  }

  covers(element: Element): boolean {
    return element === this.#drawn.box.find();
  }

  async gather(run: Run): Promise<void> {
    this.isInterrupted = run.rowsLeft === 0;
    const rows = this.#drawn.read(() => true, run.shadowRootOf);
    const drawn = longestRunOf(rows);
    const holder = drawn && parentOf(drawn.firstElement);
    if (!drawn || !holder || this.isInterrupted) return;
    if (!this.#isCurrent(rows)) this.#forget();
    const scroller = new Scroller(holder, () => holder);
    const side = sideScrollerOf(rows.get(drawn.first) as GridRow);
    const restores = [holder, side ?? holder].map(saveScrolling);
    const start = scroller.position;
    const swept: Swept = {
      box: () => this.#drawn.box.find(),
      isClosedAt: (direction) => (direction < 0 ? this.#rows.has(1) || this.#rows.has(2) : this.#rows.has(this.#total)),
      look: async (direction, moved) => {
        const seen = await this.#look(run, direction, moved, side);
        this.#furthest.set(direction, scroller.position);
        return seen;
      },
    };
    if (scroller.box) safeElement(scroller.box).scrollIntoView({ block: 'nearest', behavior: 'instant' });
    try {
      for (const direction of [-1, 1] as const) {
        if (this.#ends.has(direction) || run.isStopped || run.rowsLeft === 0) continue;
        const moved = await scroller.moveBy((this.#furthest.get(direction) ?? start) - scroller.position, run);
        if (moved !== 0) await this.#awaitView(run, scroller);
        if (await new Sweep(swept, scroller, run, direction).toEnd(direction > 0)) this.#ends.add(direction);
      }
    } finally {
      for (let tries = 0; tries < 3; tries++) await scroller.moveBy(start - scroller.position, run);
      for (const restore of restores) restore();
      await this.#awaitView(run, scroller);
      this.isInterrupted = this.#ends.size < 2 && (run.isStopped || run.rowsLeft === 0);
    }
  }

  edit(edits: Edits): void {
    const box = edits.nodeOf(this.#drawn.box.find());
    if (!box || this.#rows.size === 0) return;
    const nodes = edits.tree.elements.slice(box.index, box.end).filter(isIndexedRow);
    const live = gridRowsOf(nodes.map((node) => edits.pieceOf(node)));
    const holder = live.get(longestRunOf(live)?.first ?? 0)?.piece.node.parent;
    if (!holder || !this.#isCurrent(live)) return;

    const rows = new Map(this.#rows);
    for (const [index, row] of live) rows.set(index, merged(rows.get(index), row));
    const body = [...rows].filter(([, row]) => !row.isHeader && !row.isPlaceholder).sort(([a], [b]) => a - b);
    // Each row goes into a copy of its node, since a removed node is left out wherever it stands.
    const copyOf = (row: GridRow): ReturnType<typeof pieceOfRow> => {
      const piece = pieceOfRow(row);
      return { ...piece, node: { ...piece.node } };
    };
    for (const node of nodes) edits.removed.add(node);
    for (const [index, { isHeader, piece }] of live)
      if (isHeader) edits.before.set(piece.node, [copyOf(rows.get(index) as GridRow)]);
    const place = nodes.findLast((node) => node.parent === holder) as ElementNode;
    edits.after.set(
      place,
      body.map(([, row]) => copyOf(row)),
    );

    edits.setUnreadRows(box, holder, this.#lackOf(rows));
  }

  /** What the rows still lack. It is undefined if they are the whole grid. */
  #lackOf(rows: Map<number, GridRow>): Pick<UnreadPart, 'rows'> | undefined {
    const all = [...rows.values()];
    const headers = all.filter(({ isHeader }) => isHeader).length;
    const blanks = this.#isRagged ? all.filter(isBlank).length : 0;
    const drawn = all.filter((row) => !row.isHeader && !row.isPlaceholder).length;
    const declared = this.#drawn.declared('aria-rowcount');
    // Some grids count a header that has no index.
    const total = declared - (headers || (rows.has(1) ? 0 : 1)) - blanks;
    if (drawn < total) return { rows: { drawn, total } };
    if (declared === 0 && (this.#ends.size < 2 || headers + drawn + blanks < rows.size)) return {};
    const lacksCells =
      this.#width === undefined
        ? widestOf(all) < this.#drawn.declared('aria-colcount')
        : [...rows].some(([index, row]) => this.#isNarrow(index, row));
    return lacksCells ? {} : undefined;
  }

  /** Whether the row may have cells that have not been drawn yet. */
  #isNarrow(index: number, row: GridRow | undefined): boolean {
    if (!row || row.isPlaceholder || this.#crossed.has(index)) return false;
    return widthOf(row) < (this.#width ?? Number.POSITIVE_INFINITY);
  }

  async #look(run: Run, direction: Direction, moved: number, side: Element | undefined): Promise<Drawn | undefined> {
    if (moved !== 0) await run.pause();
    const rows = await this.#store(run, direction);
    if (side && [...rows.keys()].some((index) => this.#isNarrow(index, this.#rows.get(index)))) {
      await this.#scrollAcross(run, direction, side);
      if (!run.isStopped)
        for (const [index, row] of rows) if (!row.isPlaceholder && this.#rows.has(index)) this.#crossed.add(index);
    }
    this.#near = longestRunOf(side ? this.#read(run) : rows);
    return this.#near && { ...this.#near, isStalled: this.#isStalled };
  }

  /** Visits all columns of the drawn rows. It ends at the far side, from which the next rows start back. */
  async #scrollAcross(run: Run, direction: Direction, side: Element): Promise<void> {
    const box = safeElement(side);
    const room = box.scrollWidth - box.clientWidth;
    const offset = Math.abs(box.scrollLeft);
    const moveBy = async (left: number): Promise<boolean> => {
      const [before, columns] = [box.scrollLeft, this.#columnsOf(this.#read(run))];
      box.scrollBy({ left, behavior: 'instant' });
      if (Math.abs(box.scrollLeft - before) < 1) return false;
      announceScroll(side);
      await run.until(
        () => this.#columnsOf(this.#read(run)) !== columns,
        Math.abs(box.scrollLeft - before) < Math.abs(left) - 1 ? 50 : PATIENCE_MS.drawing,
      );
      await this.#store(run, direction);
      return true;
    };
    // In a grid that runs from right to left, positions are negative.
    const towards = (offset < room / 2 ? 1 : -1) * (safeElement(side).matches(':dir(rtl)') ? -1 : 1);
    await moveBy(-towards * room);
    while (!run.isStopped && (await moveBy(towards * SIDE_STEP * box.clientWidth)));
    if (!run.isStopped) this.#width ??= widestOf([...this.#rows.values()]);
  }

  #columnsOf(rows: Map<number, GridRow>): string {
    return [...(rows.get(longestRunOf(rows)?.last ?? 0)?.cells.keys() ?? [])].sort().join();
  }

  #read(run: Run): Map<number, GridRow> {
    const near = this.#near;
    const isWanted = (index: number): boolean =>
      !near ||
      (index >= near.first - NEAR_ROWS && index <= near.last + NEAR_ROWS) ||
      this.#rows.get(index)?.isHeader !== false;
    return this.#drawn.read(isWanted, run.shadowRootOf);
  }

  /** Waits until the drawn rows have their cells, and stores them. */
  async #store(run: Run, direction: Direction): Promise<Map<number, GridRow>> {
    let rows = new Map<number, GridRow>();
    let patience = 0;
    const isReady = (): boolean => {
      rows = this.#read(run);
      const body = [...rows].filter(([, { isHeader }]) => !isHeader);
      const waiting = body.filter(
        ([index, row]) => row.isPlaceholder && this.#rows.get(index)?.isPlaceholder !== false,
      );
      const isUneven = new Set(body.map(([, row]) => [...row.cells.keys()].sort().join())).size > 1;
      if (body.length === 0 || waiting.length > 1 + body.length / 10) patience = PATIENCE_MS.busy;
      else patience = this.#isRagged ? 0 : waiting.length > 0 ? PATIENCE_MS.silent : isUneven ? PATIENCE_MS.drawing : 0;
      return patience === 0;
    };
    const isLate = !(await run.until(isReady, () => patience)) && !run.isStopped;
    this.#isStalled = isLate && patience === PATIENCE_MS.busy;
    this.#isRagged ||= isLate && !this.#isStalled;
    let count = 0;
    for (const [index, row] of [...rows].sort(([a], [b]) => (a - b) * direction)) {
      const known = this.#rows.get(index);
      const isNew = !row.isHeader && !row.isPlaceholder && known?.isPlaceholder !== false;
      if (isNew && count >= run.rowsLeft) continue;
      if (isNew) count++;
      const joined = merged(known, row);
      run.elements += elementCountOf(joined) - (known ? elementCountOf(known) : 0);
      this.#rows.set(index, joined);
    }
    this.#total = this.#drawn.declared('aria-rowcount');
    run.count(count);
    return rows;
  }

  /** Waits until the page has drawn rows into the view, after a jump. */
  async #awaitView(run: Run, scroller: Scroller): Promise<void> {
    this.#near = undefined;
    const box = this.#drawn.box.find();
    const isDrawn = (): boolean => {
      const drawn = longestRunOf(this.#read(run));
      const { top, bottom } = scroller.view;
      const isAway =
        box !== undefined &&
        !(scroller.box && isWithin(scroller.box, box)) &&
        (rectOf(box).top > bottom || rectOf(box).bottom < top);
      return isAway || (drawn !== undefined && drawn.top < (top + bottom) / 2 && drawn.bottom > top);
    };
    await run.until(isDrawn, PATIENCE_MS.drawing);
    await run.untilSteady(() => [...this.#read(run).keys()].join(), FRAME_MS);
  }

  /** Whether the grid still has the data that was gathered. */
  #isCurrent(live: Map<number, GridRow>): boolean {
    let [compared, changed] = [0, 0];
    for (const [index, row] of live) {
      const known = this.#rows.get(index);
      if (!known || known.isPlaceholder || row.isPlaceholder || row.isHeader) continue;
      for (const [column, { node }] of row.cells) {
        const cell = known.cells.get(column);
        if (cell) compared++;
        if (cell && textOf(cell.node) !== textOf(node)) changed++;
      }
    }
    const total = this.#drawn.declared('aria-rowcount');
    return total === this.#total && compared > 0 && changed <= MAX_SHARE_CHANGED * compared;
  }

  #forget(): void {
    for (const known of [this.#rows, this.#ends, this.#furthest, this.#crossed]) known.clear();
    this.#width = undefined;
  }
}
