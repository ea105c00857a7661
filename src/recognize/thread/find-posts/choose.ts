// The groups of similar containers overlap in many ways. This file chooses groups so that each post is found once.
import { roleBits } from '../../../lexicon/roles.ts';
import { upFrom } from '../../../snapshot/tree.ts';
import type { ElementNode, Snapshot } from '../../../snapshot/types.ts';
import { rolesOf } from '../../roles.ts';
import { containerOf, templateOf } from '../markup.ts';
import { findNamesAndDates } from '../names-and-dates/strongest.ts';
import type { CandidatePost, Container, PostGroup } from '../types.ts';
import { findSimilarContainers } from './containers.ts';
import { readGroup } from './group.ts';
import { areTeasers, isDiscussion, threadKindOf } from './is-discussion.ts';

const COMMENT_ROLES = roleBits('comments', 'reply');
/** A large group is first tested on this many containers, which is cheaper than reading them all. */
const SAMPLE_SIZE = 4;
/** A group nested in chosen posts is kept only if this share of its nested containers are comments. */
const MIN_COMMENT_SHARE = 0.8;
/** A link or a badge around some names puts them fewer levels deeper than this. */
const MIN_DEPTH_SPREAD = 3;

export function chooseGroups(snapshot: Snapshot): PostGroup[] {
  const groups: PostGroup[] = [];
  const taken = new TakenPosts();
  const candidates = findSimilarContainers(snapshot);
  for (const similar of candidates) {
    const free = similar.filter((container) => taken.isFree(container));
    if (free.length < similar.length / 2) continue;
    // Most groups are teasers, and a sample is enough to show that.
    if (free.length > 2 * SAMPLE_SIZE && areTeasers(readGroup(free.slice(-SAMPLE_SIZE), free, snapshot), snapshot))
      continue;
    const containers = withAnonymousPosts(free, snapshot).filter((container) => taken.isFree(container));
    const group = readGroupWithText(containers, taken.containers, snapshot);
    if (!group || taken.overlaps(group, snapshot) || !isDiscussion(group, snapshot)) continue;
    const chosen = innerGroup(group, candidates, taken.containers, snapshot) ?? group;
    groups.push(chosen);
    taken.add(chosen);
  }
  if (groups.length < 2) return groups;
  // The groups are read again, because nested comments were not yet known when the posts around them were read.
  return groups.map(({ posts }) => {
    const containers = posts.map(({ container }) => container);
    return readGroup(containers, taken.containers, snapshot);
  });
}

/**
 * The entries of a timeline may share a template whether they are one post or a box around some, as a review is. Their
 * names then lie at very different depths, and the posts are a group inside them that holds all of the text.
 */
function innerGroup(
  { posts }: PostGroup,
  candidates: Container[][],
  known: Container[],
  snapshot: Snapshot,
): PostGroup | undefined {
  const named = posts.filter(({ name }) => name?.strength);
  if (depthSpread(named) < MIN_DEPTH_SPREAD) return undefined;
  const parts = named.flatMap(({ name, textRoots }) => [name?.element, ...textRoots]);
  for (const containers of candidates) {
    const roots = new Set(containers.flatMap((container) => container.roots));
    if (containers.length < named.length || !parts.every((part) => part && upFrom(part).some((at) => roots.has(at))))
      continue;
    const inner = readGroupWithText(containers, known, snapshot);
    const isEven = inner && inner.posts.length >= named.length && depthSpread(inner.posts) < MIN_DEPTH_SPREAD;
    if (isEven && isDiscussion(inner, snapshot)) return inner;
  }
  return undefined;
}

function depthSpread(posts: CandidatePost[]): number {
  const depths = new Set(
    posts.flatMap(({ name, container }) => (name ? name.element.depth - container.element.depth : [])),
  );
  return Math.max(...depths) - Math.min(...depths);
}

/** Drops the containers with no text, which are parts of a post, placeholders or the wrapper of all the posts. */
function readGroupWithText(containers: Container[], known: Container[], snapshot: Snapshot): PostGroup | undefined {
  const group = readGroup(containers, known, snapshot);
  // A post's text comes before its replies.
  const hasText = ({ textRoots: [textRoot] }: CandidatePost, place: number): boolean =>
    textRoot !== undefined && textRoot.index < (containers[place + 1]?.element.index ?? Number.POSITIVE_INFINITY);
  const withText = group.posts.filter(hasText).map(({ container }) => container);
  if (withText.length <= containers.length / 3) return undefined;
  return withText.length < containers.length ? readGroup(withText, known, snapshot) : group;
}

/** Adds the posts of guests and deleted users, which have no identifiable name but the same template as the rest. */
function withAnonymousPosts(containers: Container[], snapshot: Snapshot): Container[] {
  const { element: first, roots } = containers[0] as Container;
  const template = templateOf(first);
  if (roots.length > 1 || template.endsWith('.')) return containers;
  const parentTemplate = ({ parent }: ElementNode): string => (parent ? templateOf(parent) : '');
  const parentTemplates = new Set(containers.map(({ element }) => parentTemplate(element)));
  const known = new Map(containers.map((container) => [container.element, container]));
  const isAlike = (element: ElementNode): boolean =>
    element.tag === first.tag && templateOf(element) === template && parentTemplates.has(parentTemplate(element));
  const { events } = findNamesAndDates(snapshot);
  const isEvent = ({ firstBlock, endBlock }: ElementNode): boolean =>
    endBlock - firstBlock <= 2 && events.has(endBlock - 1);
  return snapshot.elements
    .filter((element) => known.has(element) || (isAlike(element) && !isEvent(element)))
    .map((element) => known.get(element) ?? containerOf([element]));
}

/** The posts of the groups that have been chosen so far. */
class TakenPosts {
  readonly containers: Container[] = [];
  /** The elements on the path from each post's name and text up to its container. */
  readonly #claimed = new Set<ElementNode>();
  readonly #ancestors = new Set<ElementNode>();
  readonly #postsByRoot = new Map<ElementNode, CandidatePost>();

  add({ posts }: PostGroup): void {
    for (const post of posts) {
      const { container, name, textRoots } = post;
      this.containers.push(container);
      for (const root of container.roots) this.#postsByRoot.set(root, post);
      for (const start of [name?.element, textRoots[0]])
        for (const element of start ? upFrom(start, start.depth - container.element.depth) : [])
          this.#claimed.add(element);
      for (let at = container.element.parent; at && !this.#ancestors.has(at); at = at.parent) this.#ancestors.add(at);
    }
  }

  isFree({ roots }: Container): boolean {
    return !roots.some((root) => this.#claimed.has(root));
  }

  /**
   * Whether the group only wraps the taken posts, or is part of their boilerplate. Comments on a post are neither: they
   * follow its text, have their own authors and dates, and are named as comments in the markup.
   */
  overlaps(group: PostGroup, snapshot: Snapshot): boolean {
    const isWrapper = group.posts.some(({ container }) => this.#ancestors.has(container.element));
    const hasOwnByline = group.posts.some(({ name }) => name?.strength);
    if (isWrapper && (!hasOwnByline || threadKindOf(group, snapshot) === 'unnamed')) return true;
    const inside = group.posts.flatMap(({ container, name, date }) => {
      const outer = upFrom(container.element)
        .map((element) => this.#postsByRoot.get(element))
        .find(Boolean);
      if (!outer) return [];
      const isNamed = upFrom(container.element, 1).some((element) => rolesOf(element, snapshot) & COMMENT_ROLES);
      const followsText = container.element.index > (outer.textRoots[0]?.index ?? 0);
      const isComment = name?.strength && date && isNamed && followsText;
      return [{ isComment, isByOther: name?.value !== outer.name?.value }];
    });
    const comments = inside.filter(({ isComment }) => isComment);
    const areComments = comments.length >= MIN_COMMENT_SHARE * inside.length;
    return inside.length > 0 && !(areComments && comments.some(({ isByOther }) => isByOther));
  }
}
