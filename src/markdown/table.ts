import { type ElementNode, isText } from '../snapshot/types.ts';
import { flatten } from './flatten.ts';
import { ALIGNMENTS, settleHeader } from './table-header.ts';
import { CleanNode } from './tree.ts';
import type { Walker } from './walker.ts';

/** As in browsers. */
const MAX_COLUMN_SPAN = 1000;
/** A grid with more places than this for each cell is mostly padding. */
const MAX_PLACES_PER_CELL = 20;
const LONG_CELL = 500;
const LONG_CELL_UNDER_HEADER = 3000;
const CELL_ROLE = /^(?:cell|gridcell|columnheader|rowheader)$/;
const PAGE_STRUCTURE = /^(?:h[1-3]|article|nav|form)$/;

interface Outline {
  rows: { element: ElementNode; cells: ElementNode[] }[];
  captions: ElementNode[];
  /** Content that is in no cell, which only a script or an ARIA table can have. */
  hasStrays: boolean;
}

interface PlacedCell {
  element: ElementNode;
  column: number;
}

export function isTable({ tag, attributes: { role } }: ElementNode): boolean {
  if (role === 'presentation' || role === 'none') return false;
  return tag === 'table' || role === 'table' || role === 'grid';
}

/** Writes a table of data. Returns false, having written nothing, if the table only lays out the page. */
export function writeTable(table: ElementNode, walker: Walker): boolean {
  const outline: Outline = { rows: [], captions: [], hasStrays: false };
  readOutline(table, outline);
  const shows = (cell: ElementNode): boolean => walker.shows(cell);
  if (outline.hasStrays || isLayout(outline, walker)) return false;
  const rows = placeCells(outline)?.filter((row) => row.some((cell) => shows(cell.element)));
  if (!rows?.[0]) return false;

  const filled = rows.flat().filter((cell) => shows(cell.element));
  const columns = [...new Set(filled.map((cell) => cell.column))].sort((a, b) => a - b);
  const hasHeader = rows[0].every(({ element }) => isHeader(element) || !shows(element));
  const isGrid = hasHeader ? rows.length > 1 || columns.length > 1 : rows.length > 1 && columns.length > 1;
  if (!isGrid || (hasHeader && columns.length === 1 && rows.length < 3)) return false;
  if (rows.length * columns.length > MAX_PLACES_PER_CELL * filled.length + 1000) return false;

  for (const caption of outline.captions) walker.visit(caption);
  const node = new CleanNode('TABLE');
  for (const row of rows) node.append(writeRow(row, columns, walker));
  settleHeader(node, hasHeader);
  walker.flow.add(node);
  return true;
}

function readOutline(parent: ElementNode, outline: Outline, cells?: ElementNode[]): void {
  // A footer may come before the body in the source.
  const children = parent.children.toSorted((a, b) => Number(a.tag === 'tfoot') - Number(b.tag === 'tfoot'));
  for (const child of children) {
    if (isText(child)) {
      outline.hasStrays ||= child.text.trim() !== '';
    } else if (cells && (child.tag === 'td' || child.tag === 'th' || CELL_ROLE.test(child.attributes.role ?? ''))) {
      cells.push(child);
    } else if (child.tag === 'tr' || child.attributes.role === 'row') {
      const row = { element: child, cells: [] };
      outline.rows.push(row);
      readOutline(child, outline, row.cells);
    } else if (child.tag === 'caption') {
      outline.captions.push(child);
    } else {
      outline.hasStrays ||= child.block >= 0;
      readOutline(child, outline, cells);
    }
  }
}

function isHeader({ tag, attributes, parent }: ElementNode): boolean {
  return tag === 'th' || attributes.role === 'columnheader' || parent?.parent?.tag === 'thead';
}

/** Cells that hold whole stretches of a page give a layout table away. A header row excuses much. */
function isLayout({ rows, captions }: Outline, walker: Walker): boolean {
  const headers = rows[0]?.cells.filter(isHeader).length ?? 0;
  const isLabelled =
    captions.length > 0 || headers > 1 || rows.every(({ cells }) => cells.length > 1 && cells.some(isHeader));
  const longest = isLabelled ? LONG_CELL_UNDER_HEADER : LONG_CELL;
  for (const { cells } of rows) {
    for (const cell of cells) {
      const blockCount = cell.endBlock - cell.firstBlock;
      if (!walker.shows(cell)) continue;
      if (cell.textLength > longest && blockCount > 2) return true;
      if (isLabelled) continue;
      for (let index = cell.index + 1; index < cell.end; index++) {
        const { tag } = walker.elements[index] as ElementNode;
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
function placeCells({ rows }: Outline): PlacedCell[][] | undefined {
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

/** A merged cell's text stands in its first place, and its other places stay empty. */
function writeRow(cells: PlacedCell[], columns: number[], walker: Walker): CleanNode {
  const row = new CleanNode('TR');
  let next = 0;
  for (const column of columns) {
    while ((cells[next]?.column ?? column) < column) next++;
    const element = cells[next]?.column === column ? cells[next]?.element : undefined;
    const cell = row.append(element ? flatten(walker.collect('TD', element), 'TD', 'break') : new CleanNode('TD'));
    const { align, style } = element?.attributes ?? {};
    const alignment = align ?? (style && /text-align: ?(\w+)/.exec(style)?.[1]);
    cell.detail = ALIGNMENTS.get(alignment) ?? '';
  }
  return row;
}
