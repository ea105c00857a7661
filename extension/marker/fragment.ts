import {
  generateFragmentFromRange,
  type TextFragment,
} from 'text-fragments-polyfill/dist/fragment-generation-utils.js';
import { type Leaf, pageTextOf } from '../../src/marks/page-text.ts';
import { rangeOf } from '../../src/marks/ranges.ts';
import type { Stretch } from '../../src/marks/types.ts';
import { isText, type Snapshot } from '../../src/snapshot/types.ts';

/** The library takes its context from no further away than this many blocks. */
const BLOCKS_AROUND = 3;
const OPENING = /^.{1,60}(?=\s|$)|^.{1,30}/u;

/** What follows `:~:text=` in a link to the stretch. Nothing where the library finds no words that tell it apart in time. */
export function uniqueFragment(snapshot: Snapshot, stretch: Stretch, startTime?: number): string | undefined {
  const text = pageTextOf(snapshot);
  const words = wordsFor(snapshot, stretch);
  const { fragment } = words ? generateFragmentFromRange(rangeOf(text, words), startTime) : {};
  if (!words || !fragment) return undefined;
  const blocks = text.leavesIn(words).map(({ node }) => node.block);
  const around = snapshot.blocks.slice(
    Math.max(0, (blocks[0] ?? 0) - BLOCKS_AROUND),
    (blocks.at(-1) ?? 0) + BLOCKS_AROUND + 1,
  );
  return writeFragment(fragment, speller(around.map((block) => block.text).join(' ')));
}

/** Points at the start of the stretch's paragraph, or at an earlier one that starts alike. */
export function roughFragment(snapshot: Snapshot, stretch: Stretch): string {
  const words = wordsFor(snapshot, stretch);
  const block = words && snapshot.blocks[(pageTextOf(snapshot).leavesIn(words)[0] as Leaf).node.block];
  return writeFragment({ textStart: OPENING.exec(block?.text ?? '')?.[0] ?? '' }, String);
}

/** A link cannot point at a picture, so it points at the text beside it. */
function wordsFor(snapshot: Snapshot, stretch: Stretch): Stretch | undefined {
  const texts = pageTextOf(snapshot).leaves.filter(({ node }) => isText(node));
  const first = texts.find(({ end }) => end > stretch.start) ?? texts.at(-1);
  const last = texts.findLast(({ start }) => start < stretch.end);
  if (!first || !last || last.start < first.start || first.end <= stretch.start) return first;
  return { start: Math.max(stretch.start, first.start), end: Math.min(stretch.end, last.end) };
}

/** The library folds its words, as `，` to `,` and Hangul to its letters, and Firefox does not find them so. */
function speller(text: string): (term: string) => string {
  const starts: number[] = [];
  let folded = '';
  for (const { 0: character, index } of text.matchAll(/./gsu)) {
    folded += character
      .normalize('NFKD')
      .replace(/[\u0300-\u036f]/g, '')
      .toLowerCase();
    while (starts.length < folded.length) starts.push(index);
  }
  return (term) => {
    const at = folded.indexOf(term);
    return at < 0 ? term : text.slice(starts[at], starts[at + term.length]);
  };
}

/** Letters of any script stay as they are, which keeps a Chinese link short and readable. */
function writeFragment({ prefix, textStart, textEnd, suffix }: TextFragment, spell: (term: string) => string): string {
  const encode = (term: string): string =>
    spell(term.trim()).replace(/[^\p{L}\p{N}\p{M}.]/gu, (sign) =>
      Array.from(new TextEncoder().encode(sign), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`).join(
        '',
      ),
    );
  const terms = [
    prefix && `${encode(prefix)}-`,
    encode(textStart),
    textEnd && encode(textEnd),
    suffix && `-${encode(suffix)}`,
  ];
  return terms.filter(Boolean).join(',');
}
