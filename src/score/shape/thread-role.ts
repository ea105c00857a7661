// Whether a thread is the page's body, or the comments under it, or neither.
import { FORUM_ADDRESS } from '../../lexicon/threads.ts';
import { isPicture } from '../../recognize/figure.ts';
import { declaredBy } from '../../recognize/head/declared.ts';
import { findOpening } from '../../recognize/thread/find-posts/opening.ts';
import { isByMember } from '../../recognize/thread/read-post/post.ts';
import { findThreads } from '../../recognize/thread/threads.ts';
import type { Discussion, Post, Thread } from '../../recognize/thread/types.ts';
import type { Passage } from '../facts/passages.ts';
import type { Shaping } from './shaping.ts';

/** With less text above it, a thread has no article to follow. */
const LEAST_ARTICLE = 200;
/** A longer text is an article, even if a member of the site wrote it. */
const LONGEST_OPENING = 3000;
/** So that the longest thread wins where the model believes in none. */
const BENEFIT_OF_DOUBT = 0.05;

/** What the model made of a thread and the page around it. */
interface Setting {
  /** The mean chance of the posts' text. */
  chance: number;
  /** How much text it kept above the posts, and between and below them. */
  above: number;
  below: number;
  opening: Post | undefined;
}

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
  const inPosts = new Set(thread.posts.flatMap(({ head, body, boilerplate: frame }) => [...head, ...body, ...frame]));
  const after = kept.filter(({ block }) => block.index >= thread.firstBlock && !inPosts.has(block.index));
  const lead = before
    .filter(({ index, prose }) => prose > 0 && index > (headline?.index ?? -1))
    .map(({ block }) => block);
  const opening = thread.kind === 'chat' ? undefined : findOpening(snapshot, thread, headline?.block.index, lead);
  const role = roleOf(shaping, thread, { chance, above: lengthOf(before), below: lengthOf(after), opening });
  return role && { thread, role, opening, hasLead: lead.length > 0 };
}

function lengthOf(passages: Passage[]): number {
  const length = passages.reduce((sum, { text }) => sum + text.length, 0);
  // Code and verse are no prose, but enough of them is an article too.
  return length >= LEAST_ARTICLE ? length : passages.reduce((sum, { prose }) => sum + prose, 0);
}

/** Where the signs are mixed it has no role, and the model's choice stands. */
function roleOf(shaping: Shaping, thread: Thread, setting: Setting): Discussion['role'] | undefined {
  const { kind, posts } = thread;
  const { chance, above, below } = setting;
  const isKept = chance >= shaping.cutoff;
  if (kind === 'chat') return chance > BENEFIT_OF_DOUBT ? 'body' : undefined;
  if (kind === 'reviews') return isKept || above === 0 ? undefined : 'comments';
  if (kind === 'unnamed' && !isKept) return undefined;
  if (declaredBy(shaping.snapshot).linked.isDiscussion || FORUM_ADDRESS.test(shaping.snapshot.url)) return 'body';
  const isBesideText = !isKept && below > Math.max(above, LEAST_ARTICLE);
  if (isBesideText) return undefined;
  if (looksLikeForum(shaping, thread, setting)) return 'body';
  if (kind === 'comments') return above > 0 || keepsPictureAbove(shaping, thread) ? 'comments' : 'body';
  if (above >= LEAST_ARTICLE) return isKept ? undefined : 'comments';
  const isTalk = new Set(posts.map(({ author }) => author)).size > 1 && (kind === 'posts' || posts.length > 2);
  return isKept && isTalk && below < LEAST_ARTICLE ? 'body' : undefined;
}

function looksLikeForum(
  { isForum, cutoff, snapshot }: Shaping,
  { kind, posts }: Thread,
  { chance, above, opening }: Setting,
): boolean {
  if (kind === 'answers') return true;
  if (isForum && (above < LEAST_ARTICLE || (chance >= cutoff && kind !== 'unnamed'))) return true;
  const isOpenedByMember = opening !== undefined && isByMember(opening, posts) && above < LONGEST_OPENING;
  return isOpenedByMember && chance > BENEFIT_OF_DOUBT && !declaredBy(snapshot).linked.headline;
}

function keepsPictureAbove({ snapshot, chances, cutoff }: Shaping, { firstBlock }: Thread): boolean {
  return snapshot.blocks
    .slice(0, firstBlock)
    .some(({ index, text, media }) => !text && (chances[index] ?? 0) >= cutoff && media.some(isPicture));
}
