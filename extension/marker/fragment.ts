// Makes the text fragment of a link to a mark. Browsers disagree on white space, formulas and the words of Chinese, so
// each term of it is a run of whole words with single spaces between them, which both find.
import { pageTextOf } from '../../src/marks/page-text.ts';
import type { Stretch } from '../../src/marks/types.ts';
import { oncePerSnapshot } from '../../src/snapshot/memo.ts';
import { isText, type Snapshot } from '../../src/snapshot/types.ts';
import { type Word, wordsAround } from './link-words.ts';

/** A passage up to this many characters long is one term. A longer one is named by its two ends. */
const LONGEST_WHOLE = 80;
/** An end has at least so many characters, so that a similar passage is unlikely to take its place later. */
const SHORTEST_END = 16;
const MOST_CONTEXT_WORDS = 12;

/** As browsers compare it, with every position as it was. */
const foldedTextOf = oncePerSnapshot((snapshot) => ({
  text: pageTextOf(snapshot)
    .text.replace(/[\xa0-\u2e7f\uff00-\uffef]/g, (character) => character.normalize('NFKD').charAt(0))
    .toLowerCase(),
}));

/** What follows `:~:text=` in a link to the stretch. Empty on a page with no text. */
export function fragmentOf(snapshot: Snapshot, stretch: Stretch): string {
  const target = textFor(snapshot, stretch);
  const words = target ? wordsAround(pageTextOf(snapshot), target) : [];
  const first = words.findIndex(({ end }) => end > (target?.start ?? 0));
  const last = words.findLastIndex(({ start }) => start < (target?.end ?? 0));
  if (first < 0 || last < first) return '';
  const { text } = foldedTextOf(snapshot);
  /** A browser takes the first place that it finds. */
  const isFirstPlace = (term: Word[], from = 0): boolean => {
    const { start, end } = spanOf(term);
    return text.indexOf(text.slice(start, end), from) === start;
  };

  const opening = runFrom(words, first, 1, last);
  const isWhole = opening.length === last - first + 1 && lengthOf(opening) <= LONGEST_WHOLE;
  const start = isWhole
    ? opening
    : shortest(opening, 1, (term) => lengthOf(term) >= SHORTEST_END && isFirstPlace(term));
  const closing = runFrom(words, last, -1, first + start.length);
  const end = shortest(closing, -1, (term) => lengthOf(term) >= SHORTEST_END && isFirstPlace(term, spanOf(start).end));
  if (isFirstPlace(start)) return write([], start, end, []);

  const contextAt = (place: number, step: 1 | -1): Word[] =>
    words[step > 0 ? place : place + 1]?.joint === 'apart'
      ? []
      : runFrom(words, place, step, place + step * MOST_CONTEXT_WORDS);
  const prefix = shortest(contextAt(first - 1, -1), -1, (term) => isFirstPlace([...term, ...start]));
  if (end.length > 0 || isFirstPlace([...prefix, ...start])) return write(prefix, start, end, []);
  return write(
    prefix,
    start,
    [],
    shortest(contextAt(last + 1, 1), 1, (term) => isFirstPlace([...prefix, ...start, ...term])),
  );
}

/** A link cannot point at a picture or a formula, so it points at the text beside it. */
function textFor(snapshot: Snapshot, stretch: Stretch): Stretch | undefined {
  const texts = pageTextOf(snapshot).leaves.filter(({ node }) => isText(node));
  const first = texts.find(({ end }) => end > stretch.start) ?? texts.at(-1);
  return first && first.start < stretch.end && first.end > stretch.start ? stretch : first;
}

/** The words from one place toward `limit` that can be one term, in page order. */
function runFrom(words: Word[], from: number, step: 1 | -1, limit: number): Word[] {
  const run: Word[] = [];
  for (let place = from; words[place] && (limit - place) * step >= 0; place += step) {
    const joint = words[step > 0 ? place : place + 1]?.joint;
    if (run.length > 0 && joint !== 'space' && joint !== 'none') break;
    run.push(words[place] as Word);
  }
  return step > 0 ? run : run.reverse();
}

/** The fewest words from the start of the run, or with a `step` of -1 from its end, that will do. Else all of it. */
function shortest(run: Word[], step: 1 | -1, willDo: (term: Word[]) => boolean): Word[] {
  for (let count = 1; count < run.length; count += Math.ceil(count / 4)) {
    const term = step > 0 ? run.slice(0, count) : run.slice(-count);
    if (willDo(term)) return term;
  }
  return run;
}

function spanOf(term: Word[]): Stretch {
  return { start: term[0]?.start ?? 0, end: term.at(-1)?.end ?? 0 };
}

function lengthOf(term: Word[]): number {
  const { start, end } = spanOf(term);
  return end - start;
}

function write(...terms: [prefix: Word[], start: Word[], end: Word[], suffix: Word[]]): string {
  const [prefix, start, end, suffix] = terms.map((term) =>
    encode(term.map(({ text, joint }, place) => (place > 0 && joint === 'space' ? ` ${text}` : text)).join('')),
  );
  return [prefix && `${prefix}-`, start, end, suffix && `-${suffix}`].filter(Boolean).join(',');
}

/** Letters of any script stay as they are, which keeps a Chinese link short and readable. */
function encode(term: string): string {
  const escaped = (byte: number): string => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
  return term.replace(/[^\p{L}\p{N}\p{M}.]/gu, (sign) => Array.from(new TextEncoder().encode(sign), escaped).join(''));
}
