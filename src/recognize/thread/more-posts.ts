import { LOAD_MORE, PAGE_LINK, PROGRESS_NAME, REPLY_COUNT } from '../../lexicon/threads.ts';
import { upFrom } from '../../snapshot/tree.ts';
import type { Block, Snapshot } from '../../snapshot/types.ts';
import { declaredBy } from '../head/declared.ts';
import { findHeadline } from '../headline.ts';
import { markupWords } from './markup.ts';
import type { Post, Thread } from './types.ts';

/** A thread's page links and reply count are looked for within this many blocks of its posts. */
const NEARBY_BLOCKS = 30;

/** Whether a thread has posts that the page does not show. */
export function hasMorePosts(snapshot: Snapshot, thread: Thread, posts: Post[]): boolean {
  const { blocks, url } = snapshot;
  if (declaredBy(snapshot).linked.replyCount > posts.length) return true;
  const postText = new Set(posts.flatMap(({ body }) => body));
  const start = Math.max(thread.firstBlock, findHeadline(snapshot).block?.index ?? 0);
  const from = Math.max(0, start - NEARBY_BLOCKS);
  // The thread's other pages have its number, or its name, in their addresses.
  const path = url.replace(/^\w+:\/\/[^/]*|#.*/g, '');
  const keys = path.match(/\d{3,}/g) ?? path.match(/[^/?&=.]+/g) ?? [];
  const [key] = keys.sort((one, other) => other.length - one.length);
  const turnsPage = ({ texts }: Block): boolean =>
    texts.some(({ text, parent }) => {
      if (!PAGE_LINK.test(text.replace(/[«»‹›<>←→]/g, '').trim())) return false;
      const href = upFrom(parent, 2).find(({ tag }) => tag === 'a')?.attributes.href ?? '#';
      const [address = ''] = href.split('#');
      return address.startsWith('?') || (key !== undefined && address.includes(key) && !url.endsWith(address));
    });
  const aroundText = new Set(posts.flatMap(({ boilerplate, head }) => [...boilerplate, ...head]));
  return blocks.slice(from, thread.endBlock + NEARBY_BLOCKS).some((block) => {
    const { index, text, element } = block;
    if (postText.has(index) || text.length > 200) return false;
    if (LOAD_MORE.test(text)) return true;
    if (aroundText.has(index)) return false;
    const position = PROGRESS_NAME.test(markupWords(element)) ? /^\d+ ?\/ ?(\d+)$/.exec(text) : undefined;
    const total = (position ?? (index < thread.firstBlock ? REPLY_COUNT.exec(text) : undefined))?.[1];
    return Number(total?.replaceAll(',', '')) > posts.length || turnsPage(block);
  });
}
