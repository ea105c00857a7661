// Finds the lists and grids whose ARIA attributes declare more rows than they hold.
import { type ElementNode, isElement } from '../types.ts';
import type { UnreadPart } from './types.ts';

/** Options, tabs and menu items belong to controls. */
const ITEM_ROLE = /^(?:listitem|row|article|treeitem|)$/;

export function findUndrawnInGrid(grid: ElementNode, elements: readonly ElementNode[]): UnreadPart | undefined {
  // A row is drawn once for each pinned group of columns, so rows are told apart by their index.
  const rows = new Set<unknown>();
  const headers = new Set<unknown>();
  const cellRows = new Set<unknown>();
  const columns = new Set<string>();
  let row: unknown;
  for (const element of elements.slice(grid.index + 1, grid.end)) {
    const { tag, attributes } = element;
    const role = attributes.role ?? tag;
    if (role === 'row' || role === 'tr') {
      row = attributes['aria-rowindex'] ?? element;
      rows.add(row);
    } else if (role === 'columnheader' || role === 'th') headers.add(row);
    else if (role === 'gridcell' || role === 'cell' || role === 'td') cellRows.add(row);
    if (attributes['aria-colindex']) columns.add(attributes['aria-colindex']);
  }
  const part = { element: grid.index, reason: 'rows' } as const;
  const total = Number(grid.attributes['aria-rowcount']);
  const headerCount = [...headers].filter((header) => !cellRows.has(header)).length;
  // Some grids count their header and others do not, so one row too few says nothing.
  if (rows.size > 0 && total > rows.size + (headerCount > 0 ? 0 : 1))
    return { ...part, rows: { drawn: rows.size - headerCount, total: total - headerCount } };
  return columns.size > 1 && Number(grid.attributes['aria-colcount']) > columns.size ? part : undefined;
}

/** `items` are the page's elements that have `aria-setsize`. */
export function findUndrawnInSets(items: readonly ElementNode[]): UnreadPart[] {
  // One set may be split over several lists, such as a list for each day.
  const sets = new Map<string, ElementNode[]>();
  for (const item of items) {
    const { role = '', 'aria-setsize': size, 'aria-level': level } = item.attributes;
    if (!ITEM_ROLE.test(role) || item.textLength === 0) continue;
    const key = `${size} ${level} ${item.tag}`;
    if (!sets.get(key)?.push(item)) sets.set(key, [item]);
  }
  return [...sets.values()].flatMap((set): UnreadPart[] => {
    const first = set[0] as ElementNode;
    const total = Number(first.attributes['aria-setsize']);
    let list = first.parent ?? first;
    while (list.parent && list.children.filter(isElement).length === 1) list = list.parent;
    // A pager or a carousel shows one item of its set.
    return set.length > 1 && total > set.length
      ? [{ element: list.index, reason: 'rows', rows: { drawn: set.length, total } }]
      : [];
  });
}
