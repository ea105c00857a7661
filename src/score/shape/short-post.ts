// The model goes by prose, and a comic or a one-line status has less of it than the site around it.
import { BOILERPLATE_ROLES, roleBits, WHOLE_POST_NAME } from '../../lexicon/roles.ts';
import { isPicture } from '../../recognize/figure.ts';
import { hintsOf } from '../../recognize/roles.ts';
import type { Block, ElementNode } from '../../snapshot/types.ts';
import { BOILERPLATE_CUES } from '../facts/cues.ts';
import type { PageFacts } from '../facts/page.ts';
import { isDateline, isIn, type Passage } from '../facts/passages.ts';
import { type Region, rolesBelow } from '../facts/regions.ts';
import type { Estimate } from './estimate.ts';
import { type Evidence, exclude, includeFirmly } from './evidence.ts';

const SITE_ROLES = BOILERPLATE_ROLES | roleBits('sidebar');
/** The model needs no help with more prose than fits in a post on a microblog. */
const MAX_SHORT_POST_LENGTH = 280;
/** An outline has no sentences, but this many short lines in a column are a post's words too. */
const MIN_OUTLINE_LINES = 3;

interface ShortPost {
  region: Region;
  /** Its words or, if it has none, its pictures. */
  blocks: Block[];
}

/** Where the markup sets one short post apart, its words or pictures are the body. */
export function includeShortPost(estimate: Estimate): Evidence[] {
  const post = findShortPost(estimate);
  return post ? [includeFirmly(estimate, post.blocks, 'is in the only post')] : [];
}

/** The site's own text around such a post goes, and so does the post's dateline unless the model takes it for words of the post. */
export function excludeAroundShortPost(estimate: Estimate): Evidence[] {
  const { model, context } = estimate;
  const { passages, root } = context.page;
  const found = findShortPost(estimate);
  if (!found) return [];
  const post = found.region;
  const hasWords = found.blocks.some(({ text }) => text);
  const isAround = (passage: Passage): boolean =>
    isIn(post, passage)
      ? isDateline(passage) && !(hasWords && model.keeps(passage))
      : !model.keeps(passage) || isSiteText(passage, post, root);
  const blocks = passages.filter(isAround).map(({ block }) => block);
  return exclude(estimate, blocks, 'is around the only post');
}

export function findShortPost({ model, context: { page, snapshot } }: Estimate): ShortPost | undefined {
  const { passages, root, headline } = page;
  const region = onlyPost(page);
  if (!region || region.prose > MAX_SHORT_POST_LENGTH) return undefined;
  // If there is other prose that nothing marks as the site's, the post may be only a header or a card.
  const isOtherText = (other: Passage): boolean =>
    other.prose > 0 && model.keeps(other) && !isIn(region, other) && !isSiteText(other, region, root);
  if (passages.some(isOtherText)) return undefined;
  const isWritten = (passage: Passage): boolean =>
    passage.prose > 0 || (model.keeps(passage) && (passage.column?.passages.length ?? 0) >= MIN_OUTLINE_LINES);
  const own = passages
    .slice(region.first, region.end)
    .filter((passage) => passage !== headline && isWritten(passage) && !isDateline(passage))
    .filter((passage) => !(passage.cues & BOILERPLATE_CUES || rolesBelow(region, passage.region) & SITE_ROLES));
  const isOwnPicture = (image: ElementNode): boolean => isPicture(image) && !(hintsOf(image, snapshot) & SITE_ROLES);
  const pictures = model.blocksIn(region.element).filter(({ text, media }) => !text && media.some(isOwnPicture));
  const blocks = own.length > 0 ? own.map(({ block }) => block) : pictures;
  return blocks.length > 0 ? { region, blocks } : undefined;
}

function onlyPost({ regions, headline }: PageFacts): Region | undefined {
  const posts = regions.filter(
    ({ names, parent }) =>
      parent && names.some(({ stems }) => stems.length === 1 && WHOLE_POST_NAME.test(stems.join())),
  );
  const around = posts.findLast((post) => headline && isIn(post, headline));
  return around ?? (!headline && posts.every((post) => post.end <= (posts[0]?.end ?? 0)) ? posts[0] : undefined);
}

function isSiteText({ region }: Passage, post: Region, root: Region): boolean {
  return (rolesBelow(root, region) & ~post.inheritedRoles & SITE_ROLES) > 0;
}
