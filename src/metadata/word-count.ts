// This file is separate from `metadata.ts`, so that the popup can count words without loading the recognisers.
import { ONE_CHARACTER_WORDS } from '../lexicon/characters.ts';

const CHARACTER_WORD = `[${ONE_CHARACTER_WORDS}]`;
const LETTER = String.raw`(?!${CHARACTER_WORD})[\p{L}\p{N}]`;
// Punctuation between two letters or digits, as in "don't", "e-mail" and "3.14", does not end a word.
const JOINER = String.raw`[-'’._\u00ad\u200c\u200d]|(?<=\d),(?=\d)`;
const WORD = new RegExp(String.raw`${CHARACTER_WORD}|${LETTER}(?:\p{M}|(?:${JOINER})?${LETTER}){0,200}`, 'gu');

/** Counts as word processors do: each Chinese or Japanese character is a word, and punctuation is not. */
export function countWords(text: string): number {
  let count = 0;
  while (WORD.test(text)) count++;
  return count;
}
