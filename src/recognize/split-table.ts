// To keep a header in view, many data grids draw it as one table and their rows as another.
import { textOf } from '../snapshot/text.ts';
import { type ElementNode, isElement, isText } from '../snapshot/types.ts';
import { isFilled, isHeader, type Outline, type OutlineRow, outlineOf, textOfRow } from './table-outline.ts';

/** The outline of a box that holds a table of headers and then a table of rows. Otherwise undefined. */
export function splitOutlineOf(box: ElementNode): Outline | undefined {
  const first = box.children.length > 1 && box.children.find((child) => isElement(child) && isFilled(child));
  if (!first || isText(first) || first.endBlock === box.endBlock || unwrapped(first).tag !== 'table') return undefined;
  if (box.children.some((child) => isText(child) && child.text.trim())) return undefined;
  const [head, ...parts] = box.children.filter(isElement).filter(isFilled).map(unwrapped);
  if (!head || parts[0]?.tag !== 'table') return undefined;
  const outline = outlineOf(head);
  const { rows } = outline;
  if ((rows[0]?.cells.length ?? 0) < 2 || !rows.every(({ cells }) => cells.every(isHeader))) return undefined;

  const labels = new Set(rows.map(textOfRow));
  const width = widthOf(rows[0] as OutlineRow);
  for (const part of parts) {
    if (part.tag !== 'table') {
      if (!addPinnedColumns(rows, splitOutlineOf(part)?.rows)) return undefined;
      continue;
    }
    const { rows: all, captions, hasStrays } = outlineOf(part);
    // The table of rows may repeat the header, out of sight, to get the same widths.
    const own = all.filter((row) => !(row.cells.every(isHeader) && labels.has(textOfRow(row))));
    const [top] = own;
    if (!top || hasStrays || captions.length > 0 || top.cells.every(isHeader)) return undefined;
    // The header may have one more cell, over the scroll bar.
    if (width !== widthOf(top) && width !== widthOf(top) + 1) return undefined;
    for (const row of own) rows.push(row);
  }
  return outline;
}

/** The table that a box only wraps, or else the innermost box with the same content. */
function unwrapped(box: ElementNode): ElementNode {
  const inner = box.tag !== 'table' && box.children.find((child) => isElement(child) && isFilled(child));
  const isAll = inner && !isText(inner) && inner.firstBlock === box.firstBlock && inner.endBlock === box.endBlock;
  return isAll ? unwrapped(inner) : box;
}

function widthOf({ cells }: OutlineRow): number {
  return cells.reduce((width, { attributes }) => width + (Number(attributes.colspan) || 1), 0);
}

/** Pinned columns are a second table that lies over the first. They repeat its cells, or fill those that it hides. */
function addPinnedColumns(rows: OutlineRow[], pinned: OutlineRow[] | undefined): boolean {
  if (pinned?.length !== rows.length) return false;
  return rows.every(({ cells }, index) => {
    const texts = new Set(cells.map(textOf));
    return pinned[index]?.cells.every((cell, column) => {
      const under = cells[column];
      if (!under || isFilled(under)) return !isFilled(cell) || texts.has(textOf(cell));
      cells[column] = cell;
      return true;
    });
  });
}
