import type { Passage } from './passages.ts';
import { wordsIn } from './words.ts';

/** A run of this many words in both texts is a quotation and no accident. */
const RUN_WORDS = 5;
/** A shorter passage is quoted only as a whole, and one with fewer words than this is in any text. */
const MIN_WORDS = 3;
/** Every passage is looked for in the texts, so their length is capped. */
const MAX_LENGTH = 60_000;

/** For each passage, whether the texts have two runs of its first words (1), one of them (0.5) or neither (0). */
export function quotedShares(passages: Passage[], texts: string[]): number[] {
  const all = ` ${wordsIn(texts.join(' ').slice(0, MAX_LENGTH)).join(' ')} `;
  const has = (words: string[]): number => Number(all.includes(` ${words.join(' ')} `));
  return passages.map(({ text: { words } }) => {
    if (words.length < MIN_WORDS || texts.length === 0) return 0;
    // The first word may be a number or a drop capital, and the last one cut short.
    if (words.length < RUN_WORDS + 2) return has(words);
    return (has(words.slice(1, RUN_WORDS + 1)) + has(words.slice(-RUN_WORDS - 1, -1))) / 2;
  });
}
