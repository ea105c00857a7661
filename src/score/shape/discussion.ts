// A thread's posts are kept or dropped whole, without their frames.
import { hasMorePosts } from '../../recognize/thread/find-posts/more.ts';
import { blocksOfPost, type Discussion, type Post } from '../../recognize/thread/types.ts';
import type { Shaping } from './shaping.ts';
import { mainThread } from './thread-role.ts';

/** A post that the model doubts is the first to go as the slider rises, but not at once. */
const LEAST_LEAD = 0.25;
const MOST_LABELS = 4;
const LONGEST_LABEL = 30;

export function shapeDiscussion(shaping: Shaping): void {
  const main = mainThread(shaping);
  if (!main) return;
  const { thread, role, opening, hasLead } = main;
  const isPage = role === 'body' && thread.kind !== 'chat';
  const written = [...(isPage && opening ? [opening] : []), ...thread.posts].filter(
    // An advert may be dressed as a post, but nobody signs it.
    ({ body, author, side }) => body.length > 0 && (author || side || shaping.highestOf(body) >= shaping.cutoff),
  );
  const posts = isPage ? levelled(written) : written;
  const owners = new Map<number, Post>();
  for (const post of posts) {
    for (const block of [...blocksOfPost(post), ...post.boilerplate]) owners.set(block, post);
    settle(shaping, post, role);
  }
  if (thread.kind !== 'chat') dropLabels(shaping, thread.firstBlock, owners);
  const top = shaping.headline?.block.index ?? 0;
  if (isPage && top <= (posts[0]?.container.firstBlock ?? 0))
    for (const block of shaping.snapshot.blocks.slice(0, top)) shaping.drop(block, "is above the thread's title");
  // Answers and comments follow something, even if nobody signed it.
  const isFirstPostOpening = !hasLead || thread.kind === 'posts' || thread.kind === 'unnamed';
  shaping.discussion = {
    role,
    posts,
    opening: isPage ? (opening ?? (isFirstPostOpening ? posts[0] : undefined)) : undefined,
    isPartial: hasMorePosts(shaping.snapshot, thread, posts),
    postAt: (block) => owners.get(block),
  };
}

/** Where every post answers the first, standing inside it would say nothing. Remarks within its own box stay there. */
function levelled(posts: Post[]): Post[] {
  const [first, ...replies] = posts;
  if (!first || replies.some(({ parent }) => !parent)) return posts;
  const isWithin = ({ container: unit }: Post): boolean => unit.end <= first.container.end;
  const hasRemarks = !replies.every(isWithin);
  const copies = new Map<Post | undefined, Post>();
  for (const post of replies)
    copies.set(post, {
      ...post,
      parent: copies.get(post.parent) ?? (hasRemarks && isWithin(post) ? first : undefined),
    });
  return [first, ...copies.values()];
}

/** The heading over comments, or over a table's columns, says nothing once each post has its byline. */
function dropLabels(shaping: Shaping, end: number, owners: ReadonlyMap<number, Post>): void {
  const start = Math.max(end - MOST_LABELS, (shaping.headline?.block.index ?? -1) + 1);
  for (const block of shaping.snapshot.blocks.slice(start, end).reverse()) {
    if (owners.has(block.index)) return;
    if (/^(?:h[2-6]|th)$/.test(block.element.tag) && block.text.length <= LONGEST_LABEL)
      shaping.drop(block, 'is a label over the posts');
    else if (shaping.highestOf([block.index]) >= shaping.cutoff) return;
  }
}

function settle(shaping: Shaping, post: Post, role: Discussion['role']): void {
  const { cutoff, chances } = shaping;
  const mean = shaping.meanOf(shaping.blocksAt(post.body));
  const [chance, reason] =
    role === 'body'
      ? [cutoff + (1 - cutoff) * (LEAST_LEAD + (1 - LEAST_LEAD) * mean), 'is in a post']
      : [0.8 * cutoff * mean, 'is a comment under the article'];
  for (const block of shaping.blocksAt(blocksOfPost(post))) shaping.set(block, chance, reason);
  for (const block of shaping.blocksAt(post.boilerplate))
    shaping.set(block, Math.min(chance, cutoff * (chances[block.index] ?? 0)) / 2, "is a post's frame");
}
