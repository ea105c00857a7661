import type { Block } from '../../src/snapshot/types.ts';
import type { Draft } from '../messaging/page-api.ts';
import { type Gist, gistOf, lengthOf, shareIn } from './gist.ts';

/** A clock or a counter in the text is no change. */
const TOLERATED = { share: 0.1, growth: 40 };

/** What a note is made of: the text that is selected, the marks alone, or else the page. */
export interface Part {
  selected?: string;
  marksOnly?: boolean;
}

/** An article's draft, and what its edited note was made from. */
export interface KeptDraft {
  value: Draft;
  origin?: Part & { gist: Gist };
}

export function keepDraft(kept: KeptDraft, draft: Draft, body: readonly Block[], part: Part): void {
  const { note, discarded } = kept.value;
  const isFirstEdit = note === undefined && draft.note !== undefined && draft.note !== discarded;
  if (isFirstEdit) kept.origin = { ...part, gist: gistOf(body) };
  kept.value = draft;
}

/** An edit of one part must not stand in for another that is asked for by name. */
export function draftForPart({ value, origin }: KeptDraft, { selected, marksOnly }: Part): Draft {
  const isSamePart = selected === origin?.selected && !marksOnly === !origin?.marksOnly;
  return isSamePart ? value : { ...value, note: undefined };
}

/** Whether the body has gained or lost text since the page's note was first edited. */
export function isEditBehind({ value, origin }: KeptDraft, body: readonly Block[]): boolean {
  if (value.note === undefined || !origin || origin.selected !== undefined) return false;
  const { gist } = origin;
  return lengthOf(body) > gist.length + TOLERATED.growth || shareIn(body, gist) < 1 - TOLERATED.share;
}
