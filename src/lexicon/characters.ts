import { unicodePattern } from './pattern.ts';

/** Chinese, Japanese and Korean characters, as the inside of a character class. */
export const CJK = '\u3040-\u9fff\uac00-\ud7af';
/** The scripts in which each character counts as a word, as the inside of a class in a pattern with the `u` flag. */
export const ONE_CHARACTER_WORDS = '\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}ー';
const CJK_RUNS = new RegExp(`[${CJK}]+`, 'g');
/** One Chinese, Japanese or Korean character says about as much as this many letters. */
export const CJK_WEIGHT = 3;

/** The length of a text in letters, so that one limit serves every script. */
export function weightedLength(text: string): number {
  return CJK_WEIGHT * text.length - (CJK_WEIGHT - 1) * text.replace(CJK_RUNS, '').length;
}

/** Matches the end of a sentence, with the quotation mark or bracket that may close it. */
export const SENTENCE_END = /[.!?…。！？]["”’」』)）]?\s*$/;
/** Running text has some of this punctuation, and labels seldom do. */
export const PROSE_PUNCTUATION = /[,.;!?，。、；！？،؟।]/;
/** Bullets that authors type or that styles draw, as the inside of a character class. */
export const BULLETS = '•●○◦▪■‣⁃∙·';
/** Parts a page's title from the site's name. Chinese titles have no spaces around their separators. */
export const TITLE_SEPARATOR =
  /\s(?:[-–—·•»«›>/~]|::|--)\s|\s?[|｜]\s?|(?<=[\u3000-\uffef]) ?[-_]+ ?|[-_]+(?=[\u3000-\uffef])/g;

export const LETTER_OR_DIGIT = unicodePattern`[\p{L}\p{N}]`;
