// Text is read with regular expressions, not loops: a clip is over before the script engine has optimised a loop.

/** The start of a text tells its nature, so no more is read. */
const SAMPLE_LENGTH = 140;
const NAME_LENGTH = 200;
/** An ideograph says about as much as this many letters. */
const IDEOGRAPH_LENGTH = 3;
const STEM = /(?<![a-z])[a-z]{2,7}/g;
const WORD = /[a-z\d\xc0-\u1fff]+|[\u3040-\ud7af]+/g;
const IDEOGRAPHS = /[\u3040-\ud7af]+/g;

export interface TextFacts {
  /** In letters, with an ideograph counting for several. */
  length: number;
  /** Its first words. Where words have no spaces between them, each pair of characters stands for one. */
  words: string[];
  digitShare: number;
  capitalShare: number;
}

export function readText(text: string): TextFacts {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const size = sample.length || 1;
  const words: string[] = sample.toLowerCase().match(WORD) ?? [];
  const ideographs = sample.length - sample.replace(IDEOGRAPHS, '').length;
  return {
    length: Math.round(text.length * (1 + ((IDEOGRAPH_LENGTH - 1) * ideographs) / size)),
    words: ideographs > 0 ? pairIdeographs(words) : words,
    digitShare: sample.replace(/\D+/g, '').length / size,
    capitalShare: sample.replace(/[^A-Z]+/g, '').length / size,
  };
}

function pairIdeographs(runs: string[]): string[] {
  const words: string[] = [];
  for (const run of runs) {
    if (run < '\u3040' || run.length === 1) words.push(run);
    else for (let at = 2; at <= run.length; at++) words.push(run.slice(at - 2, at));
  }
  return words;
}

/** The words of a class name, id or URL, cut to their stems, so that `commentlist` meets `comments`. */
export function nameWords(name: string): string[] {
  const spaced = name.slice(0, NAME_LENGTH).replace(/([a-z])([A-Z])/g, '$1 $2');
  return spaced.toLowerCase().match(STEM) ?? [];
}

export function endsSentence(text: string): boolean {
  return /[.!?:。！？：]["”」]?$/.test(text.slice(-2));
}

export function countIn(words: string[], set: ReadonlySet<string>): number {
  let found = 0;
  for (let at = 0; at < words.length; at++) if (set.has(words[at] as string)) found++;
  return found;
}
