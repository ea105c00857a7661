// A thread's posts are kept or dropped whole, so these rules settle their blocks and no other rule takes a post apart.

import { RELATIVE_DATE } from '../../lexicon/dates.ts';
import { blocksOfPost, type Discussion, type Post } from '../../recognize/thread/types.ts';
import type { Block } from '../../snapshot/types.ts';
import { isDateline, type Passage } from '../facts/passages.ts';
import type { Estimate } from './estimate.ts';
import { type Evidence, exclude, excludedProbability } from './evidence.ts';

/** The post that the model doubts most still lies this far from the cutoff towards certainty, as a share of the way. */
const MIN_LEAD = 0.25;
/** A thread has at most this many labels above it, such as a heading or the heads of a table's columns. */
const MAX_LABELS = 4;
const MAX_LABEL_LENGTH = 30;

/** Where the thread is the page's body, each post stays. */
export function includePosts(estimate: Estimate): Evidence[] {
  const { discussion, cutoff } = estimate.context;
  if (discussion?.role !== 'body') return [];
  const toProbability = (mean: number): number => cutoff + (1 - cutoff) * (MIN_LEAD + (1 - MIN_LEAD) * mean);
  return discussion.posts.map((post) => settle(estimate, post, toProbability, 'is in a post'));
}

/** Where the thread is the comments under an article, each post goes. */
export function excludeCommentPosts(estimate: Estimate): Evidence[] {
  const { discussion, cutoff } = estimate.context;
  if (discussion?.role !== 'comments') return [];
  const toProbability = (mean: number): number => excludedProbability(mean, cutoff);
  return discussion.posts.map((post) => settle(estimate, post, toProbability, 'is a comment under the article'));
}

function settle(estimate: Estimate, post: Post, toProbability: (mean: number) => number, reason: string): Evidence {
  const probability = toProbability(estimate.meanOf(estimate.blocksAt(post.body)));
  return { blocks: estimate.blocksAt(blocksOfPost(post)), probability, effect: 'settle', reason };
}

/** Each post's portrait, rank, signature and buttons go. So do the labels over the posts, and all above a thread's title. */
export function excludeAroundPosts(estimate: Estimate): Evidence[] {
  const { discussion, snapshot, page, cutoff } = estimate.context;
  if (!discussion) return [];
  const { posts, role, thread } = discussion;
  const isChat = thread.kind === 'chat';
  const top = page.headline?.block.index ?? 0;
  const hasTitle = role === 'body' && !isChat && top <= (posts[0]?.container.firstBlock ?? 0);
  const boilerplate = posts.map((post): Evidence => {
    const blocks = estimate.blocksAt(post.boilerplate);
    // The slider brings back a post before its boilerplate, even where the post is a comment.
    const mean = Math.min(estimate.meanOf(blocks), estimate.meanOf(estimate.blocksAt(post.body)));
    return { blocks, probability: excludedProbability(mean, cutoff) / 2, effect: 'settle', reason: 'is around a post' };
  });
  return [
    ...boilerplate,
    ...exclude(estimate, isChat ? [] : labelsAbove(estimate, discussion), 'is a label over the posts'),
    ...exclude(estimate, hasTitle ? snapshot.blocks.slice(0, top) : [], "is above the thread's title"),
  ];
}

/** The heading over comments, or over a table's columns, says nothing once each post has its byline. */
function labelsAbove(estimate: Estimate, { thread, postAt }: Discussion): Block[] {
  const { snapshot, page, cutoff } = estimate.context;
  const start = Math.max(thread.firstBlock - MAX_LABELS, (page.headline?.block.index ?? -1) + 1);
  const labels: Block[] = [];
  for (const block of snapshot.blocks.slice(start, thread.firstBlock).reverse()) {
    if (postAt(block.index)) break;
    if (/^(?:h[2-6]|th)$/.test(block.element.tag) && block.text.length <= MAX_LABEL_LENGTH) labels.push(block);
    else if (estimate.highestOf([block.index]) >= cutoff) break;
  }
  return labels;
}

/** Lines such as "Ada added a label 3 hours ago" go, where nothing else stands between two posts. */
export function excludeThreadEvents(estimate: Estimate): Evidence[] {
  const { discussion, page } = estimate.context;
  if (!discussion) return [];
  const isEvent = (line: Passage): boolean =>
    line.prose === 0 && !line.headingLevel && (isDateline(line) || RELATIVE_DATE.test(line.block.text));
  const inPosts = page.passages.filter(({ block }) => discussion.postAt(block.index));
  return inPosts.flatMap((passage, place) => {
    const between = page.passages.slice(passage.index + 1, inPosts[place + 1]?.index ?? 0);
    return exclude(
      estimate,
      between.every(isEvent) ? between.map(({ block }) => block) : [],
      'is an event in a thread',
    );
  });
}
