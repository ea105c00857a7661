import { LOAD_MORE, PROGRESS_NAME, REPLY_COUNT } from '../../lexicon/threads.ts';
import { isInside, upFrom } from '../../snapshot/tree.ts';
import type { Block, Snapshot } from '../../snapshot/types.ts';
import { declaredBy } from '../head/declared.ts';
import { findHeadline } from '../headline.ts';
import { isSameSubject, readAddress } from '../pager/address.ts';
import { pagerOfThread } from '../pager/pager.ts';
import { markupWords } from './markup.ts';
import type { Discussion } from './types.ts';

/** A thread's reply count and the controls that load more are looked for within this many blocks of its posts. */
const NEARBY_BLOCKS = 30;

/** Whether a thread has posts that the page does not show. */
export function hasMorePosts(snapshot: Snapshot, discussion: Pick<Discussion, 'role' | 'thread' | 'posts'>): boolean {
  const { thread, posts } = discussion;
  if (declaredBy(snapshot).linked.replyCount > posts.length || pagerOfThread(snapshot, discussion)) return true;
  const postText = new Set(posts.flatMap(({ body }) => body));
  const start = Math.max(thread.firstBlock, findHeadline(snapshot).block?.index ?? 0);
  const from = Math.max(0, start - NEARBY_BLOCKS);
  const aroundText = new Set(posts.flatMap(({ boilerplate, head }) => [...boilerplate, ...head]));
  return snapshot.blocks.slice(from, thread.endBlock + NEARBY_BLOCKS).some((block) => {
    const { index, text, element } = block;
    if (postText.has(index) || text.length > 200) return false;
    if (LOAD_MORE.test(text)) return !isInside(element, /^aside$/);
    if (aroundText.has(index)) return false;
    const position = PROGRESS_NAME.test(markupWords(element)) ? /^\d+ ?\/ ?(\d+)$/.exec(text) : undefined;
    const count = index < thread.firstBlock ? REPLY_COUNT.exec(text) : undefined;
    // A side column and a link to another page count the replies of other threads.
    const ownCount = count && !isInside(element, /^aside$/) && !leadsElsewhere(block, snapshot) ? count : undefined;
    return Number((position ?? ownCount)?.[1]?.replaceAll(',', '')) > posts.length;
  });
}

/** Whether the block starts with a link to something other than this thread. */
function leadsElsewhere({ texts, element }: Block, { url }: Snapshot): boolean {
  const first = texts.find(({ text }) => text.trim())?.parent ?? element;
  const href = upFrom(first, 2).find(({ tag }) => tag === 'a')?.attributes.href;
  const [here, there] = [readAddress(url), href ? readAddress(href, first.baseUrl) : undefined];
  return here !== undefined && there !== undefined && !isSameSubject(here, there);
}
