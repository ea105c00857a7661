// Reads the rows and cells of a table as its markup gives them, before they are placed.
import { textOf } from '../snapshot/text.ts';
import { type ElementNode, isElement, isText } from '../snapshot/types.ts';

const CELL_ROLE = /^(?:cell|gridcell|columnheader|rowheader)$/;
const NO_HEIGHT = /(?:^|[\s;])height: ?0(?![.\d])/;

export interface OutlineRow {
  element: ElementNode;
  cells: ElementNode[];
}

export interface Outline {
  rows: OutlineRow[];
  /** What stands over the rows, such as a caption or a toolbar, and what stands under them, such as a pager. */
  captions: ElementNode[];
  footers: ElementNode[];
  /** Whether some content has no place in a table, which can happen only in a scripted or an ARIA table. */
  hasStrays: boolean;
}

export function outlineOf(table: ElementNode): Outline {
  const outline: Outline = { rows: [], captions: [], footers: [], hasStrays: false };
  readOutline(table, outline);
  return outline;
}

export function isHeader({ tag, attributes, parent }: ElementNode): boolean {
  return tag === 'th' || attributes.role === 'columnheader' || parent?.parent?.tag === 'thead';
}

export function isFilled({ firstBlock, endBlock }: ElementNode): boolean {
  return endBlock > firstBlock;
}

export function textOfRow({ cells }: OutlineRow): string {
  return cells.map(textOf).join('');
}

function readOutline(parent: ElementNode, outline: Outline, cells?: ElementNode[]): void {
  // A footer may come before the body in the source.
  const children = parent.children.toSorted((a, b) => Number(a.tag === 'tfoot') - Number(b.tag === 'tfoot'));
  for (const child of children) {
    if (isText(child)) outline.hasStrays ||= child.text.trim() !== '';
    else if (cells && isCell(child)) cells.push(child);
    else if (isRow(child)) readRow(child, outline);
    else if (child.tag === 'caption') outline.captions.push(child);
    else if (holdsCells(child)) readOutline(child, outline, cells);
    else if (!isFilled(child)) continue;
    // The title of a group of columns lies in the header row, but in none of its cells.
    else if (outline.rows.length <= (cells ? 1 : 0)) outline.captions.push(child);
    else if (cells) outline.hasStrays = true;
    else outline.footers.push(child);
  }
}

function readRow(element: ElementNode, outline: Outline): void {
  // A grid may measure its columns with a row that nobody sees.
  if (element.attributes['aria-hidden'] === 'true' && NO_HEIGHT.test(element.attributes.style ?? '')) return;
  // What stands between two rows, such as the title of a group, takes a row of its own.
  for (const between of outline.footers.splice(0)) outline.rows.push({ element: between, cells: [between] });
  const row: OutlineRow = { element, cells: [] };
  outline.rows.push(row);
  if (element.children.some((child) => isElement(child) && holdsCells(child))) readOutline(element, outline, row.cells);
  else if (isFilled(element)) row.cells.push(element);
}

function isRow({ tag, attributes }: ElementNode): boolean {
  return tag === 'tr' || attributes.role === 'row';
}

function isCell({ tag, attributes }: ElementNode): boolean {
  return tag === 'td' || tag === 'th' || CELL_ROLE.test(attributes.role ?? '');
}

function holdsCells(element: ElementNode): boolean {
  return isRow(element) || isCell(element) || element.children.some((child) => isElement(child) && holdsCells(child));
}
