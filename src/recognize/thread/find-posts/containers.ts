// Finds the groups of similar containers that could be posts.

import { POST_ROLES } from '../../../lexicon/roles.ts';
import { ONE_COMMENT_NAME } from '../../../lexicon/threads.ts';
import { groupBy } from '../../../shared/group-by.ts';
import { runningSums, sumBetween } from '../../../shared/sums.ts';
import { contains, siblingIndexOf, upFrom } from '../../../snapshot/tree.ts';
import { type ElementNode, isText, oncePerSnapshot, type Snapshot } from '../../../snapshot/types.ts';
import { findOverlays } from '../../overlay.ts';
import { rolesOf } from '../../roles.ts';
import { containerOf, MIN_SENTENCE_LENGTH, markupWords, plainLength, templateOf } from '../markup.ts';
import { findNamesAndDates } from '../names-and-dates/strongest.ts';
import type { Container, NameOrDate } from '../types.ts';

/** A post's container is looked for at most this many ancestors above its name or date. */
const MAX_LEVELS = 14;
/** Text beyond this length adds no weight, so that a list of posts weighs less than the posts in it. */
const ENOUGH_TEXT = 160;
/** These limits bound the work: the siblings in one container, and the groups that are tried on one page. */
const MAX_ROOTS = 40;
const MAX_GROUPS = 16;

const textSums = oncePerSnapshot(({ blocks }) =>
  runningSums(blocks, (block) => {
    const length = plainLength(block);
    return length < MIN_SENTENCE_LENGTH ? length / 5 : length;
  }),
);

/** Groups by template the elements that hold a name, or else a date. The likeliest group comes first. */
export function findSimilarContainers(snapshot: Snapshot): Container[][] {
  const { names, dates } = findNamesAndDates(snapshot);
  if (names.size + dates.size < 2) return [];
  const [named, dated] = [blockAncestors(names, snapshot), blockAncestors(dates, snapshot)];
  const [byName, byDate] = [groupInOrder(named, groupKey), groupInOrder(dated, groupKey)];
  // A post's first class may be its state, such as `own` or `unread`.
  const mixedSiblings = [...groupInOrder(named, ({ parent, tag }) => `${parent?.index} ${tag}`)].filter(
    ([, elements]) => elements.length > 2 && new Set(elements.map(templateOf)).size > 1,
  );
  const unnamed = [...byDate].filter(([key, { length }]) => length > 2 * (byName.get(key)?.length ?? 0));
  const weigh = (containers: Container[]): number =>
    [...ownLengths(containers, snapshot)].reduce((sum, [{ roots }, length]) => {
      const evidence = [named, dated].filter((ancestors) => roots.some((root) => ancestors.has(root))).length;
      return sum + evidence * Math.sqrt(Math.max(0, Math.min(length, ENOUGH_TEXT)));
    }, 0);
  const groups = [...byName, ...unnamed, ...mixedSiblings].flatMap(([, elements]) => {
    const [first] = elements as [ElementNode];
    if (elements.length === 1 && !ONE_COMMENT_NAME.test(markupWords(first))) return [];
    const isDated = elements.filter((element) => dated.has(element)).length >= elements.length / 2;
    const isNamedPost = (element: ElementNode): boolean => (rolesOf(element, snapshot) & POST_ROLES) !== 0;
    if (!isDated && !upFrom(elements.at(-1) as ElementNode, 1).some(isNamedPost)) return [];
    const alone = elements.map((element) => containerOf([element]));
    const runs = withFollowingSiblings(elements);
    const [weight, runWeight] = [weigh(alone), weigh(runs)];
    const containers = runWeight > 1.5 * weight ? runs : alone;
    // Of two groups that hold the same text, the outer one has the whole posts.
    return [{ containers, weight: (containers === alone ? weight : 0.8 * runWeight) - first.depth / 1000 }];
  });
  // A wrapper covers the same blocks as its content, so only the likelier of the two is tried.
  const byExtent = new Map<string, Container[]>();
  for (const { containers } of groups.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight)) {
    const extent = containers.map(({ firstBlock, endBlock }) => [firstBlock, endBlock]).join();
    if (!byExtent.has(extent)) byExtent.set(extent, containers);
  }
  return [...byExtent.values()].slice(0, MAX_GROUPS);
}

function blockAncestors(found: ReadonlyMap<ElementNode, NameOrDate>, snapshot: Snapshot): Set<ElementNode> {
  const { setAside } = findOverlays(snapshot);
  const ancestors = new Set<ElementNode>();
  for (const { element } of found.values())
    if (!setAside[element.firstBlock]) for (const at of upFrom(element, MAX_LEVELS)) if (at.isBlock) ancestors.add(at);
  return ancestors;
}

function groupInOrder(elements: Set<ElementNode>, keyOf: (element: ElementNode) => string): Map<string, ElementNode[]> {
  const sorted = [...elements].sort((one, other) => one.index - other.index);
  return groupBy(sorted, keyOf);
}

/** An element with no class or id is keyed by its parent too. An `li` is not, since lists of replies differ. */
function groupKey(element: ElementNode): string {
  const own = templateOf(element);
  return own.endsWith('.') && element.parent && own !== 'li.' ? templateOf(element.parent) + own : own;
}

/** Extends each element over its siblings, up to the next element. The last takes no more than the others did. */
function withFollowingSiblings(elements: ElementNode[]): Container[] {
  let most = 1;
  return elements.map((element, place) => {
    const next = elements[place + 1];
    const limit = next?.parent === element.parent ? MAX_ROOTS : most;
    const roots: ElementNode[] = [];
    const siblings = element.parent?.children ?? [element];
    for (let at = siblingIndexOf(element); at < siblings.length && roots.length < limit; at++) {
      const sibling = siblings[at];
      if (!sibling || isText(sibling)) continue;
      if (sibling !== element && contains(sibling, next)) break;
      roots.push(sibling);
    }
    most = Math.max(most, roots.length);
    return containerOf(roots);
  });
}

/** Measures the text that each container has outside the containers nested in it. */
function ownLengths(containers: Container[], snapshot: Snapshot): Map<Container, number> {
  const sums = textSums(snapshot);
  const own = new Map<Container, number>();
  const open: Container[] = [];
  for (const container of containers) {
    while ((open.at(-1)?.end ?? Number.POSITIVE_INFINITY) <= container.element.index) open.pop();
    const [outer, length] = [open.at(-1), sumBetween(sums, container.firstBlock, container.endBlock)];
    if (outer) own.set(outer, (own.get(outer) ?? 0) - length);
    own.set(container, length);
    open.push(container);
  }
  return own;
}
