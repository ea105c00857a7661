// Which repeated parts of a page could be posts, likeliest first.

import { POST_ROLES } from '../../../lexicon/roles.ts';
import { ONE_COMMENT_NAME } from '../../../lexicon/threads.ts';
import { runningSums, sumBetween } from '../../../shared/sums.ts';
import { oncePerSnapshot } from '../../../snapshot/memo.ts';
import { placeOf } from '../../../snapshot/text.ts';
import { type ElementNode, isText, type Snapshot } from '../../../snapshot/types.ts';
import { findLayers } from '../../layer.ts';
import { rolesOf } from '../../roles.ts';
import { contains, kindOf, unitOf, upFrom, wordsOf } from '../markup.ts';
import { plainLength, SHORTEST_SENTENCE } from '../measures.ts';
import { findSigns } from '../names-and-dates/candidates.ts';
import type { Container, Sign } from '../types.ts';

/** How far above a name its post may start. */
const MOST_LEVELS = 14;
/** More text than this makes a part no likelier a post, so a list of posts counts for less than the posts do. */
const ENOUGH_TEXT = 160;
const MOST_ROOTS = 40;
const MOST_CANDIDATES = 16;

const textSums = oncePerSnapshot(({ blocks }) =>
  runningSums(blocks, (block) => {
    const length = plainLength(block);
    return length < SHORTEST_SENTENCE ? length / 5 : length;
  }),
);

/** Each candidate is the elements of one kind that have a name in them or, failing that, a date. */
export function candidateFamilies(snapshot: Snapshot): Container[][] {
  const { names, dates } = findSigns(snapshot);
  if (names.size + dates.size < 2) return [];
  const [named, dated] = [boxesAround(names, snapshot), boxesAround(dates, snapshot)];
  const [byName, byDate] = [grouped(named, familyKind), grouped(dated, familyKind)];
  // A post's first class may be its state, such as `own` or `unread`.
  const mixedSiblings = [...grouped(named, ({ parent, tag }) => `${parent?.index} ${tag}`)].filter(
    ([, members]) => members.length > 2 && new Set(members.map(kindOf)).size > 1,
  );
  const unnamed = [...byDate].filter(([kind, { length }]) => length > 2 * (byName.get(kind)?.length ?? 0));
  const weigh = (units: Container[]): number =>
    [...ownLengths(units, snapshot)].reduce((sum, [{ roots }, length]) => {
      const signs = [named, dated].filter((boxes) => roots.some((root) => boxes.has(root))).length;
      return sum + signs * Math.sqrt(Math.max(0, Math.min(length, ENOUGH_TEXT)));
    }, 0);
  const candidates = [...byName, ...unnamed, ...mixedSiblings].flatMap(([, members]) => {
    const [first] = members as [ElementNode];
    if (members.length === 1 && !ONE_COMMENT_NAME.test(wordsOf(first))) return [];
    const isDated = members.filter((member) => dated.has(member)).length >= members.length / 2;
    if (
      !isDated &&
      !upFrom(members.at(-1) as ElementNode, 1).some((element) => rolesOf(element, snapshot) & POST_ROLES)
    )
      return [];
    const [alone, withNeighbours] = [members.map((member) => unitOf([member])), runsOf(members)];
    const [weight, runWeight] = [weigh(alone), weigh(withNeighbours)];
    const units = runWeight > 1.5 * weight ? withNeighbours : alone;
    // Of kinds that hold the same text, the outermost is the whole post.
    return [{ units, weight: (units === alone ? weight : 0.8 * runWeight) - first.depth / 1000 }];
  });
  const extents = new Set<string>();
  return (
    candidates
      .filter(({ weight }) => weight > 0)
      .sort((one, other) => other.weight - one.weight)
      .map(({ units }) => units)
      // A wrapper holds just what is inside it, and need not be tried twice.
      .filter(
        (units) =>
          extents.size < extents.add(units.map(({ firstBlock, endBlock }) => [firstBlock, endBlock]).join()).size,
      )
      .slice(0, MOST_CANDIDATES)
  );
}

function boxesAround(signs: ReadonlyMap<ElementNode, Sign>, snapshot: Snapshot): Set<ElementNode> {
  const { setAside } = findLayers(snapshot);
  const boxes = new Set<ElementNode>();
  for (const { element } of signs.values())
    if (!setAside[element.firstBlock]) for (const at of upFrom(element, MOST_LEVELS)) if (at.isBlock) boxes.add(at);
  return boxes;
}

function grouped(elements: Set<ElementNode>, keyOf: (element: ElementNode) => string): Map<string, ElementNode[]> {
  const groups = new Map<string, ElementNode[]>();
  for (const element of [...elements].sort((one, other) => one.index - other.index)) {
    const key = keyOf(element);
    if (!groups.get(key)?.push(element)) groups.set(key, [element]);
  }
  return groups;
}

/** An element with no name of its own is known by its parent's. An item is not, since lists of replies differ. */
function familyKind(element: ElementNode): string {
  const own = kindOf(element);
  return own.endsWith('.') && element.parent && own !== 'li.' ? kindOf(element.parent) + own : own;
}

/** Each member with the neighbours that follow it, up to the next. The last takes no more than the others did. */
function runsOf(members: ElementNode[]): Container[] {
  let most = 1;
  return members.map((member, place) => {
    const next = members[place + 1];
    const limit = next?.parent === member.parent ? MOST_ROOTS : most;
    const roots: ElementNode[] = [];
    const siblings = member.parent?.children ?? [member];
    for (let at = placeOf(member); at < siblings.length && roots.length < limit; at++) {
      const sibling = siblings[at];
      if (!sibling || isText(sibling)) continue;
      if (sibling !== member && contains(sibling, next)) break;
      roots.push(sibling);
    }
    most = Math.max(most, roots.length);
    return unitOf(roots);
  });
}

/** How much text each unit has outside the others. */
function ownLengths(units: Container[], snapshot: Snapshot): Map<Container, number> {
  const sums = textSums(snapshot);
  const own = new Map<Container, number>();
  const open: Container[] = [];
  for (const unit of units) {
    while ((open.at(-1)?.end ?? Number.POSITIVE_INFINITY) <= unit.element.index) open.pop();
    const [outer, length] = [open.at(-1), sumBetween(sums, unit.firstBlock, unit.endBlock)];
    if (outer) own.set(outer, (own.get(outer) ?? 0) - length);
    own.set(unit, length);
    open.push(unit);
  }
  return own;
}
