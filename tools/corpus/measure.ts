import MarkdownIt from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import type { CorpusPage } from './corpus.ts';

export interface Accuracy {
  precision: number;
  recall: number;
  f1: number;
}

export const NGRAM_LENGTH = 4;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;
const parser = new MarkdownIt({ html: true }).use(footnotes);
// The parser would write a `file:` link or a drawing's `data:` address out as text.
parser.validateLink = () => true;

/** A Chinese or Japanese character counts as a word. */
export function wordsOf(text: string): string[] {
  return text.replace(UNSPACED, ' $& ').match(/[\p{L}\p{N}_]+/gu) ?? [];
}

/** A text in lower case, without spaces and punctuation. */
export function lettersOf(text: string): string {
  return wordsOf(text.toLowerCase()).join('');
}

export function ngramsOf(words: string[]): string[] {
  const starts = words.slice(0, Math.max(1, words.length - NGRAM_LENGTH + 1));
  return starts.map((_, start) => words.slice(start, start + NGRAM_LENGTH).join(' '));
}

/** The text that a reader sees once the Markdown is rendered. */
export function renderedText(markdown: string): string {
  const text = parser
    .render(markdown)
    .replace(/<\/?(?:a|b|i|em|strong|code|s|del|sub|sup|span|mark|u|ins|kbd)\b[^>]*>/g, '')
    .replace(/<[^>]*>/g, ' ');
  return parser.utils.unescapeAll(text.replaceAll('\\', ' '));
}

/** Each set is scored in its authors' unit: lower-case words for `mixed`, runs of four words for the rest. */
export function accuracyOf(text: string, page: CorpusPage): Accuracy {
  const unitsOf = (of: string): string[] => (page.set === 'mixed' ? wordsOf(of.toLowerCase()) : ngramsOf(wordsOf(of)));
  return overlapOf(unitsOf(text), unitsOf(page.text));
}

export function overlapOf(found: string[], wanted: string[]): Accuracy {
  if (found.length + wanted.length === 0) return { precision: 1, recall: 1, f1: 1 };
  const foundCounts = tally(found);
  let shared = 0;
  for (const [unit, count] of tally(wanted)) shared += Math.min(count, foundCounts.get(unit) ?? 0);
  return {
    precision: shared / (found.length || 1),
    recall: shared / (wanted.length || 1),
    f1: (2 * shared) / (found.length + wanted.length),
  };
}

export function tally(units: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const unit of units) counts.set(unit, (counts.get(unit) ?? 0) + 1);
  return counts;
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;
}

/** The contestants in their order for one round, so that each goes first as often. */
export function inTurn<T>(contestants: readonly T[], round: number): T[] {
  const first = round % contestants.length;
  return [...contestants.slice(first), ...contestants.slice(0, first)];
}
