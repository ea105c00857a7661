// Divides the lines of a timed list among its times. A row may have an element of its own, or just follow the last.
import { contains, upFrom } from '../../snapshot/tree.ts';
import type { ElementNode } from '../../snapshot/types.ts';
import { kindOf } from '../../snapshot/unread/layout.ts';
import { isName } from '../text/speakers.ts';
import { isHeading, type Line, type Time } from './lines.ts';

/** Lines are names if no more than this share of them are different. */
const MAX_DISTINCT_NAMES = 0.75;
const MIN_NAMES = 3;

/** A time, with the index of its line. */
export interface TimedLine {
  time: Time;
  at: number;
}

export interface Row {
  time: Time;
  /** The outermost element that has no other time. */
  element: ElementNode | undefined;
  /** The row's lines, and those between it and the next. */
  lines: Line[];
}

export function rowsOf(lines: Line[], timed: TimedLine[], box: ElementNode): Row[] {
  const rows = timed.map(({ time, at }, index) => {
    const others = [timed[index - 1], timed[index + 1]].map((other) => other?.time.element);
    const element = upFrom(time.element).findLast((outer) => !others.some((other) => contains(outer, other)));
    let start = at;
    while (element && contains(element, lines[start - 1]?.element)) start--;
    return { time, at, element, start };
  });
  // A name may stand on the line before each time, if the row before has text of its own.
  const names = rows.map(({ start }, index) => {
    const previous = rows[index - 1]?.at;
    const hasRoom = previous === undefined || start - previous > (lines[previous]?.text ? 1 : 2);
    return hasRoom && !isInRow(rows[index - 1], lines[start - 1]) ? lines[start - 1] : undefined;
  });
  const named = namesAmong(names);
  for (const [index, row] of rows.entries()) if (named.has(names[index])) row.start--;

  // The last row has no next one to end it, so it takes only lines of the kinds and the number that the others have.
  const last = rows.at(-1) as (typeof rows)[number];
  const loose = rows
    .slice(0, -1)
    .map((row, index) =>
      lines.slice(row.at + 1, rows[index + 1]?.start).filter((line) => !isInRow(row, line) && !isHeading(line)),
    );
  const kinds = new Set(loose.flat().map(({ block }) => kindOf(block.element)));
  const most = loose.reduce((count, { length }) => Math.max(count, length), 0);
  const isLoose = loose.filter(({ length }) => length > 0).length > loose.length / 2;
  let end = last.at + 1;
  for (let line = lines[end]; line && !line.time && contains(box, line.element); line = lines[++end]) {
    const isAlike = isLoose && end <= last.at + most && kinds.has(kindOf(line.block.element));
    if (!isAlike && !isInRow(last, line)) break;
  }
  return rows.map(({ time, element, start }, index) => ({
    time,
    element,
    lines: lines.slice(start, rows[index + 1]?.start ?? end),
  }));
}

export function isInRow(row: Pick<Row, 'element'> | undefined, line: Line | undefined): boolean {
  return row?.element !== undefined && contains(row.element, line?.element);
}

export function nameIn({ text }: Line): string {
  return text.replace(/\s*[:：]$/, '');
}

/** Returns those of the lines that name a speaker. A short cue looks like a name, but seldom comes back. */
export function namesAmong(lines: (Line | undefined)[]): Set<Line | undefined> {
  const names = lines.filter((line): line is Line => line !== undefined && isName(nameIn(line)));
  const comeBack = new Set(names.map(nameIn)).size <= MAX_DISTINCT_NAMES * names.length;
  const areNames =
    names.length >= Math.min(MIN_NAMES, lines.length) && (comeBack || names.every(({ text }) => /[:：]$/.test(text)));
  return new Set(areNames ? names : []);
}
