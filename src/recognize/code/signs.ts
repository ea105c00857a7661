// Finds out whether a row of a diff is added or removed, since most pages only draw the sign.
import { DIFF_ROW_NAME, DIFF_SIGN_NAME } from '../../lexicon/code.ts';
import { textOf } from '../../snapshot/text.ts';
import type { ElementNode, Snapshot } from '../../snapshot/types.ts';
import type { Line, Sign } from './types.ts';

/** A sign is among this many first elements of a cell of code. The rest are tokens. */
const MAX_LEADING_ELEMENTS = 6;

/** The sign that a part of a row has by its class, or draws from an attribute. */
export function signOf(element: ElementNode): Sign | undefined {
  const match = DIFF_ROW_NAME.exec(element.attributes.class ?? '');
  return match ? (match[1] ? '+' : '-') : drawnSignOf(element);
}

/** `cells` are a gutter and then its code. `row` is given if it holds no other line. */
export function signsOfCells(
  cells: ElementNode[],
  row: ElementNode | undefined,
  { elements }: Snapshot,
): Pick<Line, 'sign' | 'signElement'> {
  const code = cells.at(-1) as ElementNode;
  const parts = elements.slice((cells[0] as ElementNode).index, Math.min(code.end, code.index + MAX_LEADING_ELEMENTS));
  const signElement = parts.find(
    ({ index, textLength, attributes }) =>
      index > code.index && textLength === 1 && DIFF_SIGN_NAME.test(attributes.class ?? ''),
  );
  const sign =
    [...cells.slice(0, -1), signElement].map((part) => part && signIn(textOf(part))).find(Boolean) ??
    parts.map(drawnSignOf).find(Boolean) ??
    [...cells, row].map((part) => part && signOf(part)).find(Boolean);
  return { sign, signElement };
}

/** Whether a cell shows a number, as text or from an attribute. */
export function hasNumber(cell: ElementNode, { elements }: Snapshot): boolean {
  const isNumber = (value: string): boolean => /^\d+$/.test(value);
  return /\d/.test(textOf(cell)) || elements.slice(cell.index, cell.end).some((part) => dataOf(part).some(isNumber));
}

function drawnSignOf(element: ElementNode): Sign | undefined {
  return dataOf(element).map(signIn).find(Boolean);
}

function dataOf({ attributes }: ElementNode): string[] {
  return Object.keys(attributes).flatMap((name) => (name.startsWith('data-') ? (attributes[name] ?? []) : []));
}

function signIn(text: string): Sign | undefined {
  if (text === '+') return '+';
  return text === '-' || text === '−' ? '-' : undefined;
}
