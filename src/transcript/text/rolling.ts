// Rolling captions show each line again in the next cue, or grow word by word. People also repeat themselves, so an
// overlap is removed only from a track in which overlaps are the rule.
import type { Cue } from '../cue.ts';
import { type Word, wordsOf } from './words.ts';

/** A track rolls if this share of its cues go on from the one before. */
const MIN_ROLLING_SHARE = 0.4;
const MIN_ROLLING_CUES = 2;
/** Text that has been off the screen for this many seconds is said anew. */
const MAX_GAP = 1;
/** A cue this short only holds the text while the lines move up. */
const HOLD_SECONDS = 0.1;
/** An overlap that starts inside a line needs this many words. */
const MIN_SLIDING_WORDS = 2;
/** No screen shows more words. The limit keeps the search for an overlap short. */
const MAX_OVERLAP_WORDS = 100;

interface Overlap {
  /** The offset in the later cue's text at which its new words start. */
  end: number;
  /** Whether the overlap starts inside a line of the earlier cue. */
  isSliding: boolean;
  /** Whether the later cue adds to several old words, or only holds them. People repeat one word, or a whole cue. */
  isEvidence: boolean;
}

export function withoutRolling(cues: readonly Cue[]): Cue[] {
  const words = cues.map(({ text }) => wordsOf(text));
  const overlaps = cues.map((cue, at) => {
    const before = cues[at - 1];
    return before && overlapsOf(before, words[at - 1] as Word[], cue, words[at] as Word[]);
  });
  const isRule = (test: (overlap: Overlap) => boolean): boolean =>
    overlaps.filter((found) => found?.some((overlap) => overlap.isEvidence && test(overlap))).length >=
    Math.max(MIN_ROLLING_CUES, MIN_ROLLING_SHARE * (cues.length - 1));
  if (!isRule(() => true)) return [...cues];
  const slides = !isRule(({ isSliding }) => !isSliding);

  const unrolled: Cue[] = [];
  for (const [at, cue] of cues.entries()) {
    const end = overlaps[at]?.find(({ isSliding }) => slides || !isSliding)?.end ?? 0;
    const text = cue.text.slice(end).trim();
    const last = unrolled.at(-1);
    if (text || !last) unrolled.push({ ...cue, text });
    else Object.assign(last, { end: cue.end, blocks: cue.blocks && [...(last.blocks ?? []), ...cue.blocks] });
  }
  return unrolled;
}

/** Lists the ways in which the earlier cue's end is the later one's start, the longest first. */
function overlapsOf(earlier: Cue, before: Word[], later: Cue, after: Word[]): Overlap[] {
  const isOtherSpeaker = later.speaker !== undefined && later.speaker !== (earlier.speaker ?? later.speaker);
  if (isOtherSpeaker || later.start - (earlier.end ?? later.start) > MAX_GAP) return [];
  const isHold = (later.end ?? Infinity) - later.start <= HOLD_SECONDS;
  const found: Overlap[] = [];
  for (let count = Math.min(before.length, after.length, MAX_OVERLAP_WORDS); count > 0; count--) {
    const first = before.length - count;
    if (!after.slice(0, count).every(({ key }, at) => key === before[first + at]?.key)) continue;
    const isSliding = first > 0 && earlier.text[(before[first] as Word).at - 1] !== '\n';
    const isSaidAgain = first === 0 && count === after.length && !isHold;
    if (isSaidAgain || (isSliding && count < MIN_SLIDING_WORDS)) continue;
    found.push({
      end: after[count]?.at ?? later.text.length,
      isSliding,
      isEvidence: isHold || (count > 1 && count < after.length),
    });
  }
  return found;
}
