import { newMark } from '../../extension/marker/new-mark.ts';
import { CONVERTER } from '../../src/markdown/converter.ts';
import { pageTextOf } from '../../src/marks/page-text.ts';
import type { Mark } from '../../src/marks/types.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';

const LONGEST = 150;

/** Runs in a page, and marks the starts of its long texts at even steps. Gives each mark's cost in milliseconds too. */
export function makeMarks(count: number): { marks: Mark[]; costs: number[] } {
  const snapshot = takeSnapshot(document);
  const leaves = pageTextOf(snapshot).leaves.filter(({ start, end }) => end - start > LONGEST);
  const costs: number[] = [];
  const marks = Array.from({ length: count }, (_, index) => {
    const { start = 0 } = leaves[Math.floor((index * leaves.length) / count)] ?? {};
    const before = performance.now();
    const mark = newMark(CONVERTER, snapshot, { start, end: start + LONGEST }, 'yellow');
    costs.push(performance.now() - before);
    return mark;
  });
  return { marks, costs };
}
