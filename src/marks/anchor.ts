// An anchor finds a mark again by its text and the context on each side. In doubt, it finds nothing.
import { CJK_WEIGHT, weightedLength } from '../lexicon/characters.ts';
import {
  type Candidate,
  CONTEXT_LENGTH,
  candidateAt,
  closestIn,
  editedCandidates,
  exactCandidates,
  occurrences,
  type TextInContext,
} from './candidates.ts';
import { withoutWhitespace } from './page-text.ts';
import type { Anchor, Mark, SimilarText, TextRange } from './types.ts';

export interface FoundRange extends TextRange {
  /** Whether both the marked text and its context are unchanged. */
  isIntact: boolean;
}

/** A candidate's `fit` when the context matches on both sides, on one side, and only in its nearest words. */
const FULL_FIT = 2;
const SIDE_FIT = 1;
const SOME_FIT = 0.4;
/** Text of the `distinctive` weight, in letters, needs no context. Text below `editable` must match exactly. */
const MIN_WEIGHTS = { distinctive: 30, editable: 9 };
/** Distinctive text may differ by this share and still be accepted without its context. */
const MAX_CHANGE_WITHOUT_CONTEXT = 0.2;
/** Editing one word can turn text that differs by no more than this share into an exact copy of the marked text. */
const NEARLY_THE_SAME = 0.1;
/**
 * A candidate must beat the fit of the best similar text by this share of the gap to a full fit. When the marked text
 * is deleted, similar text nearby inherits one side of its context, so after a loss one side is not enough.
 */
const MARGINS = { usual: 0.3, afterLoss: 0.6 };
/** Similar text within this many characters of a mark may move into its place when the marked text is deleted. */
const CLOSE_DISTANCE = 1000;
/** Matches a mark that has only images or formulas. */
const ONLY_PLACEHOLDERS = /^[\ue000-\uf8ff]{2,}$/;

/** `shown` is the mark's stored text. The anchor omits `exact` if it can be derived from that. */
export function anchorAt(text: string, { start, end }: TextRange, shown: string): Anchor {
  const exact = text.slice(start, end);
  const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
  const after = text.slice(end, end + CONTEXT_LENGTH);
  // Half of a surrogate pair could not be stored.
  const target = { exact, before: before.replace(/^\p{Cs}/u, ''), after: after.replace(/\p{Cs}$/u, '') };
  const lookalikes = similarTextOf(text, target, { start, end });
  return { ...target, position: start, exact: exact === withoutWhitespace(shown) ? undefined : exact, lookalikes };
}

function similarTextOf(text: string, target: TextInContext, own: TextRange): SimilarText | undefined {
  const starts = occurrences(text, target.exact);
  const duplicates = starts.filter((start) => start !== own.start);
  const sides = [
    { start: 0, end: own.start },
    { start: own.end, end: text.length },
  ];
  const similar = isEditable(target)
    ? distinctFrom(starts, target, [
        ...sides.flatMap((side) => closestIn(text, target, side)),
        ...editedCandidates(text, target),
      ])
    : [];
  const others = [...exactCandidates(text, target, duplicates), ...similar];
  if (others.length === 0) return undefined;
  const distanceTo = (least: number, start: number): number => Math.min(least, Math.abs(start - own.start));
  return {
    count: starts.length,
    rank: starts.indexOf(own.start),
    errors: Math.min(target.exact.length, ...similar.map(({ errors }) => errors)),
    fit: Math.ceil(Math.max(...others.map(({ fit }) => fit)) * 100) / 100,
    distance: [...duplicates, ...similar.map(({ start }) => start)].reduce(distanceTo, text.length),
  };
}

export function findMark(text: string, { anchor, text: shown }: Pick<Mark, 'anchor' | 'text'>): FoundRange | undefined {
  const target = { ...anchor, exact: anchor.exact ?? withoutWhitespace(shown) };
  const { exact, before, after, lookalikes } = target;
  if (!exact) return undefined;
  // A plain search cannot tell the mark from a duplicate with the same context, or with the short context of a mark at
  // the page's edge.
  const isAtEdge = Math.min(before.length, after.length) < CONTEXT_LENGTH;
  const hasDuplicate = lookalikes && lookalikes.count > 1 && (lookalikes.fit === FULL_FIT || isAtEdge);
  const intactAt = hasDuplicate ? -1 : text.indexOf(before + exact + after);
  const start = intactAt + before.length;
  if (intactAt >= 0) return { start, end: start + exact.length, isIntact: true };
  const best = bestCandidate(text, target);
  return best && { start: best.start, end: best.end, isIntact: best.errors === 0 && best.fit === FULL_FIT };
}

function bestCandidate(text: string, anchor: TextInContext & Anchor): Candidate | undefined {
  const starts = occurrences(text, anchor.exact);
  const exacts = exactCandidates(text, anchor, starts);
  const bestOf = (candidates: Candidate[]): Candidate | undefined =>
    candidates
      .filter((candidate) => isCredible(candidate, anchor, starts.length))
      .sort((one, other) => other.fit - one.fit || one.errors - other.errors)[0];
  const same = atSameRank(text, anchor, starts, [], exacts) ?? bestOf(exacts);
  const isSettled = same && same.fit >= SIDE_FIT && starts.length >= (anchor.lookalikes?.count ?? 1);
  if (isSettled || !isEditable(anchor)) return same;
  const similar = distinctFrom(starts, anchor, editedCandidates(text, anchor));
  const edited = bestOf(similar);
  const better = edited && (!same || edited.fit > same.fit + SIDE_FIT) ? edited : same;
  return atSameRank(text, anchor, starts, similar, [...exacts, ...similar]) ?? better;
}

/** `count` is how often the exact text occurs on the page now. */
function isCredible({ errors, fit }: Candidate, { exact, lookalikes }: TextInContext & Anchor, count: number): boolean {
  if (!lookalikes) {
    const isDistinctive = weightOf(exact) >= MIN_WEIGHTS.distinctive || (count === 1 && ONLY_PLACEHOLDERS.test(exact));
    return fit >= SOME_FIT || (isDistinctive && errors <= exact.length * MAX_CHANGE_WITHOUT_CONTEXT);
  }
  const isAmbiguous = lookalikes.count > 1 || lookalikes.errors <= Math.max(errors, exact.length * NEARLY_THE_SAME);
  if (!isAmbiguous) return fit >= SOME_FIT;
  const hasLoss = errors > 0 || count < lookalikes.count;
  const mayHaveMovedIn = hasLoss && lookalikes.distance < exact.length + CLOSE_DISTANCE;
  return fit > lookalikes.fit + (FULL_FIT - lookalikes.fit) * (mayHaveMovedIn ? MARGINS.afterLoss : MARGINS.usual);
}

/**
 * If the text occurs as often as it did, counting newly edited copies, returns the occurrence with the mark's rank. One
 * side of its context must be unchanged, or none of the `rivals` may fit clearly better.
 */
function atSameRank(
  text: string,
  anchor: TextInContext & Anchor,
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
  const exactMatch = { start, end: start + exact.length, errors: 0 };
  const candidate = edited.find((each) => each.start === start) ?? candidateAt(text, anchor, exactMatch);
  const nearlyBest = Math.max(...rivals.map(({ fit }) => fit)) - SOME_FIT;
  return candidate.fit >= Math.min(SIDE_FIT, Math.max(SOME_FIT, nearlyBest)) ? candidate : undefined;
}

/** Keeps one candidate for each position, and none near the exact matches at `starts`. */
function distinctFrom(starts: number[], { exact }: TextInContext, candidates: Candidate[]): Candidate[] {
  const taken = [...starts];
  return candidates
    .toSorted((one, other) => one.errors - other.errors)
    .filter(({ start }) => taken.every((other) => Math.abs(other - start) > exact.length / 2) && taken.push(start));
}

function isEditable({ exact }: TextInContext): boolean {
  return weightOf(exact) >= MIN_WEIGHTS.editable;
}

function weightOf(exact: string): number {
  // The placeholder of a picture or a formula says as much as an ideograph.
  return weightedLength(exact) + (CJK_WEIGHT - 1) * (exact.match(/[\ue000-\uf8ff]/g)?.length ?? 0);
}
