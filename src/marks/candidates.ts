// A candidate is a range of the page's text that could be a mark's.
import search, { type Match } from 'approx-string-match';
import type { TextRange } from './types.ts';

export interface TextInContext {
  exact: string;
  before: string;
  after: string;
}

/** The `errors` of a match are its edit distance from the marked text. */
export interface Candidate extends Match {
  /** How well the context matches the mark's: the sum of a value from 0 to 1 for each side. */
  fit: number;
}

/** An anchor stores this many characters from each side of the marked text. */
export const CONTEXT_LENGTH = 48;
/** The context is compared at each of these lengths, so that an edit further away counts for less. */
const FIT_LENGTHS = [12, 24, CONTEXT_LENGTH];
/** The largest share of the marked text that an edit may have changed. */
const MAX_CHANGE = 0.35;
/** Unrelated text differs by more than this share. */
const UNRELATED = 0.5;
/** Only this many candidates are rated, since rating one takes several fuzzy searches. */
const MAX_CANDIDATES = 12;
/** A seed is a short part of the marked text that is searched for exactly. The lengths are in characters. */
const SEEDS = { count: 12, shortest: 3, longest: 10, maxMatches: 100 };
/** This many characters of context locate the new start or end of edited text. */
const EDGE_LENGTH = 8;
/** An edge of a match counts as unedited if this many of its characters are unchanged. */
const SAME_EDGE = 3;

/** Returns the start of each occurrence of `part`. */
export function occurrences(text: string, part: string, limit = Infinity): number[] {
  const starts: number[] = [];
  for (let at = text.indexOf(part); at >= 0 && starts.length < limit; at = text.indexOf(part, at + 1)) starts.push(at);
  return starts;
}

/** Returns the exact matches that have the longest unchanged context. */
export function exactCandidates(text: string, target: TextInContext, starts: number[]): Candidate[] {
  const { exact, before, after } = target;
  const agreement = (start: number): number => {
    let [left, right] = [0, 0];
    while (left < before.length && text[start - left - 1] === before[before.length - left - 1]) left++;
    while (right < after.length && text[start + exact.length + right] === after[right]) right++;
    return left + right;
  };
  return starts
    .map((start) => ({ start, agreement: agreement(start) }))
    .sort((one, other) => other.agreement - one.agreement)
    .slice(0, MAX_CANDIDATES)
    .map(({ start }) => candidateAt(text, target, { start, end: start + exact.length, errors: 0 }));
}

/** A fuzzy search of the whole page for each mark would be slow, so it runs only near an intact part of the text. */
export function editedCandidates(text: string, target: TextInContext): Candidate[] {
  const slack = toleratedErrors(target.exact);
  return likelyStarts(text, target, slack).flatMap((start) =>
    closestIn(text, target, { start: Math.max(0, start - slack), end: start + target.exact.length + slack }),
  );
}

/** Returns the best match within a text range, if it is close enough. */
export function closestIn(text: string, target: TextInContext, { start, end }: TextRange): Candidate[] {
  return search(text.slice(start, end), target.exact, toleratedErrors(target.exact))
    .slice(-1)
    .map((match) => {
      const found = { ...match, start: start + match.start, end: start + match.end };
      return candidateAt(text, target, withEdges(text, target, found));
    });
}

function toleratedErrors(exact: string): number {
  return Math.floor(exact.length * MAX_CHANGE);
}

/** Each seed that is found votes for a start. Votes within `slack` of one another count for the same start. */
function likelyStarts(text: string, { exact, before, after }: TextInContext, slack: number): number[] {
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
    .flatMap(([seed, offset]) => (seed ? occurrences(text, seed, SEEDS.maxMatches).map((at) => at - offset) : []))
    .sort((one, other) => one - other);
  const groups: number[][] = [];
  for (const vote of votes) {
    const group = groups.at(-1);
    if (group && vote - (group[0] as number) <= slack) group.push(vote);
    else groups.push([vote]);
  }
  return groups
    .sort((one, other) => other.length - one.length)
    .slice(0, MAX_CANDIDATES)
    .map((group) => group[group.length >> 1] as number);
}

/** If the first or last word was edited, a match can stop anywhere in it, so the context decides the edge. */
function withEdges(text: string, { exact, before, after }: TextInContext, { start, end, errors }: Match): Match {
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
  return { start: chosen.start - splitsPair(chosen.start), end: chosen.end + splitsPair(chosen.end), errors };
}

export function candidateAt(text: string, { before, after }: TextInContext, { start, end, errors }: Match): Candidate {
  let fit = 0;
  for (const length of FIT_LENGTHS) {
    const reach = Math.ceil(length * (1 + UNRELATED));
    // `\0` stands for the marked text, which keeps the context from matching at a distance.
    fit += contextSimilarity(`${text.slice(Math.max(0, start - reach), start)}\0`, `${before.slice(-length)}\0`);
    fit += contextSimilarity(`\0${text.slice(end, end + reach)}`, `\0${after.slice(0, length)}`);
  }
  return { start, end, errors, fit: fit / FIT_LENGTHS.length };
}

function contextSimilarity(found: string, sought: string): number {
  // The marked text was at the page's edge, so this side has no context.
  if (sought.length === 1) return Number(found === sought);
  const limit = sought.length * UNRELATED;
  return 1 - (search(found, sought, Math.floor(limit))[0]?.errors ?? limit) / limit;
}
