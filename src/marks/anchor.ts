// Finds a mark again by its words and their surroundings. In doubt it finds nothing.
import {
  type Candidate,
  CONTEXT_LENGTH,
  candidateAt,
  closestIn,
  editedCandidates,
  exactCandidates,
  occurrences,
  type Words,
} from './candidates.ts';
import { squeeze } from './page-text.ts';
import type { Anchor, Lookalikes, Mark, TextRange } from './types.ts';

export interface Place extends TextRange {
  /** Whether neither the words nor their surroundings have changed. */
  isIntact: boolean;
}

const FULL_FIT = 2;
/** One whole side. */
const SIDE_FIT = 1;
/** The nearest words of one side, or a little of both. */
const SOME_FIT = 0.4;
/** In letters. So many words tell a passage by themselves, and fewer than `editable` must not change at all. */
const WEIGHTS = { distinctive: 30, editable: 9 };
const MOST_CHANGED_ALONE = 0.2;
/** An edit of one word can turn a lookalike that differs by no more than this share into the very words. */
const NEARLY_THE_SAME = 0.1;
/**
 * How much of the way from the best lookalike's fit to a full one a candidate must have come. A close lookalike takes
 * over one side of a mark's surroundings when the mark's own words are deleted, so then one side is not enough.
 */
const LEADS = { usual: 0.3, afterLoss: 0.6 };
const CLOSE_DISTANCE = 1000;
/** Each of these says as much as a short word. */
const DENSE = /[\u2e80-\u9fff\uac00-\ud7af\ue000-\uf8ff]/g;
const DENSE_WEIGHT = 3;
/** A mark of pictures or formulas alone. */
const STAND_INS = /^[\ue000-\uf8ff]{2,}$/;

/** `shown` is the text that is stored beside the anchor. */
export function anchorAt(text: string, { start, end }: TextRange, shown: string): Anchor {
  const exact = text.slice(start, end);
  const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
  const after = text.slice(end, end + CONTEXT_LENGTH);
  // Half a character could not be stored.
  const words = { exact, before: before.replace(/^\p{Cs}/u, ''), after: after.replace(/\p{Cs}$/u, '') };
  const lookalikes = lookalikesOf(text, words, { start, end });
  return { ...words, position: start, exact: exact === squeeze(shown) ? undefined : exact, lookalikes };
}

function lookalikesOf(text: string, words: Words, own: TextRange): Lookalikes | undefined {
  const starts = occurrences(text, words.exact);
  const twins = starts.filter((start) => start !== own.start);
  const sides = [
    { start: 0, end: own.start },
    { start: own.end, end: text.length },
  ];
  const similar = isEditable(words)
    ? apartFrom(starts, words, [
        ...sides.flatMap((side) => closestIn(text, words, side)),
        ...editedCandidates(text, words),
      ])
    : [];
  const others = [...exactCandidates(text, words, twins), ...similar];
  if (others.length === 0) return undefined;
  const distanceTo = (least: number, start: number): number => Math.min(least, Math.abs(start - own.start));
  return {
    count: starts.length,
    rank: starts.indexOf(own.start),
    errors: Math.min(words.exact.length, ...similar.map(({ errors }) => errors)),
    fit: Math.ceil(Math.max(...others.map(({ fit }) => fit)) * 100) / 100,
    distance: [...twins, ...similar.map(({ start }) => start)].reduce(distanceTo, text.length),
  };
}

export function findMark(text: string, { anchor, text: shown }: Pick<Mark, 'anchor' | 'text'>): Place | undefined {
  const words = { ...anchor, exact: anchor.exact ?? squeeze(shown) };
  const { exact, before, after, lookalikes } = words;
  if (!exact) return undefined;
  // The plain search cannot tell a twin that has the same surroundings, or all that a mark at the page's edge has of them.
  const hasTwin =
    lookalikes &&
    lookalikes.count > 1 &&
    (lookalikes.fit === FULL_FIT || Math.min(before.length, after.length) < CONTEXT_LENGTH);
  const intactAt = hasTwin ? -1 : text.indexOf(before + exact + after);
  const start = intactAt + before.length;
  if (intactAt >= 0) return { start, end: start + exact.length, isIntact: true };
  const best = bestPlace(text, words);
  return best && { start: best.start, end: best.end, isIntact: best.errors === 0 && best.fit === FULL_FIT };
}

function bestPlace(text: string, anchor: Words & Anchor): Candidate | undefined {
  const starts = occurrences(text, anchor.exact);
  const exacts = exactCandidates(text, anchor, starts);
  const bestOf = (candidates: Candidate[]): Candidate | undefined =>
    candidates
      .filter((candidate) => isCredible(candidate, anchor, starts.length))
      .sort((one, other) => other.fit - one.fit || one.errors - other.errors)[0];
  const same = inSameOrder(text, anchor, starts, [], exacts) ?? bestOf(exacts);
  const isSettled = same && same.fit >= SIDE_FIT && starts.length >= (anchor.lookalikes?.count ?? 1);
  if (isSettled || !isEditable(anchor)) return same;
  const similar = apartFrom(starts, anchor, editedCandidates(text, anchor));
  const edited = bestOf(similar);
  const better = edited && (!same || edited.fit > same.fit + SIDE_FIT) ? edited : same;
  return inSameOrder(text, anchor, starts, similar, [...exacts, ...similar]) ?? better;
}

/** `count` is how often the very words stand on the page now. */
function isCredible({ errors, fit }: Candidate, { exact, lookalikes }: Words & Anchor, count: number): boolean {
  if (!lookalikes) {
    const isDistinctive = weightOf(exact) >= WEIGHTS.distinctive || (count === 1 && STAND_INS.test(exact));
    return fit >= SOME_FIT || (isDistinctive && errors <= exact.length * MOST_CHANGED_ALONE);
  }
  const couldBeOne = lookalikes.count > 1 || lookalikes.errors <= Math.max(errors, exact.length * NEARLY_THE_SAME);
  if (!couldBeOne) return fit >= SOME_FIT;
  const hasLoss = errors > 0 || count < lookalikes.count;
  const mayHaveMovedIn = hasLoss && lookalikes.distance < exact.length + CLOSE_DISTANCE;
  return fit > lookalikes.fit + (FULL_FIT - lookalikes.fit) * (mayHaveMovedIn ? LEADS.afterLoss : LEADS.usual);
}

/**
 * Where the words stand as often as they did, newly edited copies included: the place that is the same in order, if it
 * has one side as it was or none of the `rivals` fits clearly better.
 */
function inSameOrder(
  text: string,
  anchor: Words & Anchor,
  starts: number[],
  similar: Candidate[],
  rivals: Candidate[],
): Candidate | undefined {
  const { exact, lookalikes } = anchor;
  if (!lookalikes || lookalikes.count === 1) return undefined;
  const edited = similar.filter(({ errors }) => errors < lookalikes.errors);
  const all = [...starts, ...edited.map(({ start }) => start)].sort((one, other) => one - other);
  const start = all.length === lookalikes.count ? all[lookalikes.rank] : undefined;
  if (start === undefined) return undefined;
  const candidate =
    edited.find((each) => each.start === start) ?? candidateAt(text, anchor, { start, end: start + exact.length }, 0);
  const nearlyBest = Math.max(...rivals.map(({ fit }) => fit)) - SOME_FIT;
  return candidate.fit >= Math.min(SIDE_FIT, Math.max(SOME_FIT, nearlyBest)) ? candidate : undefined;
}

/** Each place once, and none at which the very words start. */
function apartFrom(starts: number[], { exact }: Words, candidates: Candidate[]): Candidate[] {
  const taken = [...starts];
  return candidates
    .toSorted((one, other) => one.errors - other.errors)
    .filter(({ start }) => taken.every((other) => Math.abs(other - start) > exact.length / 2) && taken.push(start));
}

function isEditable({ exact }: Words): boolean {
  return weightOf(exact) >= WEIGHTS.editable;
}

function weightOf(exact: string): number {
  return exact.length + (exact.match(DENSE)?.length ?? 0) * (DENSE_WEIGHT - 1);
}
