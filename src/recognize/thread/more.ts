// Whether a thread has posts that the page does not show.
import type { Block, Snapshot } from '../../snapshot/types.ts';
import { declaredBy } from '../head/declared.ts';
import { findHeadline } from '../headline.ts';
import { upFrom, wordsOf } from './markup.ts';
import type { Post, Thread } from './types.ts';

const POSTS = '(?:comments?|repl(?:y|ies)|answers?|posts?|messages?|responses?|items?)';
const LOAD_MORE = new RegExp(
  `^\\W*(?:(?:load|show|view|see) (?:\\d+ )?(?:more|all|older|previous|earlier|hidden)(?: \\d+)? ${POSTS}|load more|\\d+ (?:more|hidden) ${POSTS}|continue this thread)|(?:查看|展开|显示|加载)(?:全部|更多|其他|剩余|更早).{0,8}(?:回复|评论|回答|消息)|加载更多|还有 ?\\d+ ?条`,
  'i',
);
const TOTAL = /^(?:all |共 ?)?(\d[\d,]*) ?(?:comments|replies|answers|[个条](?:回答|评论|回复))/i;
const PAGE_LINK = /^(?:\d{1,4}|(?:next|prev(?:ious)?)(?: page)?|(?:older|newer) comments|[上下]一?页)$/i;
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
    const position = /timeline|progress/.test(wordsOf(element)) ? /^\d+ ?\/ ?(\d+)$/.exec(text) : undefined;
    const total = (position ?? (index < thread.firstBlock ? TOTAL.exec(text) : undefined))?.[1];
    return Number(total?.replaceAll(',', '')) > posts.length || turnsPage(block);
  });
}
