// A thread is known by its shape: units that repeat, each with a name, mostly a date, and a text.
import { oncePerSnapshot } from '../../snapshot/memo.ts';
import type { Snapshot } from '../../snapshot/types.ts';
import { findChat } from './find-posts/chat.ts';
import { chooseFamilies } from './find-posts/choose.ts';
import type { Family, Member } from './find-posts/member.ts';
import { linkReplies } from './find-posts/replies.ts';
import { kindOfPosts } from './find-posts/resemblance.ts';
import { postOf } from './read-post/post.ts';
import type { Post, Thread } from './types.ts';

/** All that have the shape. Whether one is the body, comments or neither is for scoring to say. */
export const findThreads = oncePerSnapshot((snapshot): Thread[] => {
  const threads = [...byOutermost(chooseFamilies(snapshot))].flatMap(([family, members]) =>
    threadOfMembers(family, members, snapshot),
  );
  const chat = threads.some(({ posts }) => posts.length > 1) ? [] : findChat(snapshot);
  return chat.length > 0 ? [threadOf(chat, 'chat')] : threads;
});

/** Remarks inside a post are of that post's thread, whatever their own family. */
function byOutermost(families: Family[]): Map<Family, [Member, Family][]> {
  const members = families.flatMap((family) => family.members.map((member): [Member, Family] => [member, family]));
  const groups = new Map(families.map((family): [Family, [Member, Family][]] => [family, []]));
  let outer: [Member, Family] | undefined;
  for (const entry of members.sort(([one], [other]) => one.unit.element.index - other.unit.element.index)) {
    if (!outer || entry[0].unit.element.index >= outer[0].unit.end) outer = entry;
    groups.get(outer[1])?.push(entry);
  }
  return groups;
}

/** None where most of them turn out to be all frame. */
function threadOfMembers(outermost: Family, members: [Member, Family][], snapshot: Snapshot): Thread[] {
  const elementsByPost = new Map(members.map(([member, family]) => [postOf(member, family, snapshot), member.own]));
  const posts = [...elementsByPost.keys()];
  if (posts.filter(({ body }) => body.length > 0).length <= posts.length / 2) return [];
  linkReplies(elementsByPost);
  return [threadOf(posts, posts.some(({ isAccepted }) => isAccepted) ? 'answers' : kindOfPosts(outermost, snapshot))];
}

function threadOf(posts: Post[], kind: Thread['kind']): Thread {
  const endBlock = posts.reduce((end, { container: unit }) => Math.max(end, unit.endBlock), 0);
  return { posts, kind, firstBlock: posts[0]?.container.firstBlock ?? 0, endBlock };
}
