// The places in a page's text that could be a mark's.
import search from 'approx-string-match';
import type { TextRange } from './types.ts';

export interface Words {
  exact: string;
  before: string;
  after: string;
}

export interface Candidate extends TextRange {
  /** By how many characters it differs from the words. */
  errors: number;
  /** How like the words' surroundings its own are: from 0 to 1 for each side, added up. */
  fit: number;
}

export const CONTEXT_LENGTH = 48;

/** The nearest words count again, since an edit further off says little against a place. */
const FIT_LENGTHS = [12, 24, CONTEXT_LENGTH];
/** The share of a passage that an edit may have changed. */
const MOST_CHANGED = 0.35;
/** Unrelated text differs by more than this share. */
const UNRELATED = 0.5;
const MOST_CANDIDATES = 12;
const SEEDS = { count: 12, shortest: 3, longest: 10, mostHits: 100 };
/** So many characters of the surroundings tell where an edited passage now starts or ends. */
const EDGE_LENGTH = 8;
const SAME_EDGE = 3;

/** Where `part` starts, each time that it occurs. */
export function occurrences(text: string, part: string, most = Infinity): number[] {
  const starts: number[] = [];
  for (let at = text.indexOf(part); at >= 0 && starts.length < most; at = text.indexOf(part, at + 1)) starts.push(at);
  return starts;
}

/** Of the places that have the very words, those whose surroundings start off best. */
export function exactCandidates(text: string, words: Words, starts: number[]): Candidate[] {
  const { exact, before, after } = words;
  const agreement = (start: number): number => {
    let [left, right] = [0, 0];
    while (left < before.length && text[start - left - 1] === before[before.length - left - 1]) left++;
    while (right < after.length && text[start + exact.length + right] === after[right]) right++;
    return left + right;
  };
  return starts
    .map((start) => ({ start, agreement: agreement(start) }))
    .sort((one, other) => other.agreement - one.agreement)
    .slice(0, MOST_CANDIDATES)
    .map(({ start }) => candidateAt(text, words, { start, end: start + exact.length }, 0));
}

/** Searching a whole page for each mark would be slow, so only the places are searched that have a part of it intact. */
export function editedCandidates(text: string, words: Words): Candidate[] {
  const slack = toleratedErrors(words.exact);
  return likelyStarts(text, words, slack).flatMap((start) =>
    closestIn(text, words, { start: Math.max(0, start - slack), end: start + words.exact.length + slack }),
  );
}

/** The best match within a text range, if it is close enough. */
export function closestIn(text: string, words: Words, { start, end }: TextRange): Candidate[] {
  return search(text.slice(start, end), words.exact, toleratedErrors(words.exact))
    .slice(-1)
    .map((match) => {
      const found = { start: start + match.start, end: start + match.end };
      return candidateAt(text, words, withEdges(text, words, found, match.errors), match.errors);
    });
}

function toleratedErrors(exact: string): number {
  return Math.floor(exact.length * MOST_CHANGED);
}

/** Each intact part votes for a start. Votes within `slack` of one another are for the same. */
function likelyStarts(text: string, { exact, before, after }: Words, slack: number): number[] {
  const length = Math.min(SEEDS.longest, Math.max(SEEDS.shortest, exact.length >> 3));
  const step = Math.max(length, Math.floor(exact.length / SEEDS.count));
  const edge = before.slice(-EDGE_LENGTH);
  const seeds: [string, number][] = [
    [edge, -edge.length],
    [after.slice(0, EDGE_LENGTH), exact.length],
  ];
  for (let offset = 0; offset + length <= exact.length; offset += step)
    seeds.push([exact.slice(offset, offset + length), offset]);
  const votes = seeds
    .flatMap(([seed, offset]) => (seed ? occurrences(text, seed, SEEDS.mostHits).map((at) => at - offset) : []))
    .sort((one, other) => one - other);
  const groups: number[][] = [];
  for (const vote of votes) {
    const group = groups.at(-1);
    if (group && vote - (group[0] as number) <= slack) group.push(vote);
    else groups.push([vote]);
  }
  return groups
    .sort((one, other) => other.length - one.length)
    .slice(0, MOST_CANDIDATES)
    .map((group) => group[group.length >> 1] as number);
}

/** Where the first or last word was edited, a match stops anywhere within it. The surroundings know better. */
function withEdges(
  text: string,
  { exact, before, after }: Words,
  { start, end }: TextRange,
  errors: number,
): TextRange {
  const near = (part: string, position: number): number | undefined => {
    const from = Math.max(0, position - errors - EDGE_LENGTH);
    const at = text.slice(from, position + errors + EDGE_LENGTH + part.length).indexOf(part);
    return at < 0 || !part ? undefined : from + at;
  };
  const edge = before.slice(-EDGE_LENGTH);
  const edgeAt = text.startsWith(exact.slice(0, SAME_EDGE), start) ? undefined : near(edge, start - edge.length);
  const afterAt = text.endsWith(exact.slice(-SAME_EDGE), end) ? undefined : near(after.slice(0, EDGE_LENGTH), end);
  const snapped = { start: edgeAt === undefined ? start : edgeAt + edge.length, end: afterAt ?? end };
  const chosen = snapped.start < snapped.end ? snapped : { start, end };
  const splitsPair = (at: number): number => Number((text.codePointAt(at - 1) ?? 0) > 0xffff);
  return { start: chosen.start - splitsPair(chosen.start), end: chosen.end + splitsPair(chosen.end) };
}

export function candidateAt(
  text: string,
  { before, after }: Words,
  { start, end }: TextRange,
  errors: number,
): Candidate {
  let fit = 0;
  for (const length of FIT_LENGTHS) {
    const reach = Math.ceil(length * (1 + UNRELATED));
    // The sign for the passage keeps the surroundings from matching at a distance.
    fit += likeness(`${text.slice(Math.max(0, start - reach), start)}\0`, `${before.slice(-length)}\0`);
    fit += likeness(`\0${text.slice(end, end + reach)}`, `\0${after.slice(0, length)}`);
  }
  return { start, end, errors, fit: fit / FIT_LENGTHS.length };
}

function likeness(found: string, sought: string): number {
  // The passage stood at the page's edge.
  if (sought.length === 1) return Number(found === sought);
  const most = sought.length * UNRELATED;
  return 1 - (search(found, sought, Math.floor(most))[0]?.errors ?? most) / most;
}
