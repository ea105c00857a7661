// The model goes by prose. A comic or a remark has less of it than the site around it.
import { BOILERPLATE_ROLES, roleBits, WHOLE_POST_NAME } from '../../lexicon/roles.ts';
import { isPicture } from '../../recognize/figure.ts';
import type { Name } from '../../recognize/roles.ts';
import { BOILERPLATE_CUES } from '../facts/cues.ts';
import type { Passage } from '../facts/passages.ts';
import { type Region, rolesBelow } from '../facts/regions.ts';
import { isDateline } from './clutter.ts';
import type { Shaping } from './shaping.ts';

const SITE_ROLES = BOILERPLATE_ROLES | roleBits('sidebar');
const LONGEST_SHORT_POST = 280;

/** Where the markup sets one short post apart, its words or pictures are the body, and the site's own text is not. */
export function keepOwnPost(shaping: Shaping): void {
  const post = onlyPost(shaping);
  if (!post || post.prose > LONGEST_SHORT_POST) return;
  const { passages, root } = shaping.page;
  const own = passages
    .slice(post.first, post.end)
    .filter(
      (passage) =>
        passage !== shaping.headline &&
        passage.prose > 0 &&
        !isDateline(passage) &&
        !(passage.cues & BOILERPLATE_CUES || rolesBelow(post, passage.region) & SITE_ROLES),
    );
  const pictures = shaping.blocksIn(post.element).filter(({ text, media }) => !text && media.some(isPicture));
  const others = passages.filter((passage) => shaping.keeps(passage) && !isIn(post, passage));
  const isSiteText = ({ region }: Passage): boolean =>
    (rolesBelow(root, region) & ~post.inheritedRoles & SITE_ROLES) > 0;
  // With other prose that nothing marks as the site's, the post may be only a header or a card.
  if (own.length + pictures.length === 0 || others.some((other) => other.prose > 0 && !isSiteText(other))) return;
  for (const { block } of others.filter(isSiteText)) shaping.drop(block, 'is outside the only post');
  for (const block of own.length > 0 ? own.map((passage) => passage.block) : pictures)
    shaping.raise(block, shaping.firmChance, 'is in the only post');
}

function onlyPost({ page: { regions }, headline }: Shaping): Region | undefined {
  const posts = regions.filter(({ names, parent }) => parent && names.some(namesPost));
  const around = posts.findLast((post) => headline && isIn(post, headline));
  return around ?? (!headline && posts.every((post) => post.end <= (posts[0]?.end ?? 0)) ? posts[0] : undefined);
}

/** The tag `article`, or a class such as `post` or `h-entry`, but not `post-title`. */
function namesPost({ stems }: Name): boolean {
  return WHOLE_POST_NAME.test(stems.join());
}

function isIn({ first, end }: Region, { index }: Passage): boolean {
  return first <= index && index < end;
}
