import { ONE_CHARACTER_WORDS } from '../../lexicon/characters.ts';

const WORD = new RegExp(String.raw`[${ONE_CHARACTER_WORDS}]\p{P}*|[^\s${ONE_CHARACTER_WORDS}]+`, 'gu');
/** Two texts are versions of one if they share this much of their words. */
const MIN_SHARED = 0.5;

export interface Word {
  /** The word without its case and punctuation. */
  key: string;
  /** The offset of the word in its text. */
  at: number;
}

/** Each Chinese or Japanese character counts as a word. */
export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    key: word.toLowerCase().replace(/\p{P}/gu, '') || word,
    at: index,
  }));
}

/** Whether `part` says what some of `whole` says, in the same language. */
export function isVersionOf(part: string, whole: string): boolean {
  const known = new Set(wordsOf(whole).map(({ key }) => key));
  const words = wordsOf(part);
  return words.filter(({ key }) => known.has(key)).length >= MIN_SHARED * words.length;
}
