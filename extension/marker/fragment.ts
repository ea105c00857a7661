// Makes the text fragment of a link to a mark. Browsers disagree on white space, formulas and the words of Chinese, so
// each term of it is a run of whole words with single spaces between them, which all of them find.
import { pageTextOf } from '../../src/marks/page-text.ts';
import type { TextRange } from '../../src/marks/types.ts';
import { oncePerSnapshot } from '../../src/snapshot/memo.ts';
import { isText, type Snapshot } from '../../src/snapshot/types.ts';
import { type Word, wordsAround } from './link-words.ts';

/** The four parts of a text fragment. Only `start` is never empty. */
type Terms = Record<'prefix' | 'start' | 'end' | 'suffix', Word[]>;
/** Toward the end of the page, or toward its start. */
type Step = 1 | -1;

/** A passage up to this many characters long is one term. A longer one is named by its two ends. */
const LONGEST_WHOLE = 80;
/** An end has at least so many characters, so that a similar passage is unlikely to take its place later. */
const SHORTEST_END = 16;
const MOST_CONTEXT_WORDS = 12;
/** Each try searches the page, so only so many lines near a passage are tried as its start. */
const MOST_OTHER_STARTS = 12;

/** The page's text without case and accents, as browsers compare it, with every position as it was. */
const foldedTextOf = oncePerSnapshot((snapshot) => ({
  text: pageTextOf(snapshot)
    .text.replace(/[\xa0-\u2e7f\uff00-\uffef]/g, (character) => character.normalize('NFKD').charAt(0))
    .toLowerCase(),
}));

/** What follows `:~:text=` in a link to the text range. Empty on a page with no text. */
export function fragmentOf(snapshot: Snapshot, textRange: TextRange): string {
  const target = textFor(snapshot, textRange);
  if (!target) return '';
  const words = wordsAround(pageTextOf(snapshot), target);
  const first = words.findIndex(({ end }) => end > target.start);
  const last = words.findLastIndex(({ start }) => start < target.end);
  if (first < 0 || last < first) return '';
  const { text } = foldedTextOf(snapshot);
  const own = termsFor(text, words, first, last);
  if (leadsThere(text, own)) return write(own);

  // In code a line often stands many times, so the link starts at the nearest line that tells the place apart.
  const lineStarts = [...words.keys()].filter((place) => !continuesTerm(words[place]));
  lineStarts.sort((one, other) => Math.abs(one - first) - Math.abs(other - first));
  for (const place of lineStarts.slice(0, MOST_OTHER_STARTS)) {
    const lineEnd = place + runFrom(words, place, 1, words.length).length - 1;
    const terms = termsFor(text, words, place, Math.max(last, lineEnd));
    if (leadsThere(text, terms)) return write(terms);
  }
  return write(own);
}

/** A link cannot point at a picture or a formula, so it points at the text beside it. */
function textFor(snapshot: Snapshot, textRange: TextRange): TextRange | undefined {
  const texts = pageTextOf(snapshot).leaves.filter(({ node }) => isText(node));
  const first = texts.find(({ end }) => end > textRange.start) ?? texts.at(-1);
  return first && first.start < textRange.end && first.end > textRange.start ? textRange : first;
}

function termsFor(text: string, words: Word[], first: number, last: number): Terms {
  const tells = (term: Word[], from = 0): boolean => lengthOf(term) >= SHORTEST_END && isFirstMatch(text, term, from);
  const opening = runFrom(words, first, 1, last);
  const isWhole = opening.length === last - first + 1 && lengthOf(opening) <= LONGEST_WHOLE;
  const start = isWhole ? opening : shortest(opening, 1, tells);
  const end = shortest(runFrom(words, last, -1, first + start.length), -1, (term) => tells(term, spanOf(start).end));
  const terms: Terms = { prefix: [], start, end, suffix: [] };
  if (!leadsThere(text, terms))
    terms.prefix = shortest(contextFrom(words, first - 1, -1), -1, (prefix) => tells(prefix.concat(start)));
  if (!leadsThere(text, terms) && end.length === 0)
    terms.suffix = shortest(contextFrom(words, last + 1, 1), 1, (suffix) => leadsThere(text, { ...terms, suffix }));
  return terms;
}

/** A browser takes the first place where the start stands in its context. */
function leadsThere(text: string, { prefix, start, suffix }: Terms): boolean {
  return isFirstMatch(text, [...prefix, ...start, ...suffix], 0);
}

function isFirstMatch(text: string, words: Word[], from: number): boolean {
  const { start, end } = spanOf(words);
  return text.indexOf(text.slice(start, end), from) === start;
}

function continuesTerm(word: Word | undefined): boolean {
  return word?.joint === 'space' || word?.joint === 'none';
}

/** The words from one place toward `limit` that can be one term, in page order. */
function runFrom(words: Word[], from: number, step: Step, limit: number): Word[] {
  const run: Word[] = [];
  for (let place = from; words[place] && (limit - place) * step >= 0; place += step) {
    if (run.length > 0 && !continuesTerm(words[step > 0 ? place : place + 1])) break;
    run.push(words[place] as Word);
  }
  return step > 0 ? run : run.reverse();
}

function contextFrom(words: Word[], place: number, step: Step): Word[] {
  const isApart = words[step > 0 ? place : place + 1]?.joint === 'apart';
  return isApart ? [] : runFrom(words, place, step, place + step * MOST_CONTEXT_WORDS);
}

/** The fewest words from the start of the run, or with a `step` of -1 from its end, that will do. Else all of it. */
function shortest(run: Word[], step: Step, willDo: (term: Word[]) => boolean): Word[] {
  for (let count = 1; count < run.length; count += Math.ceil(count / 4)) {
    const term = step > 0 ? run.slice(0, count) : run.slice(-count);
    if (willDo(term)) return term;
  }
  return run;
}

function spanOf(term: Word[]): TextRange {
  return { start: term[0]?.start ?? 0, end: term.at(-1)?.end ?? 0 };
}

function lengthOf(term: Word[]): number {
  const { start, end } = spanOf(term);
  return end - start;
}

function write(terms: Terms): string {
  const [prefix, start, end, suffix] = [terms.prefix, terms.start, terms.end, terms.suffix].map((term) =>
    encode(term.map(({ text, joint }, place) => (place > 0 && joint === 'space' ? ` ${text}` : text)).join('')),
  );
  return [prefix && `${prefix}-`, start, end, suffix && `-${suffix}`].filter(Boolean).join(',');
}

/** Letters of any script stay as they are, which keeps a Chinese link short and readable. */
function encode(term: string): string {
  const escaped = (byte: number): string => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
  return term.replace(/[^\p{L}\p{N}\p{M}.]/gu, (sign) => Array.from(new TextEncoder().encode(sign), escaped).join(''));
}
