// Measures a note against labels that name lines, phrases or prices, where F1 would hardly notice one of them missing.
import type { CorpusPage } from './corpus.ts';
import { lettersOf, ngramsOf, overlapOf, wordsOf } from './measure.ts';

/** The text that a page shows, and that of its captions. */
export interface Shown {
  text: string;
  captions: string;
}

/** A figure is missing where the page's labels do not give it. */
export interface Figures {
  whole?: number;
  ready?: number;
  priced?: number;
  /** The note's length over the page's. */
  shareOfPage: number;
  /** The labelled lines that the note lacks, and the labelled noise that it has. */
  lost: string[];
  noise: string[];
  found: number;
}

/** A note is ready if it is whole and this share of it is true text or captions. */
const MIN_PRECISION = 0.9;
/** A footnote's mark or a converted unit changes a line, so it is enough that half of its runs of words are there. */
const RUN_LENGTH = 3;

function hasLine(letters: string, line: string): boolean {
  const words = wordsOf(line.toLowerCase());
  const starts = Math.max(1, words.length - RUN_LENGTH + 1);
  let found = 0;
  for (let at = 0; at < starts; at++) found += Number(letters.includes(words.slice(at, at + RUN_LENGTH).join('')));
  return 2 * found >= starts;
}

/** Shops group the digits of a price in many ways, and may set the cents apart or leave out their zeros. */
function hasPrice(text: string, price: string): boolean {
  const [whole = '', fraction = ''] = price.split('.');
  const cents = fraction.replace(/0+$/, '');
  const digits = whole.replace(/\B/g, "[\\s.,']?") + (cents && `\\D{0,3}${cents}0?`);
  return new RegExp(`(?<!\\d)${digits}(?!\\d)`).test(text);
}

/** Returns nothing for a page that needs its scripts to show what its labels name. */
export function figuresOf(page: CorpusPage, shown: Shown, title: string, note: string): Figures | undefined {
  const { lines = [], noise, prices, text } = page;
  const [pageLetters, noteLetters] = [lettersOf(shown.text), lettersOf(`${title} ${note}`)];
  const visible = lines.filter((line) => lettersOf(line) && pageLetters.includes(lettersOf(line)));
  if (2 * visible.length < lines.length || prices?.every((price) => !hasPrice(shown.text, price))) return undefined;
  const lost = visible.filter((line) => !hasLine(noteLetters, line));
  const whole = visible.length > 0 ? Number(lost.length === 0) : undefined;
  const { precision } = overlapOf(ngramsOf(wordsOf(note)), ngramsOf(wordsOf(`${text}\n${shown.captions}`)));
  const body = note.replace(/\s+/g, ' ');
  return {
    whole,
    ready: text && whole !== undefined ? whole * Number(precision >= MIN_PRECISION) : undefined,
    priced: prices && Number(prices.some((price) => hasPrice(note, price))),
    shareOfPage: Math.min(1, body.length / (shown.text.length || 1)),
    lost,
    noise: noise?.filter((phrase) => body.includes(phrase)) ?? [],
    found: visible.length - lost.length,
  };
}
