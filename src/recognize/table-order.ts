// A data grid reuses and positions its elements, so their order in the markup need not be the one that is seen.
import { textOf } from '../snapshot/text.ts';
import type { ElementNode } from '../snapshot/types.ts';
import { isFilled, type OutlineRow } from './table-outline.ts';

export interface PlacedCell {
  element: ElementNode;
  /** The first column that the cell spans. */
  column: number;
}

const TOP = /(?:translateY\(|translate(?:3d)?\([^,]*, ?|(?:^|[\s;])top: ?)(-?[\d.]+)px/g;
const LEFT = /(?:translate(?:X|3d)?\(|(?:^|[\s;])left: ?)(-?[\d.]+)px/g;

/**
 * Places the cells by their ARIA indexes, which joins the parts of a row with pinned columns and drops the copies.
 * The result is undefined if a cell has no index, or if two different cells claim one place.
 */
export function placeByIndex(rows: OutlineRow[]): PlacedCell[][] | undefined {
  const places = new Map<number, Map<number, ElementNode>>();
  for (const { element: row, cells } of rows) {
    for (const cell of cells) {
      const rowIndex = Number(row.attributes['aria-rowindex'] ?? cell.attributes['aria-rowindex']);
      // A row that is one cell, such as the title of a group, starts in the first column.
      const column = Number(cell.attributes['aria-colindex'] ?? (cell === row ? 1 : undefined));
      if (Number.isNaN(rowIndex + column)) {
        if (isFilled(cell)) return undefined;
        continue;
      }
      const columns = places.get(rowIndex) ?? new Map<number, ElementNode>();
      places.set(rowIndex, columns);
      const other = columns.get(column);
      if (!other || !isFilled(other)) columns.set(column, cell);
      else if (isFilled(cell) && textOf(cell) !== textOf(other)) return undefined;
    }
  }
  return inOrder(places).map(([, columns]) => inOrder(columns).map(([column, element]) => ({ element, column })));
}

function inOrder<Value>(byIndex: Map<number, Value>): [number, Value][] {
  return [...byIndex].sort(([a], [b]) => a - b);
}

/** Sorts each group of rows, and each row's cells, by the offsets in their inline styles, if they all have one. */
export function sortByPosition(rows: OutlineRow[]): OutlineRow[] {
  const groups: OutlineRow[][] = [];
  for (const { element, cells } of rows) {
    const row = { element, cells: sortedBy(cells, (cell) => offsetOf(cell, LEFT)) };
    const group = groups.at(-1);
    if (group && group[0]?.element.parent === element.parent) group.push(row);
    else groups.push([row]);
  }
  return groups.flatMap((group) => sortedBy(group, ({ element }) => offsetOf(element, TOP)));
}

function sortedBy<Item>(items: Item[], offset: (item: Item) => number): Item[] {
  if (items.some((item) => Number.isNaN(offset(item)))) return items;
  return items
    .map((item) => ({ item, at: offset(item) }))
    .sort((a, b) => a.at - b.at)
    .map(({ item }) => item);
}

function offsetOf({ tag, attributes: { style } }: ElementNode, pattern: RegExp): number {
  // The rows and cells of a real table follow each other, whatever their offsets, unless they are out of the flow.
  const isPositioned = style && (!/^t[rdh]$/.test(tag) || style.includes('absolute'));
  const offsets = isPositioned ? [...style.matchAll(pattern)] : [];
  return offsets.length > 0 ? offsets.reduce((sum, [, pixels]) => sum + Number(pixels), 0) : Number.NaN;
}
