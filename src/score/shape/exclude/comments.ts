import { roleBits } from '../../../lexicon/roles.ts';
import type { Block } from '../../../snapshot/types.ts';
import { CLOSING_CUE } from '../../facts/cues.ts';
import type { Passage } from '../../facts/passages.ts';
import { type Region, sharedRegion, sizeOf } from '../../facts/regions.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, exclude } from '../evidence.ts';
import { KeptText } from '../kept-text.ts';

const COMMENTS_ROLE = roleBits('comments');

/** Under an article, a box that the markup and a label both call comments goes, even if no thread is found in it. */
export function excludeComments(estimate: Estimate): Evidence[] {
  const { page, isForum } = estimate.context;
  const { passages, headline } = page;
  if (isForum) return [];
  const blocks: Block[] = [];
  let keptProse = 0;
  let kept: KeptText | undefined;
  for (const passage of passages.slice((headline?.index ?? -1) + 1)) {
    if (!estimate.keeps(passage)) continue;
    const box = commentBox(passage.region, headline?.region);
    if (box) kept ??= new KeptText(estimate);
    if (!box || kept?.isSection(box)) keptProse += passage.prose;
    // With no prose above them, the comments are what the reader came for.
    else if (keptProse > 0 && isLabelled(box, passages)) blocks.push(passage.block);
    else break;
  }
  return exclude(estimate, blocks, 'is a comment under the article');
}

function isLabelled({ first }: Region, passages: Passage[]): boolean {
  return passages.slice(Math.max(first - 1, 0), first + 3).some(({ cues }) => cues & CLOSING_CUE);
}

/** The outermost region named as comments, short of one that holds the headline too. */
function commentBox(start: Region, headline: Region | undefined): Region | undefined {
  let box: Region | undefined;
  for (let region = start; region.parent && region.inheritedRoles & COMMENTS_ROLE; region = region.parent) {
    if (headline && sharedRegion(region, headline) === region) break;
    if (sizeOf(region) > 2 && region.names.some(({ roles }) => roles & COMMENTS_ROLE)) box = region;
  }
  return box;
}
