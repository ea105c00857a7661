import type { Block } from '../../src/snapshot/types.ts';
import type { Draft } from '../messaging/draft.ts';
import { lengthOf, sampleText, shareIn, type TextSample } from './text-sample.ts';

/** How much of the body may vanish (a share) or be added (characters), so that a ticking clock is no change. */
const TOLERATED = { share: 0.1, growth: 40 };

/** The source of a note: the selected text, the marks alone or, with neither, the whole page. */
export interface NoteSource {
  selected?: string;
  marksOnly?: boolean;
  /** The number of frames of other sites that have been read. */
  frames?: number;
  hasTranscript?: boolean;
}

/** An article's draft. `origin` describes the text that the note was first edited from. */
export interface SavedDraft {
  value: Draft;
  origin?: NoteSource & { sample: TextSample };
}

export function saveDraft(kept: SavedDraft, draft: Draft, body: readonly Block[], part: NoteSource): void {
  const { note, discarded } = kept.value;
  const isFirstEdit = note === undefined && draft.note !== undefined && draft.note !== discarded;
  if (isFirstEdit) kept.origin = { ...part, sample: sampleText(body) };
  kept.value = draft;
}

/** Returns the draft, without its edited note if that was made from another source. */
export function draftForPart({ value, origin }: SavedDraft, { selected, marksOnly }: NoteSource): Draft {
  const isSamePart = selected === origin?.selected && !marksOnly === !origin?.marksOnly;
  return isSamePart ? value : { ...value, note: undefined };
}

/** Whether the body has gained or lost text since the page's note was first edited, or has gained frames or a transcript. */
export function isEditOutdated(
  { value, origin }: SavedDraft,
  body: readonly Block[],
  { frames = 0, hasTranscript }: NoteSource = {},
): boolean {
  if (value.note === undefined || !origin || origin.selected !== undefined) return false;
  if (frames > (origin.frames ?? 0) || (hasTranscript && !origin.hasTranscript)) return true;
  const { sample } = origin;
  return lengthOf(body) > sample.length + TOLERATED.growth || shareIn(body, sample) < 1 - TOLERATED.share;
}
