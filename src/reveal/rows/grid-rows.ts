import { type ElementNode, isElement } from '../../snapshot/types.ts';
import { hasContent } from '../../snapshot/unread/layout.ts';
import type { Piece } from '../edits.ts';
import { isPlaceholder } from '../placeholder.ts';

const CELL = /^(?:td|th|(?:grid)?cell|(?:column|row)header)$/;

/** A row of a grid, joined from the parts in which it was drawn. */
export interface GridRow {
  piece: Piece<ElementNode>;
  /** The cells by their column. */
  cells: Map<number, Piece<ElementNode>>;
  isHeader: boolean;
  isPlaceholder: boolean;
}

export function isIndexedRow({ tag, attributes }: ElementNode): boolean {
  return Number(attributes['aria-rowindex']) > 0 && (attributes.role ?? tag).match(/^(?:row|tr)$/) !== null;
}

/** Joins the parts of each row, such as its pinned columns, and returns the rows by their index. */
export function gridRowsOf(parts: Piece<ElementNode>[]): Map<number, GridRow> {
  const rows = new Map<number, GridRow>();
  for (const piece of parts) {
    const { node, tree } = piece;
    const index = Number(node.attributes['aria-rowindex']);
    const row = rows.get(index) ?? { piece, cells: new Map(), isHeader: true, isPlaceholder: true };
    rows.set(index, row);
    const cells = cellsIn(node);
    for (const cell of cells) {
      const column = Number(cell.attributes['aria-colindex'] ?? row.cells.size + 1);
      if (hasContent(cell) || !row.cells.has(column)) row.cells.set(column, { node: cell, tree });
    }
    if (cells.length === 0 && hasContent(node)) row.piece = piece;
    const roles = cells.map(({ tag, attributes }) => attributes.role ?? tag);
    row.isHeader &&=
      roles.length > 0 && (node.parent?.tag === 'thead' || roles.every((role) => /^(?:th|columnheader)$/.test(role)));
    row.isPlaceholder &&=
      !hasContent(node) ||
      isPlaceholder(node, tree) ||
      (cells.length > 0 && cells.every((cell) => !hasContent(cell) || isPlaceholder(cell, tree)));
  }
  return rows;
}

/** Returns a row with the cells of both. The later one's count, unless they are empty. */
export function merged(earlier: GridRow | undefined, later: GridRow): GridRow {
  if (!earlier || earlier.isPlaceholder) return later;
  if (later.isPlaceholder) return earlier;
  const cells = new Map(earlier.cells);
  for (const [column, cell] of later.cells) if (hasContent(cell.node) || !cells.has(column)) cells.set(column, cell);
  return { ...later, cells };
}

/** The number of columns that the row's cells span. */
export function widthOf({ cells }: GridRow): number {
  let width = 0;
  for (const { node } of cells.values())
    width += Number(node.attributes['aria-colspan'] ?? node.attributes.colspan) || 1;
  return width;
}

export function widestOf(rows: GridRow[]): number {
  return rows.reduce((most, row) => Math.max(most, widthOf(row)), 0);
}

/** Whether the row is empty, and does not say that it is loading. */
export function isBlank({ piece: { node, tree }, isPlaceholder: isWaiting }: GridRow): boolean {
  return isWaiting && !hasContent(node) && !isPlaceholder(node, tree);
}

export function elementCountOf({ cells }: GridRow): number {
  let count = 1;
  for (const { node } of cells.values()) count += node.end - node.index;
  return count;
}

export function pieceOfRow({ piece, cells }: GridRow): Piece {
  return cells.size > 0 ? { ...piece, children: [...cells].sort(([a], [b]) => a - b).map(([, cell]) => cell) } : piece;
}

function cellsIn({ children }: ElementNode): ElementNode[] {
  return children
    .filter(isElement)
    .flatMap((child) => (CELL.test(child.attributes.role ?? child.tag) ? [child] : cellsIn(child)));
}
