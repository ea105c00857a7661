// Reads a table that lays out code: columns of line numbers and signs, and one column of code, or two in a split diff.
import { CODE_NAME } from '../../lexicon/code.ts';
import { rawTextOf, textOf, textsOf } from '../../snapshot/text.ts';
import { isInside } from '../../snapshot/tree.ts';
import { type ElementNode, isElement, type Snapshot } from '../../snapshot/types.ts';
import { countLineNumbers, hasGutterClass, isControl } from './boilerplate.ts';
import { hasNumber, signsOfCells } from './signs.ts';
import type { Line } from './types.ts';

const MAX_COLUMNS = 10;
/** Code must show in this many blocks at the table's start. */
const MAX_SAMPLED_BLOCKS = 12;
const MAX_HUNK_HEADER_LENGTH = 400;
const GUTTER_TEXT = /^[\d\s.:|+−-]*$/;

interface Row {
  element: ElementNode;
  cells: ElementNode[];
  /** The cell with the `@@` line that starts a hunk. */
  hunk: ElementNode | undefined;
  isHeader: boolean;
}

/** The table's rows as lines. The result is undefined if the table is not code. */
export function tableLinesOf(table: ElementNode, snapshot: Snapshot): Line[] | undefined {
  if (!mayHoldCode(table, snapshot)) return undefined;
  const rows = rowsOf(table);
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  if (width < 2 || width > MAX_COLUMNS) return undefined;
  const full = rows.filter(({ cells, hunk, isHeader }) => cells.length === width && !hunk && !isHeader);
  const columns = codeColumnsOf(full, width);
  const lines = columns && linesOf(rows, new Set(full), columns, snapshot);
  if (!lines || lines.filter(({ kind }) => kind === 'text').length > full.length) return undefined;
  const isDiff = lines.some(({ sign, kind }) => sign || kind === 'hunk');
  const namesColumns = rows.some(({ isHeader, cells }) => isHeader && cells.filter(textOf).length > 1);
  if (!isDiff && (namesColumns || columns.length > 1)) return undefined;
  return isListing(lines, full, columns[0] as number, isDiff) ? lines : undefined;
}

/** A cheap test that most tables of data fail. */
function mayHoldCode({ firstBlock, endBlock }: ElementNode, { blocks }: Snapshot): boolean {
  return blocks.slice(firstBlock, Math.min(endBlock, firstBlock + MAX_SAMPLED_BLOCKS)).some(({ texts, element }) => {
    const text = texts.find((node) => node.text.trim());
    if (!text) return false;
    return (
      text.whiteSpace === 'keep' || isInside(text.parent, /^code$/, 2) || CODE_NAME.test(element.attributes.class ?? '')
    );
  });
}

function rowsOf(parent: ElementNode): Row[] {
  return parent.children.filter(isElement).flatMap((element): Row[] => {
    if (element.tag === 'caption') return [{ element, cells: [], hunk: undefined, isHeader: true }];
    if (element.tag !== 'tr') return /^t(?:head|body|foot)$/.test(element.tag) ? rowsOf(element) : [];
    // One empty cell may fill the gap opposite a changed line.
    const cells = element.children.filter(isElement).flatMap((cell) => {
      const span =
        cell.textLength > 1 ? 1 : Math.min(Number.parseInt(cell.attributes.colspan ?? '', 10) || 1, MAX_COLUMNS);
      return Array.from({ length: span }, () => cell);
    });
    const isHeader =
      parent.tag === 'thead' || cells.some((cell) => cell.tag === 'th' && !GUTTER_TEXT.test(textOf(cell)));
    return [{ element, cells, hunk: cells.find(isHunkHeader), isHeader }];
  });
}

function isHunkHeader(cell: ElementNode): boolean {
  return cell.textLength < MAX_HUNK_HEADER_LENGTH && /^\s*@@ .*\s*$/.test(rawTextOf(cell));
}

/** The columns that hold more than numbers and signs. Each must have a gutter before it, and no text may follow. */
function codeColumnsOf(rows: Row[], width: number): number[] | undefined {
  const holdsWords = (cell: ElementNode): boolean => !GUTTER_TEXT.test(textOf(cell)) && !isControl(cell);
  const columns = Array.from({ length: width }, (_, column) => column).filter((column) =>
    rows.some(({ cells }) => holdsWords(cells[column] as ElementNode)),
  );
  const [left = width - 1, right] = columns;
  if (left === 0 || columns.length > 2 || right === left + 1) return undefined;
  if (rows.some(({ cells }) => cells.slice((right ?? left) + 1).some(textOf))) return undefined;
  return right ? [left, right] : [left];
}

/** The lines of a split diff come out as those of a unified one. The result is undefined if its sides do not fit. */
function linesOf(rows: Row[], full: Set<Row>, columns: number[], snapshot: Snapshot): Line[] | undefined {
  const [first = 0, second] = columns;
  // A unified diff numbers an unchanged line twice, and a changed line only in its old or its new column.
  const numberedIn = ({ cells }: Row): boolean[] => cells.slice(0, first).map((cell) => hasNumber(cell, snapshot));
  const unchanged =
    first > 1 ? [...full].map(numberedIn).find((flags) => flags.filter(Boolean).length === 2) : undefined;
  const lines: Line[] = [];
  const added: Line[] = [];
  for (const row of rows) {
    const { element, cells, hunk } = row;
    const left = full.has(row) ? lineOf(cells.slice(0, first + 1), second ? undefined : element, snapshot) : undefined;
    const right = full.has(row) && second ? lineOf(cells.slice(first + 1, second + 1), undefined, snapshot) : undefined;
    if (left && unchanged && !second) {
      const numbered = numberedIn(row);
      const [isOld, isNew] = [numbered[unchanged.indexOf(true)], numbered[unchanged.lastIndexOf(true)]];
      if (isOld !== isNew) left.sign ??= isOld ? '-' : '+';
    }
    if (second && (left?.sign || right?.sign)) {
      if (left?.sign) lines.push(left);
      if (right?.sign) added.push(right);
      const other = left?.sign ? right : left;
      if (other && !other.sign && textOf(other.element)) return undefined;
      continue;
    }
    if (second && (left && textOf(left.element)) !== (right && textOf(right.element))) return undefined;
    for (const line of added.splice(0)) lines.push(line);
    if (hunk) lines.push({ element: hunk, kind: 'hunk' });
    else if (left) lines.push(left);
    else if (!full.has(row) && element.endBlock > element.firstBlock) lines.push({ element, kind: 'text' });
  }
  return lines.concat(added);
}

/** Reads a cell of code with the gutter before it. The result is undefined if they only fill a gap in a split diff. */
function lineOf(cells: ElementNode[], row: ElementNode | undefined, snapshot: Snapshot): Line | undefined {
  const element = cells.at(-1) as ElementNode;
  const { sign, signElement } = signsOfCells(cells, row, snapshot);
  const isGap = signElement && !sign && !textOf(element) && !cells.some((cell) => hasNumber(cell, snapshot));
  return isGap ? undefined : { element, kind: 'code', sign, signElement };
}

/** Whether the lines are code, and not the values of a table that happens to number its rows. */
function isListing(lines: Line[], rows: Row[], column: number, isDiff: boolean): boolean {
  const [gutter, cell] = [rows[0]?.cells[0], rows[0]?.cells[column]];
  if (!gutter || !cell) return false;
  const code = lines.filter(({ kind }) => kind === 'code');
  const texts = code.flatMap(({ element, signElement }) =>
    textsOf(element).filter(({ text, parent }) => text.trim() && parent !== signElement && !isControl(parent)),
  );
  const isCode =
    texts.every(({ whiteSpace }) => whiteSpace === 'keep') ||
    (hasGutterClass(gutter) && CODE_NAME.test(cell.attributes.class ?? '')) ||
    (isDiff && texts.every(({ parent }) => isInside(parent, /^code$/, 4)));
  if (texts.length === 0 || !isCode) return false;
  // A single row has all the numbers in one cell. It is read here only if a file name makes it look like data.
  if (rows.length === 1 && !isDiff) return lines.length > 1 && column === 1 && countLineNumbers(gutter) > 0;
  if (code.some(({ element }) => rawTextOf(element).trim().includes('\n'))) return false;
  if (isDiff) return lines.some(({ sign }) => !sign) || hasGutterClass(gutter) || column > 1;
  return rows.every(({ cells }) => {
    const [number, more] = cells.slice(0, column).filter(textOf);
    return !number || (!more && countLineNumbers(number) === 1);
  });
}
