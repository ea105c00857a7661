// The reading view shows a page's blocks in elements of its own. Matching their characters with the page's makes a mark
// the same mark in both, even when the page is gone.
import type { Leaf, PageText } from '../../../src/marks/page-text.ts';
import type { DescribedPage, TextRange } from '../../../src/marks/types.ts';
import { isText } from '../../../src/snapshot/types.ts';
import type { PageMapping } from '../../marker/source.ts';

/** The view writes these itself, or in other characters than the page does. */
const ADDED = '.added, .reference, .number, .box, .tex';
/** The characters that stand for an image or a formula. */
const PLACEHOLDER = /[\ue000-\uf8ff]{2}/g;
/** A range grows by no more than this in the view, where a side note has moved to the end of the text. */
const MAX_GROWTH = 200;

/** `blocksOf` gives the page's blocks that an element of the view was made from. */
export function alignWithPage(
  shown: PageText,
  page: DescribedPage,
  blocksOf: (line: Element) => number[],
): PageMapping {
  const inPage = new Int32Array(shown.text.length).fill(-1);
  const inView = new Int32Array(page.text.length).fill(-1);
  for (const [line, leaves] of linesOf(shown.leaves)) {
    const ranges = blocksOf(line).flatMap((block) => page.blocks[block] ?? []);
    if (ranges.length === 0) continue;
    const start = ranges.reduce((least, range) => Math.min(least, range.start), Infinity);
    const text = page.text.slice(
      start,
      ranges.reduce((most, range) => Math.max(most, range.end), 0),
    );
    let cursor = 0;
    for (const leaf of leaves) {
      const piece = shown.text.slice(leaf.start, leaf.end);
      const offsets = isText(leaf.node) ? findText(text, piece, cursor) : findPlaceholder(text, piece, cursor);
      for (const [index, offset] of offsets.entries()) {
        inPage[leaf.start + index] = start + offset;
        inView[start + offset] = leaf.start + index;
        cursor = offset + 1;
      }
    }
  }
  return {
    page,
    isPageItself: false,
    toPage: (range) => mapped(range, inPage, Infinity),
    toShown: (range) => mapped(range, inView, MAX_GROWTH + 2 * (range.end - range.start)),
  };
}

function linesOf(leaves: readonly Leaf[]): Map<Element, Leaf[]> {
  const lines = new Map<Element, Leaf[]>();
  for (const leaf of leaves) {
    const element = isText(leaf.node) ? leaf.node.source.parentElement : leaf.node.source;
    const line = element?.closest(ADDED) ? undefined : element?.closest('[data-blocks]');
    if (line && !lines.get(line)?.push(leaf)) lines.set(line, [leaf]);
  }
  return lines;
}

/** Returns the offset in `text` of each character of `piece`, or nothing if the page does not have it. */
function findText(text: string, piece: string, cursor: number): number[] {
  const ahead = text.indexOf(piece, cursor);
  // A byline puts its parts in an order of its own.
  const start = ahead < 0 ? text.indexOf(piece) : ahead;
  if (start >= 0) return Array.from({ length: piece.length }, (_, index) => start + index);
  // The note drops line numbers and buttons from within a text.
  const offsets: number[] = [];
  for (let index = 0, at = cursor; index < piece.length; index++) {
    at = text.indexOf(piece.charAt(index), at) + 1;
    if (at === 0) return [];
    offsets.push(at - 1);
  }
  return offsets;
}

/** The view may load a picture from another address, and tidies a formula, so their placeholders can differ. */
function findPlaceholder(text: string, piece: string, cursor: number): number[] {
  PLACEHOLDER.lastIndex = cursor;
  const start = text.includes(piece, cursor) ? text.indexOf(piece, cursor) : PLACEHOLDER.exec(text)?.index;
  return start === undefined ? [] : [start, start + 1];
}

/** Maps a range from its first character that has a counterpart, to the last whose counterpart is within `reach`. */
function mapped({ start, end }: TextRange, positions: Int32Array, reach: number): TextRange | undefined {
  const known = positions.subarray(start, end).filter((position) => position >= 0);
  const first = known[0];
  if (first === undefined) return undefined;
  return { start: first, end: (known.findLast((each) => each >= first && each - first <= reach) as number) + 1 };
}
