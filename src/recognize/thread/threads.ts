// A thread is known by its shape: units that repeat, each with a name, mostly a date, and a text.
import { oncePerSnapshot } from '../../snapshot/memo.ts';
import type { ElementNode, Snapshot } from '../../snapshot/types.ts';
import { bylineOf } from './byline.ts';
import { findChat } from './chat.ts';
import { type Family, type Member, readFamily } from './family.ts';
import { contains, kindOf, unitOf, upFrom, wordsOf } from './markup.ts';
import { partsOf } from './parts.ts';
import { linkReplies } from './replies.ts';
import { isDiscussion, kindOfPosts } from './resemblance.ts';
import type { Post, Thread, Unit } from './types.ts';
import { candidateFamilies } from './units.ts';

const REMARK = /comment|\brepl(?:y|ies)\b|\bcmt\b/;

/** All that have the shape, in page order. Whether one is the body, comments or neither is for scoring to say. */
export const findThreads = oncePerSnapshot((snapshot): Thread[] => {
  const units = new Map<ElementNode, Unit>();
  const families = chooseFamilies(snapshot, units);
  // Replies of another build were not known yet when the posts around them were read.
  const read = families.map((family) =>
    families.length > 1
      ? readFamily(
          family.members.map(({ unit }) => unit),
          units,
          snapshot,
        )
      : family,
  );
  const owners = new Map<Post, { member: Member; family: Family }>();
  for (const family of read)
    for (const member of family.members) owners.set(postOf(member, family, snapshot), { member, family });
  const ownerOf = (post: Post): { member: Member; family: Family } =>
    owners.get(post) as { member: Member; family: Family };
  const posts = [...owners.keys()].sort((one, other) => one.unit.element.index - other.unit.element.index);

  const groups = new Map<Family, Post[]>();
  let outer: Post | undefined;
  for (const post of posts) {
    if (!outer || post.unit.element.index >= outer.unit.end) outer = post;
    const { family } = ownerOf(outer);
    if (!groups.get(family)?.push(post)) groups.set(family, [post]);
  }
  const threads = [...groups]
    .filter(([, own]) => own.filter(({ body }) => body.length > 0).length > own.length / 2)
    .map(([family, own]) => {
      linkReplies(own, (post) => ownerOf(post).member.own);
      return threadOf(own, own.some(({ isAccepted }) => isAccepted) ? 'answers' : kindOfPosts(family));
    });
  const chat = threads.some(({ posts: { length } }) => length > 1) ? [] : findChat(snapshot);
  return chat.length > 0 ? [threadOf(chat, 'chat')] : threads;
});

export function postOf(member: Member, family: Family, snapshot: Snapshot): Post {
  const parts = partsOf(member, family, snapshot);
  const profiles = member.name?.link?.match(/^(?:\w+:\/\/[^/]+)?\W*?(?:[~@]|\w+\W)/)?.[0];
  return { unit: member.unit, profiles, ...parts, ...bylineOf(member, parts.body, snapshot) };
}

function threadOf(posts: Post[], kind: Thread['kind']): Thread {
  const endBlock = posts.reduce((end, { unit }) => Math.max(end, unit.endBlock), 0);
  return { posts, kind, firstBlock: posts[0]?.unit.firstBlock ?? 0, endBlock };
}

/** Adds the units of those that it accepts to `taken`. */
function chooseFamilies(snapshot: Snapshot, taken: Map<ElementNode, Unit>): Family[] {
  const families: Family[] = [];
  /** The elements from each accepted name and text up to its unit. They make no second post. */
  const spent = new Set<ElementNode>();
  const signedBy = new Map<ElementNode, string>();
  for (const candidate of candidateFamilies(snapshot)) {
    const fresh = candidate.filter(({ roots }) => !roots.some((root) => spent.has(root)));
    if (fresh.length < candidate.length / 2 || fresh.length === 0) continue;
    const all = withUnsigned(fresh, snapshot).filter(({ element }) => !spent.has(element));
    const read = (units: Unit[]): Family =>
      readFamily(units, new Map([...taken, ...units.map((unit) => [unit.element, unit] as const)]), snapshot);
    let family = read(all);
    // What is of the posts' kind and has no text is a part of one, an advert or an empty place.
    const filled = family.members.filter(({ boxes }) => boxes.length > 0).map(({ unit }) => unit);
    if (filled.length < all.length / 3) continue;
    if (filled.length < all.length) family = read(filled);
    if (!isDiscussion(family, snapshot)) continue;
    if (
      isInsidePosts(family, signedBy) ||
      (families.length > 0 &&
        kindOfPosts(family) === 'unnamed' &&
        filled.some((unit) => [...signedBy.keys()].some((root) => contains(unit.element, root))))
    )
      continue;
    families.push(family);
    for (const { unit, name, boxes } of family.members) {
      taken.set(unit.element, unit);
      for (const root of unit.roots) signedBy.set(root, name?.value ?? '');
      for (const start of [name?.element, boxes[0]])
        for (let at = start; at && unit.roots.some((root) => contains(root, at)); at = at.parent) spent.add(at);
    }
  }
  return families;
}

/** A post's frame has parts that repeat too. Remarks on a post have their own authors and dates, and are called so. */
function isInsidePosts({ members }: Family, signedBy: ReadonlyMap<ElementNode, string>): boolean {
  const inside = members.flatMap(({ unit, name, date }) => {
    const outer = upFrom(unit.element).find((element) => signedBy.has(element));
    const isRemark = name?.strength && date && upFrom(unit.element, 1).some((element) => REMARK.test(wordsOf(element)));
    return outer ? [{ isRemark, isByOther: name?.value !== signedBy.get(outer) }] : [];
  });
  const remarks = inside.filter(({ isRemark }) => isRemark);
  return inside.length > 0 && (remarks.length < 0.8 * inside.length || !remarks.some(({ isByOther }) => isByOther));
}

/** A guest's or a deleted member's post has no marked name, but stands among the others and is built like them. */
function withUnsigned(units: Unit[], { elements }: Snapshot): Unit[] {
  const { element: first, roots } = units[0] as Unit;
  const kind = kindOf(first);
  if (roots.length > 1 || kind.endsWith('.')) return units;
  const placeOf = ({ parent }: ElementNode): string => (parent ? kindOf(parent) : '');
  const places = new Set(units.map(({ element }) => placeOf(element)));
  const known = new Map(units.map((unit) => [unit.element, unit]));
  return elements
    .filter(
      (element) =>
        known.has(element) || (element.tag === first.tag && kindOf(element) === kind && places.has(placeOf(element))),
    )
    .map((element) => known.get(element) ?? unitOf([element]));
}
