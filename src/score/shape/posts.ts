// A thread's posts are kept or dropped whole, so these rules settle their blocks and no other rule takes a post apart.

import { weightedLength } from '../../lexicon/characters.ts';
import { RELATIVE_DATE } from '../../lexicon/dates.ts';
import { PICTURE_FILE_NAME } from '../../lexicon/pictures.ts';
import { findNamesAndDates } from '../../recognize/thread/names-and-dates/strongest.ts';
import { blocksOfPost, type Discussion, type Post } from '../../recognize/thread/types.ts';
import { domainOf, linkUrl } from '../../shared/address/resolve.ts';
import { upFrom } from '../../snapshot/tree.ts';
import type { Block, SnapshotNode } from '../../snapshot/types.ts';
import { REQUEST_CUE } from '../facts/cues.ts';
import { isDateline, leadsAway, type Passage } from '../facts/passages.ts';
import type { Estimate } from './estimate.ts';
import { type Evidence, exclude, excludedProbability } from './evidence.ts';

/** The post that the model doubts most still lies this far from the cutoff towards certainty, as a share of the way. */
const MIN_LEAD = 0.25;
/** A thread has at most this many labels above it, such as a heading or the heads of a table's columns. */
const MAX_LABELS = 4;
const MAX_LABEL_LENGTH = 30;
/** A longer passage under a thread is more than a line about its state. */
const MAX_STATUS_LENGTH = 120;
const MIN_LINK_SHARE = 0.8;
/** A link is at most this many levels above its text. */
const LINK_LEVELS = 4;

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
  const { discussion, snapshot, cutoff } = estimate.context;
  if (!discussion) return [];
  const { posts, role, thread } = discussion;
  const isChat = thread.kind === 'chat';
  const top = titleAbove(estimate, discussion);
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
    ...exclude(estimate, hasTitle ? controlsAbove(estimate, discussion, top) : [], 'is a control over the posts'),
    ...exclude(estimate, hasTitle ? labelsBelow(estimate, discussion) : [], 'is a label under the posts'),
    ...exclude(estimate, hasTitle ? snapshot.blocks.slice(0, top) : [], "is above the thread's title"),
  ];
}

/** Returns the block of the title. A forum may have it in its top bar too, with announcements between the two. */
function titleAbove({ context: { page } }: Estimate, { posts }: Discussion): number {
  const { passages, headline } = page;
  const isRepeat = ({ copies, headingLevel, block }: Passage): boolean =>
    copies === headline?.copies && headingLevel === 1 && block.index < (posts[0]?.container.firstBlock ?? 0);
  return (passages.findLast(isRepeat) ?? headline)?.block.index ?? 0;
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

/** The forum's own links and buttons stand between the title and the first text. A link to another site is what was posted. */
function controlsAbove(estimate: Estimate, { posts }: Discussion, top: number): Block[] {
  const { snapshot, page } = estimate.context;
  const isText = (line: Passage): boolean =>
    line.block.index > top && line.prose > 0 && !leadsAway(line) && estimate.keeps(line);
  const end = Math.min(posts[0]?.container.firstBlock ?? 0, page.passages.find(isText)?.block.index ?? Infinity);
  const isControl = (leaf: SnapshotNode): boolean => {
    const control = leaf.parent && upFrom(leaf.parent, LINK_LEVELS).find(({ tag }) => tag === 'a' || tag === 'button');
    const address = control ? linkUrl(control.attributes.href, control.baseUrl) : '';
    return (
      control !== undefined &&
      [domainOf(snapshot.url), ''].includes(domainOf(address)) &&
      !PICTURE_FILE_NAME.test(address)
    );
  };
  return snapshot.blocks
    .slice(top + 1, end)
    .filter(({ texts, media }) => [...texts.filter(({ text }) => text.trim()), ...media].every(isControl));
}

/** A thread's state, its form and its side column follow the last post. A paragraph before the form may be a post, and stays. */
function labelsBelow(estimate: Estimate, { posts }: Discussion): Block[] {
  const end = posts.reduce((last, { container }) => Math.max(last, container.endBlock), 0);
  const below = estimate.context.page.passages.filter((passage) => passage.block.index >= end);
  const text = below.findIndex(
    (passage) => weightedLength(passage.block.text) > MAX_STATUS_LENGTH && estimate.keeps(passage),
  );
  const hasText = text >= 0 && !below.slice(0, text).some(({ cues }) => cues & REQUEST_CUE);
  const { names } = findNamesAndDates(estimate.context.snapshot);
  // A short post of another template still has its author over it.
  const signed = [...names.values()].reduce(
    (first, { block }) => (block >= end ? Math.min(first, block) : first),
    Infinity,
  );
  return hasText ? [] : below.map(({ block }) => block).filter(({ index }) => index < signed);
}

/** Lines such as "Ada added a label 3 hours ago" go. Those that only seem so go where nothing else is between two posts. */
export function excludeThreadEvents(estimate: Estimate): Evidence[] {
  const { discussion, page, snapshot } = estimate.context;
  if (!discussion) return [];
  const { events } = findNamesAndDates(snapshot);
  const isEvent = ({ block }: Passage): boolean => events.has(block.index);
  const seemsEvent = (line: Passage): boolean =>
    line.prose === 0 && !line.headingLevel && (isDateline(line) || RELATIVE_DATE.test(line.block.text));
  const inPosts = page.passages.filter(({ block }) => discussion.postAt(block.index));
  return inPosts.flatMap((passage, place) => {
    const between = page.passages.slice(passage.index + 1, inPosts[place + 1]?.index ?? 0);
    // An event may list links under itself, such as the commits that were pushed.
    const hasEvent = between.some(isEvent);
    const belongs = (line: Passage): boolean =>
      isEvent(line) || seemsEvent(line) || (hasEvent && line.linkShare > MIN_LINK_SHARE);
    const lines = between.every(belongs) ? between : between.filter(isEvent);
    return exclude(
      estimate,
      lines.map(({ block }) => block),
      'is an event in a thread',
    );
  });
}
