// Finds a mark again by its words and their surroundings. In doubt it finds nothing.
import { type Candidate, closestIn, editedCandidates, exactCandidates, occurrences, type Words } from './candidates.ts';
import { squeeze } from './page-text.ts';
import type { Anchor, Lookalikes, Mark, Stretch } from './types.ts';

export interface Place extends Stretch {
  /** Whether neither the words nor their surroundings have changed. */
  isIntact: boolean;
}

const CONTEXT_LENGTH = 48;
const FULL_FIT = 2;
/** One side that is nearly as it was. */
const SOME_FIT = 0.7;
/** In letters. So many words tell a passage by themselves, and fewer than `editable` must not change at all. */
const WEIGHTS = { distinctive: 30, editable: 12 };
const MOST_CHANGED_ALONE = 0.2;
/**
 * How much of the way from the best lookalike's fit to a full one a candidate must have come. Where one of them has
 * gone, it may be the mark's own words, and the next may have moved into their place on one side.
 */
const LEADS = { usual: 0.3, afterLoss: 0.6 };
/** Each of these says as much as a short word. */
const DENSE = /[\u2e80-\u9fff\uac00-\ud7af\ue000-\uf8ff]/g;
const DENSE_WEIGHT = 3;

/** `shown` is the text that is stored beside the anchor. */
export function anchorAt(text: string, { start, end }: Stretch, shown: string): Anchor {
  const exact = text.slice(start, end);
  const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
  const after = text.slice(end, end + CONTEXT_LENGTH);
  // Half a character could not be stored.
  const words = { exact, before: before.replace(/^\p{Cs}/u, ''), after: after.replace(/\p{Cs}$/u, '') };
  const lookalikes = lookalikesOf(text, words, { start, end });
  return { ...words, exact: exact === squeeze(shown) ? undefined : exact, lookalikes };
}

function lookalikesOf(text: string, words: Words, own: Stretch): Lookalikes | undefined {
  const starts = occurrences(text, words.exact);
  const isApart = ({ start, end }: Stretch): boolean =>
    Math.min(end, own.end) - Math.max(start, own.start) < words.exact.length / 2;
  const others = exactCandidates(text, words, starts.toSpliced(starts.indexOf(own.start), 1));
  if (weightOf(words.exact) >= WEIGHTS.editable) {
    const sides = [
      { start: 0, end: own.start },
      { start: own.end, end: text.length },
    ];
    others.push(
      ...sides.flatMap((side) => closestIn(text, words, side)),
      ...editedCandidates(text, words).filter(isApart),
    );
  }
  if (others.length === 0) return undefined;
  const twins = intactStarts(text, words);
  return {
    count: starts.length,
    errors: Math.min(...others.map(({ errors }) => errors)),
    fit: Math.ceil(Math.max(...others.map(({ fit }) => fit)) * 100) / 100,
    rank: twins.length > 1 ? [twins.indexOf(own.start), twins.length] : undefined,
  };
}

export function findMark(text: string, { anchor, text: shown }: Pick<Mark, 'anchor' | 'text'>): Place | undefined {
  const words = { ...anchor, exact: anchor.exact ?? squeeze(shown) };
  const { rank } = anchor.lookalikes ?? {};
  if (!words.exact) return undefined;
  const intact = intactStarts(text, words);
  const start = rank ? (intact.length === rank[1] ? intact[rank[0]] : undefined) : intact[0];
  if (start !== undefined) return { start, end: start + words.exact.length, isIntact: true };
  if (rank) return undefined;

  const starts = occurrences(text, words.exact);
  const weight = weightOf(words.exact);
  const bestOf = (candidates: Candidate[]): Candidate | undefined =>
    candidates
      .filter((candidate) => isCredible(candidate, words, weight, starts.length))
      .sort((one, other) => other.fit - one.fit || one.errors - other.errors)[0];
  const same = bestOf(exactCandidates(text, words, starts));
  const mayBeEdited = weight >= WEIGHTS.editable && (same?.fit ?? 0) < SOME_FIT;
  const edited = mayBeEdited ? bestOf(editedCandidates(text, words)) : undefined;
  const best = edited && (!same || edited.fit > same.fit + SOME_FIT) ? edited : same;
  return best && { start: best.start, end: best.end, isIntact: false };
}

function isCredible({ errors, fit }: Candidate, anchor: Words & Anchor, weight: number, count: number): boolean {
  const { exact, lookalikes } = anchor;
  if (lookalikes && errors >= lookalikes.errors) {
    const hasLoss = lookalikes.errors > 0 || count < lookalikes.count;
    const lead = (FULL_FIT - lookalikes.fit) * (hasLoss ? LEADS.afterLoss : LEADS.usual);
    return fit > Math.max(SOME_FIT, lookalikes.fit + lead);
  }
  return fit >= SOME_FIT || (weight >= WEIGHTS.distinctive && errors <= exact.length * MOST_CHANGED_ALONE);
}

function intactStarts(text: string, { exact, before, after }: Words): number[] {
  return occurrences(text, before + exact + after).map((at) => at + before.length);
}

function weightOf(exact: string): number {
  return exact.length + (exact.match(DENSE)?.length ?? 0) * (DENSE_WEIGHT - 1);
}
