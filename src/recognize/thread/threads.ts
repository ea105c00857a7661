// A thread is a run of similar containers that each hold a name, usually a date, and a text. It is found in three
// steps. `names-and-dates` collects every name and date that could be a post's. `find-posts` groups the similar
// containers around them, compares the containers of a group to locate their text, and keeps the groups that are
// discussions. `read-post` turns each kept container into a post with a byline, a body and boilerplate. A chat with an
// assistant has no names or dates, so `find-posts/chat.ts` looks for one when these steps find no discussion.
// Failing that, `find-posts/lone-post.ts` looks for a forum's post that has no replies.

import { oncePerSnapshot, type Snapshot } from '../../snapshot/types.ts';
import { findChat } from './find-posts/chat.ts';
import { chooseGroups } from './find-posts/choose.ts';
import { threadKindOf } from './find-posts/is-discussion.ts';
import { findLonePost } from './find-posts/lone-post.ts';
import { postOf } from './read-post/post.ts';
import { linkReplies } from './replies.ts';
import type { CandidatePost, Post, PostGroup, Thread } from './types.ts';

type GroupedPost = [CandidatePost, PostGroup];

/** Finds all the threads on a page. Scoring decides whether one is the body, the comments or neither. */
export const findThreads = oncePerSnapshot((snapshot): Thread[] => {
  const groups = byOutermostGroup(chooseGroups(snapshot));
  const threads = [...groups].flatMap(([group, entries]) => readThread(group, entries, snapshot));
  const chat = threads.some(({ posts }) => posts.length > 1) ? [] : findChat(snapshot);
  if (chat.length > 0) return [threadOf(chat, 'chat')];
  const lone = threads.length > 0 ? undefined : findLonePost(snapshot);
  return lone ? [threadOf([lone], 'lone')] : threads;
});

/** Comments nested in a post join that post's thread, even if they belong to another group. */
function byOutermostGroup(groups: PostGroup[]): Map<PostGroup, GroupedPost[]> {
  const entries = groups.flatMap((group) => group.posts.map((candidate): GroupedPost => [candidate, group]));
  const byGroup = new Map(groups.map((group): [PostGroup, GroupedPost[]] => [group, []]));
  let outer: GroupedPost | undefined;
  for (const entry of entries.sort(([one], [other]) => one.container.element.index - other.container.element.index)) {
    if (!outer || entry[0].container.element.index >= outer[0].container.end) outer = entry;
    byGroup.get(outer[1])?.push(entry);
  }
  return byGroup;
}

/** Returns no thread unless more than half of the posts have a body. */
function readThread(outermost: PostGroup, entries: GroupedPost[], snapshot: Snapshot): Thread[] {
  const elementsByPost = new Map(entries.map(([post, group]) => [postOf(post, group, snapshot), post.elements]));
  const posts = [...elementsByPost.keys()];
  if (posts.filter(({ body }) => body.length > 0).length <= posts.length / 2) return [];
  linkReplies(elementsByPost, snapshot);
  return [threadOf(posts, posts.some(({ isAccepted }) => isAccepted) ? 'answers' : threadKindOf(outermost, snapshot))];
}

function threadOf(posts: Post[], kind: Thread['kind']): Thread {
  const endBlock = posts.reduce((end, { container }) => Math.max(end, container.endBlock), 0);
  return { posts, kind, firstBlock: posts[0]?.container.firstBlock ?? 0, endBlock };
}
