// Decides from the model's estimate whether a thread is the page's body, the comments under it, or neither.

import { FORUM_ADDRESS } from '../../lexicon/threads.ts';
import { isPicture } from '../../recognize/figure.ts';
import { declaredBy } from '../../recognize/head/declared.ts';
import { declaresRecording } from '../../recognize/recording.ts';
import { findOpening } from '../../recognize/thread/find-posts/opening.ts';
import { hasMorePosts } from '../../recognize/thread/more-posts.ts';
import { isByMember } from '../../recognize/thread/read-post/post.ts';
import { withQuotedCode } from '../../recognize/thread/read-post/quoted-code.ts';
import { findThreads } from '../../recognize/thread/threads.ts';
import { blocksOfPost, type Discussion, type Post, type Thread } from '../../recognize/thread/types.ts';
import { totalTextLength } from '../../shared/sums.ts';
import { holds } from '../../snapshot/spans.ts';
import type { Block, Snapshot } from '../../snapshot/types.ts';
import { isDateline, type Passage } from '../facts/passages.ts';
import type { Estimate } from './estimate.ts';
import { isPlainArticle } from './plain-article.ts';
import { findShortPost } from './short-post.ts';

/** With less text above it, a thread has no article to follow. */
const MIN_ARTICLE = 200;
/** A longer text is an article, even if a member of the site wrote it. */
const MAX_OPENING_LENGTH = 3000;
/** Added to each thread's probability, so that the longest thread wins where the model believes in none. */
const BENEFIT_OF_DOUBT = 0.05;

/** The model's view of a thread and of the page around it. */
interface Setting {
  /** The mean probability of the posts' text. */
  probability: number;
  /** The length of the text that it keeps above the posts, and between and below them. */
  above: number;
  below: number;
  opening: Post | undefined;
}

export function findDiscussion(estimate: Estimate): Discussion | undefined {
  const { snapshot, page, cutoff, isForum } = estimate.context;
  const { headline } = page;
  if (!isForum && !isForumsOwn(snapshot) && isPlainArticle(estimate)) return undefined;
  const thread = mainThread(estimate);
  if (!thread) return undefined;
  const probability = estimate.meanOf(textOfPosts(estimate, thread));
  const kept = page.passages.filter((passage) => passage !== headline && estimate.keeps(passage));
  const before = kept.filter(({ block }) => block.index < thread.firstBlock);
  const inPosts = new Set(thread.posts.flatMap(({ head, body, boilerplate }) => [...head, ...body, ...boilerplate]));
  const after = kept.filter(({ block }) => block.index >= thread.firstBlock && !inPosts.has(block.index));
  const lead = before
    .filter(({ index, prose }) => prose > 0 && index > (headline?.index ?? -1))
    .map(({ block }) => block);
  const isWhole = thread.kind === 'chat' || thread.kind === 'lone';
  const opening = isWhole ? undefined : findOpening(snapshot, thread, headline?.block.index, lead);
  const [above, below] = [articleLength(before), articleLength(after)];
  const role = roleOf(estimate, thread, { probability, above, below, opening });
  if (!role) return undefined;
  const isPage = role === 'body' && thread.kind !== 'chat';
  const replies = withoutStatusBox(thread.posts).map((post, at, all) => withQuotedCode(post, all[at - 1], snapshot));
  const written = [...(isPage && opening ? [opening] : []), ...replies].filter(
    // An advert may be dressed as a post, but it has no author.
    ({ body, author, side }) => body.length > 0 && (author || side || estimate.highestOf(body) >= cutoff),
  );
  const posts = isPage ? withoutNeedlessNesting(written) : written;
  const owners = new Map<number, Post>();
  for (const post of posts) for (const block of [...blocksOfPost(post), ...post.boilerplate]) owners.set(block, post);
  // Answers and comments follow some text, even if that has no author.
  const isFirstPostOpening = lead.length === 0 || thread.kind === 'posts' || thread.kind === 'unnamed';
  return {
    role,
    thread,
    posts,
    opening: isPage ? (opening ?? (isFirstPostOpening ? posts[0] : undefined)) : undefined,
    isPartial: hasMorePosts(snapshot, { role, thread, posts }),
    postAt: (block) => owners.get(block),
  };
}

/** The thread with the most expected body text. A lone post beside a thread is most likely its opening, so it loses. */
function mainThread(estimate: Estimate): Thread | undefined {
  const ranked = findThreads(estimate.context.snapshot).map((thread) => {
    const text = textOfPosts(estimate, thread);
    const probability = estimate.meanOf(text) + (thread.kind === 'unnamed' ? 0 : BENEFIT_OF_DOUBT);
    const weight = probability * totalTextLength(text);
    return { thread, weight, isLone: Number(thread.posts.length < 2) };
  });
  return ranked.sort((one, other) => one.isLone - other.isLone || other.weight - one.weight)[0]?.thread;
}

/** A box at the end may have the template of the posts. It has no byline, though every post has one. */
function withoutStatusBox(posts: Post[]): Post[] {
  const hasByline = ({ author, date, side }: Post): boolean => Boolean(author || date || side);
  const others = posts.slice(0, -1);
  return others.length > 1 && others.every(hasByline) && !hasByline(posts.at(-1) as Post) ? others : posts;
}

function textOfPosts(estimate: Estimate, { posts }: Thread): Block[] {
  return estimate.blocksAt(posts.flatMap(({ body }) => body));
}

/** Where every post answers the first, nesting them under it would say nothing. Comments within its own box stay there. */
function withoutNeedlessNesting(posts: Post[]): Post[] {
  const [first, ...replies] = posts;
  if (!first || replies.some(({ parent }) => !parent)) return posts;
  const isWithin = ({ container }: Post): boolean => container.end <= first.container.end;
  const hasOwnComments = !replies.every(isWithin);
  const copies = new Map<Post | undefined, Post>();
  for (const post of replies) {
    const parent = copies.get(post.parent) ?? (hasOwnComments && isWithin(post) ? first : undefined);
    copies.set(post, { ...post, parent });
  }
  return [first, ...copies.values()];
}

function articleLength(passages: Passage[]): number {
  const length = totalTextLength(passages);
  // Code and verse are no prose, but enough of them is an article too.
  return length >= MIN_ARTICLE ? length : passages.reduce((sum, { prose }) => sum + prose, 0);
}

/** Where the signs are mixed the thread has no role, and the model's choice stands. */
function roleOf(estimate: Estimate, thread: Thread, setting: Setting): Discussion['role'] | undefined {
  const { kind, posts } = thread;
  const { probability, above, below } = setting;
  const { snapshot, cutoff, isForum } = estimate.context;
  const isKept = probability >= cutoff;
  if (kind === 'chat') return probability > BENEFIT_OF_DOUBT ? 'body' : undefined;
  const { isDiscussion, headline } = declaredBy(snapshot).linked;
  const mayBeForum = isDiscussion || (!headline && (isForumsOwn(snapshot) || isForum));
  if (kind === 'lone') return mayBeForum && holdsAllProse(estimate, thread) ? 'body' : undefined;
  if (kind === 'reviews') return isKept || above === 0 ? undefined : 'comments';
  if (kind === 'unnamed' && !isKept) return undefined;
  if (isForumsOwn(snapshot)) return 'body';
  const isBesideText = !isKept && below > Math.max(above, MIN_ARTICLE);
  if (isBesideText) return undefined;
  // A recording takes the place of the text that comments follow.
  if (kind === 'comments' && !isForum && declaresRecording(snapshot.head)) return 'comments';
  if (looksLikeForum(estimate, thread, setting)) return 'body';
  if (kind === 'comments') return above > 0 || hasPostAbove(estimate, thread) ? 'comments' : 'body';
  if (above >= MIN_ARTICLE) return isKept ? undefined : 'comments';
  const isConversation = new Set(posts.map(({ author }) => author)).size > 1 && (kind === 'posts' || posts.length > 2);
  const hasNoRival = above + below === 0;
  return (isKept || hasNoRival) && isConversation && below < MIN_ARTICLE ? 'body' : undefined;
}

function isForumsOwn(snapshot: Snapshot): boolean {
  return declaredBy(snapshot).linked.isDiscussion || FORUM_ADDRESS.test(snapshot.url);
}

/** Boilerplate is harder to tell in one post than in many, so a post that would lose text is clipped as an article. */
function holdsAllProse(estimate: Estimate, thread: Thread): boolean {
  const { passages } = estimate.context.page;
  const body = new Set(thread.posts.flatMap((post) => post.body));
  const prose = passages.filter((line) => line.prose > 0 && holds(thread, line.block) && estimate.keeps(line));
  return prose.length > 0 && prose.every(({ block }) => body.has(block.index));
}

function looksLikeForum({ context }: Estimate, { kind, posts }: Thread, setting: Setting): boolean {
  const { isForum, cutoff, snapshot } = context;
  const { probability, above, opening } = setting;
  if (kind === 'answers') return true;
  if (isForum && (above < MIN_ARTICLE || (probability >= cutoff && kind !== 'unnamed'))) return true;
  const isOpenedByMember = opening !== undefined && isByMember(opening, posts) && above < MAX_OPENING_LENGTH;
  return isOpenedByMember && probability > BENEFIT_OF_DOUBT && !declaredBy(snapshot).linked.headline;
}

/** The model keeps nothing of a comic or a one-line post, but comments still follow it. */
function hasPostAbove(estimate: Estimate, { firstBlock }: Thread): boolean {
  const { snapshot, page } = estimate.context;
  const { headline, passages } = page;
  // A comic follows its headline, or the date under that. A picture further down may be an advert.
  const text = headline && passages.slice(headline.index + 1).find((passage) => !isDateline(passage));
  const header = text ? snapshot.blocks.slice(headline.block.index, text.block.index) : [];
  const pictures = header.filter((block) => !block.text && block.media.some(isPicture));
  return [...pictures, ...(findShortPost(estimate)?.blocks ?? [])].some(({ index }) => index < firstBlock);
}
