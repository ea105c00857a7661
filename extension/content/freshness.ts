// What a page that has been read anew means for the clip that the user is looking at.
import { compareAddresses } from '../../src/shared/address/compare.ts';
import { pageAddress } from '../../src/snapshot/page-address.ts';
import type { Block, Kept, Snapshot } from '../../src/snapshot/types.ts';
import type { Clipping } from './clipping.ts';
import { contentKey, gistOf, shareIn } from './gist.ts';
import type { ArticleMemory } from './memory.ts';

/** A clock or a counter outside the clip changes its length by less. */
const TICK_LENGTH = 20;
/** The clip follows the page by itself unless more of it than this has left the page. */
const TOLERATED_LOSS = 0.1;
/** A clip this short may be a page's stand-in for its text, such as "Loading…". */
const STAND_IN_LENGTH = 200;

/** Whether a later snapshot differs in nothing that the clip or its highlight would show. */
export function isSameState(earlier: Snapshot, later: Snapshot, kept: Kept): boolean {
  if (pageAddress(earlier) !== pageAddress(later) || earlier.blocks.length !== later.blocks.length) return false;
  return earlier.blocks.every((block, index) => {
    const now = later.blocks[index] as Block;
    if (!kept[index]) return Math.abs(now.text.length - block.text.length) <= TICK_LENGTH;
    return (
      contentKey(now) === contentKey(block) &&
      now.media.length === block.media.length &&
      now.texts[0]?.source === block.texts[0]?.source
    );
  });
}

/**
 * Whether the later clip can take the earlier one's place unasked, with all that the user has made for that one.
 * `known` is the memory that the later page has in its own right.
 */
export function mayFollow(
  earlier: Clipping,
  later: Clipping,
  memory: ArticleMemory,
  known: ArticleMemory | undefined,
): boolean {
  const { title, note, tags } = memory.draft.value;
  const shown = gistOf(earlier.snapshot.blocks.filter(({ index }) => earlier.selection.kept[index]));
  const isStandIn = shown.length <= STAND_IN_LENGTH;
  const isStillThere = shareIn(later.snapshot.blocks, shown) >= 1 - TOLERATED_LOSS;
  if (known) return known === memory && (isStillThere || (isStandIn && note === undefined));
  // The page's own text has arrived. A title or an edit was made for what the user saw, and may be another page's.
  const hasArrived = isStandIn || (isStillThere && earlier.scores.doubtful);
  return hasArrived && title === undefined && note === undefined && (!tags || isWaitingFor(earlier, later));
}

function isWaitingFor({ identified: earlier }: Clipping, { identified: later }: Clipping): boolean {
  const { headline } = earlier.identity;
  const isSameAddress = compareAddresses(earlier.identity, later.identity) === 'equal';
  return isSameAddress && (headline === '' || headline === later.identity.headline);
}
