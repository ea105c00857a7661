import { roleBits } from '../../lexicon/roles.ts';
import { CLOSING_CUE } from '../facts/cues.ts';
import { type Region, sharedRegion, sizeOf } from '../facts/regions.ts';
import { KeptText } from './kept-text.ts';
import type { Shaping } from './shaping.ts';

const COMMENTS_ROLE = roleBits('comments');
const LEAST_PROSE_BEFORE = 300;

/** Under an article, a box that the markup calls comments is not body. On a forum it is. */
export function dropComments(shaping: Shaping): void {
  const { headline } = shaping;
  const { passages } = shaping.page;
  let keptProse = 0;
  let kept: KeptText | undefined;
  for (const passage of passages.slice(headline?.index ?? 0)) {
    const box = shaping.keeps(passage) ? commentBox(passage.region, headline?.region) : undefined;
    if (box) kept ??= new KeptText(shaping);
    if (!box || kept?.isSection(box)) {
      if (shaping.keeps(passage)) keptProse += passage.prose;
      continue;
    }
    const isLabelled = passages.slice(Math.max(box.first - 1, 0), box.first + 3).some(({ cues }) => cues & CLOSING_CUE);
    if (shaping.isForum || keptProse < LEAST_PROSE_BEFORE || !isLabelled) return;
    shaping.drop(passage.block, 'is a comment under the article');
  }
}

/** The outermost region named as comments, short of one that holds the headline too. */
function commentBox(start: Region, headline: Region | undefined): Region | undefined {
  let box: Region | undefined;
  for (
    let region = start;
    region.parent && region.inheritedRoles & COMMENTS_ROLE && !(headline && sharedRegion(region, headline) === region);
    region = region.parent
  ) {
    if (sizeOf(region) > 2 && region.names.some(({ roles }) => roles & COMMENTS_ROLE)) box = region;
  }
  return box;
}
