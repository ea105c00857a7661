// The search for threads is a tenth of a first clip, and most articles show at a glance that they have none.
import { roleBits } from '../../lexicon/roles.ts';
import { mayBeChat } from '../../recognize/thread/find-posts/chat.ts';
import { totalTextLength } from '../../shared/sums.ts';
import { type Region, sizeOf } from '../facts/regions.ts';
import type { Estimate } from './estimate.ts';

const REPLY_ROLES = roleBits('comments', 'answer', 'reviews', 'reply');
const POST_ROLE = roleBits('post');
/** An article has this much kept text in one column, and that is this share of all the kept text. */
const MIN_LENGTH = 500;
const MIN_SHARE = 0.6;

/** Whether the text is in one column, and no part of the page is marked up as posts, replies or a chat. */
export function isPlainArticle(estimate: Estimate): boolean {
  const { snapshot, page } = estimate.context;
  if (page.regions.some(mayHoldPosts)) return false;
  const [all, ...columns] = [page, ...page.columns].map(({ passages }) =>
    totalTextLength(passages.filter((passage) => estimate.keeps(passage))),
  );
  const least = Math.max(MIN_LENGTH, MIN_SHARE * (all as number));
  return columns.some((length) => length >= least) && !mayBeChat(snapshot);
}

function mayHoldPosts(region: Region): boolean {
  const { parent, roles, sameShape, linkedHeadings, linkLength, length } = region;
  const isRepeated = sameShape.count > 1;
  if (!parent) return false;
  if (roles & REPLY_ROLES) return isRepeated || sizeOf(region) > 1;
  // Blogs call their teasers posts too.
  return (roles & POST_ROLE) > 0 && isRepeated && linkedHeadings === 0 && 2 * linkLength < length;
}
