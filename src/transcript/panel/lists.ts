// Finds the timed lists of a page: runs of like rows, each with a time and some text, whose times rise.
import { groupBy } from '../../shared/group-by.ts';
import { contains, upFrom } from '../../snapshot/tree.ts';
import type { ElementNode, Snapshot } from '../../snapshot/types.ts';
import { kindOf } from '../../snapshot/unread/layout.ts';
import { cuesOf, type Spoken } from './cues.ts';
import { linesOf, type Time } from './lines.ts';
import { rowsOf, type TimedLine } from './rows.ts';

/** One time is followed by the next within this many lines. */
const MAX_ROW_LINES = 30;
/** A list may have this share of times that go back, as typing errors do. */
const MAX_DISORDER = 0.1;
/** Times in attributes that are this far apart on average count milliseconds. */
const MIN_STEP_MS = 120;

export interface TimedList extends Spoken {
  /** The innermost element around all the rows. */
  box: ElementNode;
  times: Time[];
  /** The unread part that holds the rows which the list has not drawn. */
  undrawn: ElementNode | undefined;
}

export function findTimedLists(snapshot: Snapshot): TimedList[] {
  const { elements, unread } = snapshot;
  const lines = linesOf(snapshot);
  const boxes = unread.flatMap(({ reason, element }) => (reason === 'rows' && elements[element]) || []);
  const undrawnAround = ({ element }: Time): ElementNode | undefined => boxes.find((box) => contains(box, element));
  const alike = groupBy(
    lines.flatMap(({ time, block }, at) => (time ? { time, at, holder: block.element } : [])),
    ({ time, holder }) => `${time.isShown} ${holder.tag} ${holder.depth}`,
  );

  return [...alike.values()].flatMap((timed) => {
    const runs: TimedLine[][] = [];
    for (const line of timed) {
      const run = runs.at(-1);
      if (run && continues(run, line, undrawnAround(line.time) !== undefined)) run.push(line);
      else runs.push([line]);
    }
    return runs.flatMap((run) => {
      const times = run.map(({ time }) => time);
      const [first, last] = [times[0], times.at(-1)] as [Time, Time];
      const undrawn = undrawnAround(first);
      const falls = times.filter(({ start }, at) => start < (times[at - 1]?.start ?? 0)).length;
      if (first === last || (!undrawn && falls > MAX_DISORDER * run.length)) return [];
      const box = boxAround(first, last);
      const spoken = cuesOf(rowsOf(lines, run, box), lines);
      if (!first.isShown && last.start - first.start >= MIN_STEP_MS * run.length) inSeconds(spoken);
      if (undrawn) spoken.cues.sort((one, other) => one.start - other.start);
      return { ...spoken, box, times, undrawn };
    });
  });
}

function inSeconds({ cues, headings }: Spoken): void {
  for (const part of [...cues, ...headings]) part.start /= 1000;
  for (const cue of cues) cue.end &&= cue.end / 1000;
}

/** A list that draws only some rows may reuse their elements, and then has them in any order. */
function continues(run: TimedLine[], { time, at }: TimedLine, isInAnyOrder: boolean): boolean {
  const [first, last] = [run[0], run.at(-1)] as [TimedLine, TimedLine];
  const startsOver = time.start < last.time.start && time.start <= Math.max(first.time.start, last.time.start / 4);
  if (at - last.at > MAX_ROW_LINES || (startsOver && !isInAnyOrder)) return false;
  const box = boxAround(last.time, time);
  const branchOf = ({ element }: Time): ElementNode => upFrom(element, element.depth - box.depth - 1).at(-1) ?? box;
  const likenesses = [isSameKind(branchOf(last.time), branchOf(time)), last.time.element.tag === time.element.tag];
  // The row that is playing may have a class of its own. Rows in different boxes must be in like sections.
  const isInOneBox = first === last || box.depth >= boxAround(first.time, last.time).depth;
  return isInOneBox ? likenesses.some(Boolean) : likenesses.every(Boolean);
}

function isSameKind(one: ElementNode, other: ElementNode): boolean {
  return kindOf(one) === kindOf(other) && !one.attributes.id === !other.attributes.id;
}

function boxAround(one: Time, other: Time): ElementNode {
  return upFrom(one.element).find((outer) => contains(outer, other.element)) as ElementNode;
}
