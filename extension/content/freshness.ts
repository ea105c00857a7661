// Decides how a newer snapshot of the page affects the clip that the user is looking at.
import { compareAddresses } from '../../src/shared/address/compare.ts';
import { pageAddress } from '../../src/snapshot/page-address.ts';
import type { Block, Kept, Snapshot } from '../../src/snapshot/types.ts';
import type { Clipping } from './clipping.ts';
import type { ArticleMemory } from './memory.ts';
import { contentKey, sampleText, shareIn, type TextSample } from './text-sample.ts';

/** A dropped block may change by this many characters, as a clock or a counter does, without a refresh. */
const TOLERATED_LENGTH_CHANGE = 20;
/** The clip refreshes by itself unless more than this share of its text has left the page. */
const TOLERATED_LOSS = 0.1;
/** A clip of up to this many characters may be a placeholder, such as "Loading…". */
const PLACEHOLDER_LENGTH = 200;

/** Whether the later snapshot would give the same clip and the same shading. */
export function isSameState(earlier: Snapshot, later: Snapshot, kept: Kept): boolean {
  if (pageAddress(earlier) !== pageAddress(later) || earlier.blocks.length !== later.blocks.length) return false;
  return earlier.blocks.every((block, index) => {
    const now = later.blocks[index] as Block;
    if (!kept[index]) return Math.abs(now.text.length - block.text.length) <= TOLERATED_LENGTH_CHANGE;
    return (
      contentKey(now) === contentKey(block) &&
      now.media.length === block.media.length &&
      now.texts[0]?.source === block.texts[0]?.source
    );
  });
}

/** Whether `later` may replace `earlier` unasked and inherit `memory`. `known` is the later page's own memory. */
export function mayFollow(
  earlier: Clipping,
  later: Clipping,
  memory: ArticleMemory,
  known: ArticleMemory | undefined,
): boolean {
  const { title, note, tags, remark, properties, fileName } = memory.draft.value;
  const shown = shownOf(earlier);
  const isPlaceholder = shown.length <= PLACEHOLDER_LENGTH;
  const isStillThere = shareIn(later.snapshot.blocks, shown) >= 1 - TOLERATED_LOSS;
  if (known) return known === memory && (isStillThere || (isPlaceholder && note === undefined));
  // Real text has replaced a placeholder. Typed text or an edit may be another page's, so it blocks the refresh.
  const hasArrived = isPlaceholder || (isStillThere && earlier.scores.doubtful);
  return (
    hasArrived &&
    (title ?? note ?? remark ?? properties ?? fileName) === undefined &&
    (!tags || isWaitingFor(earlier, later))
  );
}

/** Whether an app has gone on to another article. A feed changes its address too, as it is scrolled. */
export function isOtherArticle(earlier: Clipping, later: Clipping): boolean {
  const isMoved = compareAddresses(earlier.identified.identity, later.identified.identity) !== 'equal';
  return isMoved && shareIn(later.snapshot.blocks, shownOf(earlier)) < 1 - TOLERATED_LOSS;
}

function shownOf({ snapshot, selection }: Clipping): TextSample {
  return sampleText(snapshot.blocks.filter(({ index }) => selection.kept[index]));
}

function isWaitingFor({ identified: earlier }: Clipping, { identified: later }: Clipping): boolean {
  const { headline } = earlier.identity;
  const isSameAddress = compareAddresses(earlier.identity, later.identity) === 'equal';
  return isSameAddress && (headline === '' || headline === later.identity.headline);
}
