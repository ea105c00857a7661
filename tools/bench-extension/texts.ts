import { seededRandom } from '../bench/page-edits.ts';

const WORDS = 20_000;
const CHARACTERS = 3000;
const QUERIES = 40;

export type TextOf = (isChinese: boolean, words: number) => string;

/** Words and characters are drawn so that a few are very common, as in real text. */
export function seededTexts(): TextOf {
  const random = seededRandom(1);
  const rank = (size: number): number => Math.floor(size ** random());
  const word = (): string => (Math.imul(rank(WORDS), 2654435761) >>> 8).toString(36);
  const character = (): string => String.fromCharCode(0x4e00 + rank(CHARACTERS));
  return (isChinese, words) =>
    isChinese ? Array.from({ length: words * 2 }, character).join('') : Array.from({ length: words }, word).join(' ');
}

/** A query's first character is timed too, since it matches the most. */
export function queriesFrom(textOf: TextOf): string[] {
  const terms = Array.from({ length: QUERIES }, (_, index) => textOf(index % 2 === 0, 1 + (index % 3 === 0 ? 1 : 0)));
  return terms.flatMap((term) => [term.slice(0, 1), term]);
}
