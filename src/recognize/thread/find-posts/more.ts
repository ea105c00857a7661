// Whether a thread has posts that the page does not show.
import { LOAD_MORE, PAGE_LINK, PROGRESS_NAME, REPLY_COUNT } from '../../../lexicon/threads.ts';
import type { Block, Snapshot } from '../../../snapshot/types.ts';
import { declaredBy } from '../../head/declared.ts';
import { findHeadline } from '../../headline.ts';
import { upFrom, wordsOf } from '../markup.ts';
import type { Post, Thread } from '../types.ts';

/** How far from the posts their pager and their count may stand, in blocks. */
const NEAR = 30;

export function hasMorePosts(snapshot: Snapshot, thread: Thread, posts: Post[]): boolean {
  const { blocks, url } = snapshot;
  if (declaredBy(snapshot).linked.replyCount > posts.length) return true;
  const said = new Set(posts.flatMap(({ body }) => body));
  const from = Math.max(thread.firstBlock - NEAR, (findHeadline(snapshot).block?.index ?? 0) - NEAR, 0);
  // The thread's other pages have its number, or its name, in their addresses.
  const path = url.replace(/^\w+:\/\/[^/]*|#.*/g, '');
  const [key] = (path.match(/\d{3,}/g) ?? path.match(/[^/?&=.]+/g) ?? []).sort(
    (one, other) => other.length - one.length,
  );
  const turnsPage = ({ texts }: Block): boolean =>
    texts.some(({ text, parent }) => {
      if (!PAGE_LINK.test(text.replace(/[«»‹›<>←→]/g, '').trim())) return false;
      const href = upFrom(parent, 2).find(({ tag }) => tag === 'a')?.attributes.href ?? '#';
      const [address = ''] = href.split('#');
      return address.startsWith('?') || (key !== undefined && address.includes(key) && !url.endsWith(address));
    });
  const framed = new Set(posts.flatMap(({ boilerplate: frame, head }) => [...frame, ...head]));
  return blocks.slice(from, thread.endBlock + NEAR).some((block) => {
    const { index, text, element } = block;
    if (said.has(index) || text.length > 200) return false;
    if (LOAD_MORE.test(text)) return true;
    if (framed.has(index)) return false;
    const position = PROGRESS_NAME.test(wordsOf(element)) ? /^\d+ ?\/ ?(\d+)$/.exec(text) : undefined;
    const total = (position ?? (index < thread.firstBlock ? REPLY_COUNT.exec(text) : undefined))?.[1];
    return Number(total?.replaceAll(',', '')) > posts.length || turnsPage(block);
  });
}
