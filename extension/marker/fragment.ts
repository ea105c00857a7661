// Builds the text fragment (`#:~:text=`) of a link to a mark. Browsers disagree on white space, formulas and Chinese
// words, so each term is a run of whole words with single spaces, which all of them find.
import { pageTextOf } from '../../src/marks/page-text.ts';
import type { TextRange } from '../../src/marks/types.ts';
import { isText, oncePerSnapshot, type Snapshot } from '../../src/snapshot/types.ts';
import { type Word, wordsAround } from './link-words.ts';

/** The four parts of a text fragment. Only `start` is never empty. */
type Terms = Record<'prefix' | 'start' | 'end' | 'suffix', Word[]>;
/** 1 goes toward the end of the page, and -1 toward its start. */
type Step = 1 | -1;

/** A passage up to this many characters long is one term. A longer one is named by its two ends. */
const MAX_SINGLE_TERM_LENGTH = 80;
/** A start or end term has at least this many characters, so that a similar passage is unlikely to match it. */
const MIN_TERM_LENGTH = 16;
const MAX_CONTEXT_WORDS = 12;
/** Each try searches the whole page, so only this many nearby lines are tried as another start. */
const MAX_OTHER_STARTS = 12;

/** Removes case and accents from the page's text, as browsers do to match a fragment. Offsets stay the same. */
const foldedTextOf = oncePerSnapshot((snapshot) => ({
  text: pageTextOf(snapshot)
    .text.replace(/[\xa0-\u2e7f\uff00-\uffef]/g, (character) => character.normalize('NFKD').charAt(0))
    .toLowerCase(),
}));

/** Returns the part of a link that follows `:~:text=`, or '' on a page with no text. */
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

  // Lines of code often repeat, so the link starts at the nearest line that is unique.
  const lineStarts = [...words.keys()].filter((index) => !continuesTerm(words[index]));
  lineStarts.sort((one, other) => Math.abs(one - first) - Math.abs(other - first));
  for (const index of lineStarts.slice(0, MAX_OTHER_STARTS)) {
    const lineEnd = index + runFrom(words, index, 1, words.length).length - 1;
    const terms = termsFor(text, words, index, Math.max(last, lineEnd));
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
  const isDistinctive = (term: Word[], from = 0): boolean =>
    lengthOf(term) >= MIN_TERM_LENGTH && isFirstMatch(text, term, from);
  const opening = runFrom(words, first, 1, last);
  const isWhole = opening.length === last - first + 1 && lengthOf(opening) <= MAX_SINGLE_TERM_LENGTH;
  const start = isWhole ? opening : shortest(opening, 1, isDistinctive);
  const end = shortest(runFrom(words, last, -1, first + start.length), -1, (term) =>
    isDistinctive(term, spanOf(start).end),
  );
  const terms: Terms = { prefix: [], start, end, suffix: [] };
  if (!leadsThere(text, terms))
    terms.prefix = shortest(contextFrom(words, first - 1, -1), -1, (prefix) => isDistinctive(prefix.concat(start)));
  if (!leadsThere(text, terms) && end.length === 0)
    terms.suffix = shortest(contextFrom(words, last + 1, 1), 1, (suffix) => leadsThere(text, { ...terms, suffix }));
  return terms;
}

/** Checks that a browser would land here: it takes the first match of the prefix, start and suffix together. */
function leadsThere(text: string, { prefix, start, suffix }: Terms): boolean {
  return isFirstMatch(text, [...prefix, ...start, ...suffix], 0);
}

function isFirstMatch(text: string, words: Word[], from: number): boolean {
  const { start, end } = spanOf(words);
  return text.indexOf(text.slice(start, end), from) === start;
}

function continuesTerm(word: Word | undefined): boolean {
  return word?.separator === 'space' || word?.separator === 'none';
}

/** Returns the words between `from` and `limit` that can form one term, in page order. */
function runFrom(words: Word[], from: number, step: Step, limit: number): Word[] {
  const run: Word[] = [];
  for (let index = from; words[index] && (limit - index) * step >= 0; index += step) {
    if (run.length > 0 && !continuesTerm(words[step > 0 ? index : index + 1])) break;
    run.push(words[index] as Word);
  }
  return step > 0 ? run : run.reverse();
}

function contextFrom(words: Word[], index: number, step: Step): Word[] {
  const isApart = words[step > 0 ? index : index + 1]?.separator === 'apart';
  return isApart ? [] : runFrom(words, index, step, index + step * MAX_CONTEXT_WORDS);
}

/** Returns a short start of the run (its end, if `step` is -1) that is enough, or else the whole run. */
function shortest(run: Word[], step: Step, isEnough: (term: Word[]) => boolean): Word[] {
  for (let count = 1; count < run.length; count += Math.ceil(count / 4)) {
    const term = step > 0 ? run.slice(0, count) : run.slice(-count);
    if (isEnough(term)) return term;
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
    encode(term.map(({ text, separator }, index) => (index > 0 && separator === 'space' ? ` ${text}` : text)).join('')),
  );
  return [prefix && `${prefix}-`, start, end, suffix && `-${suffix}`].filter(Boolean).join(',');
}

/** Letters of any script stay as they are, which keeps a Chinese link short and readable. */
function encode(term: string): string {
  const escaped = (byte: number): string => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
  return term.replace(/[^\p{L}\p{N}\p{M}.]/gu, (character) =>
    Array.from(new TextEncoder().encode(character), escaped).join(''),
  );
}
