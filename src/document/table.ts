import { isCalloutTable } from '../recognize/callout.ts';
import { equationsIn } from '../recognize/equation.ts';
import { gridOf } from '../recognize/table.ts';
import type { PlacedCell } from '../recognize/table-order.ts';
import type { ElementNode } from '../snapshot/types.ts';
import type { Builder } from './builder.ts';
import { flatten, unbold } from './flatten.ts';
import type { Alignment, Cell, Row } from './nodes.ts';
import { charactersOf, Format, isGap } from './runs.ts';
import { displayTex } from './tex.ts';

const MAX_LABEL_LENGTH = 40;

/** For each column, the cell that starts there. The other columns of a merged cell are undefined. */
type RowCells = (ElementNode | undefined)[];

export function readTable(table: ElementNode, builder: Builder): boolean {
  const { container } = builder.flow;
  if (container.kind === 'quote' && container.children.length === 0 && isCalloutTable(table)) return false;
  const grid = gridOf(table, builder.snapshot, (cell) => builder.shows(cell));
  if (!grid) return false;

  for (const caption of grid.captions) builder.visit(caption);
  const cellRows = grid.rows.map((cells) => cellsByColumn(cells, grid.columns));
  const rows = cellRows.map((row): Row => ({ kind: 'row', children: row.map((cell) => readCell(cell, builder)) }));
  const hasHeader = grid.marksHeader || (isBold(rows[0]) && !isBold(rows[1])) || hasLabelsOverNumbers(rows);
  if (hasHeader) for (const cell of rows[0]?.children ?? []) unbold(cell);
  builder.flow.add({ kind: 'table', hasHeader, alignments: alignmentsOf(cellRows, hasHeader), children: rows });
  for (const footer of grid.footers) builder.visit(footer);
  return true;
}

function cellsByColumn(cells: PlacedCell[], columns: number[]): RowCells {
  let next = 0;
  return columns.map((column) => {
    while ((cells[next]?.column ?? column) < column) next++;
    return cells[next]?.column === column ? cells[next]?.element : undefined;
  });
}

function readCell(element: ElementNode | undefined, builder: Builder): Cell {
  return { kind: 'cell', ...flatten(element ? builder.collect('cell', element).children : [], 'break') };
}

function alignmentsOf([first = [], second = []]: RowCells[], hasHeader: boolean): Alignment[] {
  const own = first.map(alignmentOf);
  if (!hasHeader) return own;
  // Headers are often centred over columns that are not.
  return own.map((header, column) => alignmentOf(second[column]) ?? (header === 'right' ? header : undefined));
}

function alignmentOf(cell: ElementNode | undefined): Alignment {
  const { align, style } = cell?.attributes ?? {};
  const alignment = align ?? (style && /text-align: ?(\w+)/.exec(style)?.[1]);
  return alignment === 'center' || alignment === 'right' ? alignment : undefined;
}

function isBold(row: Row | undefined): boolean {
  return Boolean(row?.children.every(({ runs }) => runs.every((run) => isGap(run) || run.formats & Format.strong)));
}

function textIn(cell: Cell | undefined): string {
  return cell?.runs.map(charactersOf).join('') ?? '';
}

/** Short labels over a column of numbers are a header. Just two columns are more likely names and values. */
function hasLabelsOverNumbers([first, ...rest]: Row[]): boolean {
  const isNumber = (cell: Cell | undefined): boolean => /^[^\w\u4e00-\u9fff]{0,2}\d/.test(textIn(cell));
  const labels = first?.children ?? [];
  if (labels.length < 3 || rest.length < 2) return false;
  if (labels.some((cell) => isNumber(cell) || textIn(cell).length > MAX_LABEL_LENGTH)) return false;
  return labels.some((label, column) => {
    const filled = rest.map(({ children }) => children[column]).filter(textIn);
    return textIn(label) !== '' && filled.length > 1 && filled.every(isNumber);
  });
}

/** Returns false unless the table or box is there only to align or number equations. */
export function readEquations(table: ElementNode, builder: Builder): boolean {
  const equations = equationsIn(table, builder.snapshot);
  for (const { parts, number, blocks } of equations ?? []) {
    const shown = parts.filter((part) => builder.shows(part));
    const tex = displayTex(shown.map(({ formula }) => formula?.tex.replace(/^\\displaystyle\b\s*/, '')).join(' '));
    const tag = number && !tex.includes('\\tag') ? ` \\tag{${number}}` : '';
    const keptBlocks = blocks.filter((block) => builder.keptContent.kept[block]);
    if (tex) builder.flow.add({ kind: 'formula', tex: tex + tag, blocks: keptBlocks });
  }
  return equations !== undefined;
}
