// The model goes by prose, and a comic or a one-line status has less of it than the site around it.

import { FOLLOWERS } from '../../lexicon/authors.ts';
import { BOILERPLATE_ROLES, roleBits, WHOLE_POST_NAME } from '../../lexicon/roles.ts';
import { isPicture } from '../../recognize/figure.ts';
import { hintsOf } from '../../recognize/roles.ts';
import { totalTextLength } from '../../shared/sums.ts';
import type { Block, ElementNode } from '../../snapshot/types.ts';
import { BOILERPLATE_CUES } from '../facts/cues.ts';
import type { PageFacts } from '../facts/page.ts';
import { isDateline, isIn, type Passage } from '../facts/passages.ts';
import { type Region, rolesBelow, sizeOf, widen } from '../facts/regions.ts';
import { type Estimate, oncePerEstimate } from './estimate.ts';
import { type Evidence, exclude, includeFirmly } from './evidence.ts';

const SITE_ROLES = BOILERPLATE_ROLES | roleBits('sidebar');
const PROFILE_ROLES = roleBits('sidebar', 'byline');
const COMMENTS_ROLE = roleBits('comments');
const CONTENT_ROLE = roleBits('content');
/** The model needs no help with more prose than fits in a post on a microblog. */
const MAX_SHORT_POST_LENGTH = 280;
/** A site says less than this about itself and its writer. */
const MAX_SITE_TEXT_LENGTH = 1500;
/** An outline has no sentences, but this many short lines in a column are a post's words too. */
const MIN_OUTLINE_LINES = 3;

interface ShortPost {
  region: Region;
  /** Its words or, if it has none, its pictures. */
  blocks: Block[];
  isSiteText(passage: Passage): boolean;
}

/** Where the markup sets one short post apart, its words or pictures are the body. */
export function includeShortPost(estimate: Estimate): Evidence[] {
  const post = findShortPost(estimate.model);
  return post ? [includeFirmly(estimate, post.blocks, 'is in the only post')] : [];
}

/** The site's own text around such a post goes, and so does the post's dateline unless the model takes it for words of the post. */
export function excludeAroundShortPost(estimate: Estimate): Evidence[] {
  const { model, context } = estimate;
  const found = findShortPost(model);
  if (!found) return [];
  const hasWords = found.blocks.some(({ text }) => text);
  const isAround = (passage: Passage): boolean =>
    isIn(found.region, passage)
      ? isDateline(passage) && !(hasWords && model.keeps(passage))
      : !model.keeps(passage) || found.isSiteText(passage);
  const blocks = context.page.passages.filter(isAround).map(({ block }) => block);
  return exclude(estimate, blocks, 'is around the only post');
}

export const findShortPost = oncePerEstimate((model): ShortPost | undefined => {
  const { page, snapshot } = model.context;
  const { passages, root, headline } = page;
  const region = onlyPost(page);
  if (!region || region.prose > MAX_SHORT_POST_LENGTH) return undefined;
  const profile = profileBeside(region, page);
  const rolesOf = (passage: Passage): number => rolesBelow(root, passage.region) & ~region.inheritedRoles;
  const isSiteText = (passage: Passage): boolean =>
    (rolesOf(passage) & SITE_ROLES) > 0 || (profile !== undefined && isIn(profile, passage));
  // If there is other prose that nothing marks as the site's, or much of it, the post may be only a header or a card.
  const others = passages.filter((other) => other.prose > 0 && model.keeps(other) && !isIn(region, other));
  const uncommented = others.filter((other) => !(rolesOf(other) & COMMENTS_ROLE));
  if (!others.every(isSiteText) || totalTextLength(uncommented) > MAX_SITE_TEXT_LENGTH) return undefined;
  const lines = passages
    .slice(region.first, region.end)
    .filter((line) => !(line === headline && line.headingLevel) && !isDateline(line))
    .filter((line) => !(line.cues & BOILERPLATE_CUES || rolesBelow(region, line.region) & SITE_ROLES));
  const isWritten = (line: Passage): boolean =>
    line.prose > 0 ||
    (model.keeps(line) && (line.column?.passages.length ?? 0) >= MIN_OUTLINE_LINES) ||
    (lines.length === 1 && line.linkShare === 0 && (line.region.roles & CONTENT_ROLE) > 0);
  const own = lines.filter(isWritten);
  const isOwnPicture = (image: ElementNode): boolean => isPicture(image) && !(hintsOf(image, snapshot) & SITE_ROLES);
  const pictures = model.blocksIn(region.element).filter(({ text, media }) => !text && media.some(isOwnPicture));
  const blocks = own.length > 0 ? own.map(({ block }) => block) : pictures;
  return blocks.length > 0 ? { region, blocks, isSiteText } : undefined;
});

function onlyPost(page: PageFacts): Region | undefined {
  const { regions, headline } = page;
  const posts = regions.filter(
    ({ names, parent }) =>
      parent && names.some(({ stems }) => stems.length === 1 && WHOLE_POST_NAME.test(stems.join())),
  );
  const around = posts.findLast((post) => headline && isIn(post, headline));
  if (around || !posts.every((post) => post.end <= (posts[0]?.end ?? 0))) return around;
  const post = posts[0] ?? quotedByTitle(page);
  if (!post || !headline || isIn(post, headline)) return post;
  // A status has no title, so its writer's name may be the page's only heading.
  const profile = profileBeside(post, page);
  return profile && isIn(profile, headline) ? post : undefined;
}

/** Where no markup names a status, it is the box of a date and of the sentence that the page's title quotes. */
function quotedByTitle({ passages, titleShares }: PageFacts): Region | undefined {
  const line = passages.find(
    ({ prose, headingLevel, index }) => prose > 0 && !headingLevel && titleShares[index] === 1,
  );
  const box = line?.region.parent;
  return box && sizeOf(box) === 2 && passages.slice(box.first, box.end).some(isDateline) ? box : undefined;
}

/** A profile counts its followers, or is a side box with a portrait and the headline. */
function profileBeside(post: Region, { passages, headline }: PageFacts): Region | undefined {
  const boxOf = ({ region }: Passage): Region =>
    widen(region, ({ first, end }) => end <= post.first || first >= post.end);
  const count = passages.find((line) => line.prose === 0 && !isIn(post, line) && FOLLOWERS.test(line.block.text));
  if (count) return boxOf(count);
  const box = headline && !isIn(post, headline) ? boxOf(headline) : undefined;
  return box && box.images > 0 && box.roles & PROFILE_ROLES ? box : undefined;
}
