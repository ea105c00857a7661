// Whether a thread is the page's body, or the comments under it, or neither.
import { isPicture } from '../../recognize/figure.ts';
import { declaredBy } from '../../recognize/head/declared.ts';
import { findOpening } from '../../recognize/thread/opening.ts';
import { isByMember } from '../../recognize/thread/post.ts';
import { findThreads } from '../../recognize/thread/threads.ts';
import type { Discussion, Post, Thread } from '../../recognize/thread/types.ts';
import type { Passage } from '../facts/passages.ts';
import type { Shaping } from './shaping.ts';

/** In prose. With less above it, a thread has no article to follow. With more than the second, that is no post. */
const LEAST_ARTICLE = 200;
const LONGEST_OPENING = 3000;
/** So that the longest thread wins where the model believes in none. */
const BENEFIT_OF_DOUBT = 0.05;
const FORUM_ADDRESS =
  /\/\/[^/]*(?:forum|bbs)|\/(?:forums?|bbs|threads?|questions?|discussions?|issues|pull|comments)\/./;

interface MainThread {
  thread: Thread;
  role: Discussion['role'];
  /** A signed post above it, in a build of its own. */
  opening: Post | undefined;
  /** Whether kept text stands between the headline and it. */
  hasLead: boolean;
}

export function mainThread(shaping: Shaping): MainThread | undefined {
  const { snapshot, page, headline } = shaping;
  const [main] = findThreads(snapshot)
    .map((thread) => {
      const text = shaping.blocksAt(thread.posts.flatMap(({ body }) => body));
      const [length, chance] = [text.reduce((sum, block) => sum + block.text.length, 0), shaping.meanOf(text)];
      return { thread, chance, weight: length * (chance + (thread.kind === 'unnamed' ? 0 : BENEFIT_OF_DOUBT)) };
    })
    // A lone post beside a thread is most likely its opening.
    .sort(
      (one, other) =>
        Number(other.thread.posts.length > 1) - Number(one.thread.posts.length > 1) || other.weight - one.weight,
    );
  if (!main) return undefined;
  const { thread, chance } = main;
  const kept = page.passages.filter((passage) => passage !== headline && shaping.keeps(passage));
  const before = kept.filter(({ block }) => block.index < thread.firstBlock);
  const inPosts = new Set(thread.posts.flatMap(({ head, body, frame }) => [...head, ...body, ...frame]));
  const after = kept.filter(({ block }) => block.index >= thread.firstBlock && !inPosts.has(block.index));
  const lead = before
    .filter(({ index, prose }) => prose > 0 && index > (headline?.index ?? -1))
    .map(({ block }) => block);
  const opening = thread.kind === 'chat' ? undefined : findOpening(snapshot, thread, headline?.block.index, lead);
  const role = roleOf(shaping, thread, opening, chance, lengthOf(before), lengthOf(after));
  return role && { thread, role, opening, hasLead: lead.length > 0 };
}

function lengthOf(passages: Passage[]): number {
  const length = passages.reduce((sum, { text }) => sum + text.length, 0);
  // Code and verse are no prose, but enough of them is an article too.
  return length >= LEAST_ARTICLE ? length : passages.reduce((sum, { prose }) => sum + prose, 0);
}

function roleOf(
  shaping: Shaping,
  thread: Thread,
  opening: Post | undefined,
  chance: number,
  proseBefore: number,
  proseAfter: number,
): Discussion['role'] | undefined {
  const { kind, posts } = thread;
  const { isForum, snapshot, cutoff } = shaping;
  const isKept = chance >= cutoff;
  if (kind === 'chat') return chance > BENEFIT_OF_DOUBT ? 'body' : undefined;
  if (kind === 'unnamed' && !isKept) return undefined;
  if (kind === 'reviews') return isKept || proseBefore === 0 ? undefined : 'comments';
  const { linked } = declaredBy(snapshot);
  if (linked.isDiscussion || FORUM_ADDRESS.test(snapshot.url)) return 'body';
  // It stands above the text, or beside it.
  if (!isKept && proseAfter > Math.max(proseBefore, LEAST_ARTICLE)) return undefined;
  const isMembersPost = !linked.headline && opening !== undefined && isByMember(opening, posts);
  if (kind === 'answers' || (isMembersPost && proseBefore < LONGEST_OPENING && chance > BENEFIT_OF_DOUBT))
    return 'body';
  const isUnderArticle = proseBefore >= LEAST_ARTICLE;
  if (isForum && !isUnderArticle) return 'body';
  if (isForum && isKept && kind !== 'unnamed') return 'body';
  if (kind === 'comments') return proseBefore > 0 || keepsPictureAbove(shaping, thread) ? 'comments' : 'body';
  if (isUnderArticle) return isKept ? undefined : 'comments';
  const isTalk = new Set(posts.map(({ author }) => author)).size > 1 && (kind === 'posts' || posts.length > 2);
  return isKept && isTalk && proseAfter < LEAST_ARTICLE ? 'body' : undefined;
}

function keepsPictureAbove({ snapshot, chances, cutoff }: Shaping, { firstBlock }: Thread): boolean {
  return snapshot.blocks
    .slice(0, firstBlock)
    .some(({ index, text, media }) => !text && (chances[index] ?? 0) >= cutoff && media.some(isPicture));
}
