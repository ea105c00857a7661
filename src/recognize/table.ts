import type { ElementNode, Snapshot } from '../snapshot/types.ts';
import { splitOutlineOf } from './split-table.ts';
import { type PlacedCell, placeByIndex, sortByPosition } from './table-order.ts';
import { isHeader, type Outline, type OutlineRow, outlineOf } from './table-outline.ts';

/** Browsers cap `colspan` at this value too. */
const MAX_COLUMN_SPAN = 1000;
/** A grid with more places than this for each cell is mostly padding. */
const MAX_PLACES_PER_CELL = 20;
/** A longer cell with several blocks marks a layout table. Headers or a caption raise the limit. */
const LONG_CELL = 500;
const LONG_CELL_UNDER_HEADER = 3000;
const PAGE_STRUCTURE = /^(?:h[1-3]|article|nav|form)$/;

export interface Grid {
  /** What stands over the rows, and what stands under them. */
  captions: ElementNode[];
  footers: ElementNode[];
  /** The rows, and the columns, in which something is shown. */
  rows: PlacedCell[][];
  columns: number[];
  /** Whether the markup calls the first row a header. */
  marksHeader: boolean;
}

type IsShown = (element: ElementNode) => boolean;

/** Whether the element is a table by its tag or role, or the box around a header and rows that are drawn apart. */
export function isTable(element: ElementNode): boolean {
  return isMarkedTable(element) || splitOutlineOf(element) !== undefined;
}

function isMarkedTable(element: ElementNode): boolean {
  const { tag, attributes } = element;
  const { role } = attributes;
  if (role === 'presentation' || role === 'none') return tag === 'table' && hasLabelledRows(element);
  return tag === 'table' || role === 'table' || role === 'grid' || role === 'treegrid';
}

/** Shops call their tables of specifications presentational, although each row has a header and a value. */
function hasLabelledRows(table: ElementNode): boolean {
  const { rows } = outlineOf(table);
  return rows.length > 1 && rows.every(({ cells }) => cells[0]?.tag === 'th' && cells[1]?.tag === 'td');
}

/** Reads the cells that `shows` accepts. The result is undefined if the table only lays out the page. */
export function gridOf(table: ElementNode, snapshot: Snapshot, shows: IsShown): Grid | undefined {
  const outline = splitOutlineOf(table) ?? outlineOf(table);
  if (outline.hasStrays || isLayout(outline, snapshot, shows)) return undefined;
  const placed = placeByIndex(outline.rows) ?? placeCells(sortByPosition(outline.rows));
  const rows = placed?.filter((row) => row.some((cell) => shows(cell.element)));
  if (!rows?.[0]) return undefined;

  const filled = rows.flat().filter((cell) => shows(cell.element));
  const columns = [...new Set(filled.map((cell) => cell.column))].sort((a, b) => a - b);
  const marksHeader = rows[0].every(({ element }) => isHeader(element) || !shows(element));
  // The rows that a selection leaves out are there, but empty.
  const rowCount = snapshot.selection ? outline.rows.length : rows.length;
  const isGrid = marksHeader ? rows.length > 1 || columns.length > 1 : rowCount > 1 && columns.length > 1;
  if (!isGrid || (marksHeader && columns.length === 1 && rows.length < 3)) return undefined;
  if (rows.length * columns.length > MAX_PLACES_PER_CELL * filled.length + 1000) return undefined;
  return { captions: outline.captions, footers: outline.footers, rows, columns, marksHeader };
}

/** A table is for layout if its cells hold whole sections of a page. One with headers gets the benefit of the doubt. */
function isLayout({ rows, captions }: Outline, { elements }: Snapshot, shows: IsShown): boolean {
  const headers = rows[0]?.cells.filter(isHeader).length ?? 0;
  const isLabelled =
    captions.some(({ tag }) => tag === 'caption') ||
    headers > 1 ||
    rows.every(({ cells }) => cells.length > 1 && cells.some(isHeader));
  const longest = isLabelled ? LONG_CELL_UNDER_HEADER : LONG_CELL;
  for (const { cells } of rows) {
    for (const cell of cells) {
      const blockCount = cell.endBlock - cell.firstBlock;
      if (!shows(cell)) continue;
      if (cell.textLength > longest && blockCount > 2) return true;
      if (isLabelled) continue;
      for (let index = cell.index + 1; index < cell.end; index++) {
        const { tag } = elements[index] as ElementNode;
        if (tag === 'table' || (blockCount > 2 && PAGE_STRUCTURE.test(tag))) return true;
      }
    }
  }
  return false;
}

function spanOf(text: string | undefined, ifZero: number): number {
  const span = text ? Number.parseInt(text, 10) : 1;
  return span === 0 ? ifZero : span > 0 ? span : 1;
}

/** Finds the column in which each cell starts. Gives up on spans that would take more than linear time. */
function placeCells(rows: OutlineRow[]): PlacedCell[][] | undefined {
  let takenUntil: number[] = [];
  let steps = MAX_COLUMN_SPAN * 100;
  const placed: PlacedCell[][] = [];
  for (const [index, { element: row, cells }] of rows.entries()) {
    // A cell never reaches into the next group of rows.
    if (row.parent !== rows[index - 1]?.element.parent) takenUntil = [];
    let next = 0;
    steps += MAX_PLACES_PER_CELL * (cells.length + 1);
    placed.push(
      cells.map((element) => {
        for (; (takenUntil[next] ?? 0) > index; next++) steps--;
        const { colspan = element.attributes['aria-colspan'], rowspan } = element.attributes;
        const column = next;
        const height = spanOf(rowspan, rows.length);
        next += Math.min(spanOf(colspan, 1), MAX_COLUMN_SPAN);
        for (let at = column; height > 1 && at < next && steps > 0; at++, steps--) takenUntil[at] = index + height;
        return { element, column };
      }),
    );
    if (steps <= 0) return undefined;
  }
  return placed;
}
