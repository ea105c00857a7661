// Text is read with regular expressions, not loops: a clip is over before the script engine has optimised a loop.
import { CJK, weightedLength } from '../../lexicon/characters.ts';

/** The start of a text tells its nature, so no more of it is read. */
export const SAMPLE_LENGTH = 140;
const WORD = new RegExp(String.raw`[a-z\d\xc0-\u1fff]+|[${CJK}]+`, 'g');

export interface TextFacts {
  /** The weighted length, in letters. */
  length: number;
  /** The first words. Where words have no spaces between them, each pair of characters stands for one. */
  words: string[];
  digitShare: number;
  capitalShare: number;
}

export function readText(text: string): TextFacts {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const size = sample.length || 1;
  const length = weightedLength(text);
  return {
    length,
    words: wordsIn(sample, length > text.length),
    digitShare: sample.replace(/\D+/g, '').length / size,
    capitalShare: sample.replace(/[^A-Z]+/g, '').length / size,
  };
}

export function wordsIn(text: string, hasIdeographs = weightedLength(text) > text.length): string[] {
  const runs: string[] = text.toLowerCase().match(WORD) ?? [];
  return hasIdeographs ? pairIdeographs(runs) : runs;
}

function pairIdeographs(runs: string[]): string[] {
  const words: string[] = [];
  for (const run of runs) {
    if (run < '\u3040' || run.length === 1) words.push(run);
    else for (let at = 2; at <= run.length; at++) words.push(run.slice(at - 2, at));
  }
  return words;
}

export function countIn(words: string[], set: ReadonlySet<string>): number {
  let found = 0;
  for (let at = 0; at < words.length; at++) if (set.has(words[at] as string)) found++;
  return found;
}
