// This file turns a list's items into a tree that has each page once, and no sections.
import { NEWEST_CHAPTERS } from '../lexicon/contents.ts';
import type { Item } from './nesting.ts';
import type { Branch } from './types.ts';

/** Lists a tree's nodes in reading order. */
export function flatten<T extends { children: T[] }>(nodes: T[], found: T[] = []): T[] {
  for (const node of nodes) {
    found.push(node);
    flatten(node.children, found);
  }
  return found;
}

export function keysOf(branches: Branch[]): string[] {
  return flatten(branches).flatMap(({ key }) => key ?? []);
}

/** Returns the branches from the top down to the page, or none. */
export function pathTo(key: string, branches: Branch[]): Branch[] {
  for (const branch of branches) {
    const below = branch.key === key ? [] : pathTo(key, branch.children);
    if (branch.key === key || below.length > 0) return [branch, ...below];
  }
  return [];
}

/** Removes the pages in `seen` and adds the others to it. The pages under a removed one take its place. */
export function withoutRepeats(branches: Branch[], seen: Set<string>): Branch[] {
  return branches.flatMap((branch) => {
    const { key } = branch;
    const isRepeat = key !== undefined && seen.has(key);
    if (key) seen.add(key);
    const children = withoutRepeats(branch.children, seen);
    if (isRepeat) return children;
    return key || children.length > 0 || branch.hasMore === 'yes' ? [{ ...branch, children }] : [];
  });
}

/**
 * `ownKey` is that of the page which shows the list. A page gets `maybe` if it or its sections are on the list's last
 * level, since the list may be cut off there.
 */
export function branchesOf(items: Item[], ownKey: string): Branch[] {
  const wholePages = new Set(flatten(items).flatMap(({ target }) => (target?.hasAnchor === false ? target.key : [])));
  const seen = new Set<string>();
  const lastLevel = depthOf(items);

  function isSection({ target }: Item): boolean {
    return !!target?.hasAnchor && (target.key === ownKey || wholePages.has(target.key) || seen.has(target.key));
  }

  function convert(item: Item, level: number): Branch[] {
    const { title, isCurrent, isLink, folds } = item;
    // A novel's list repeats its newest chapters at the top, out of order.
    if (!isLink && NEWEST_CHAPTERS.test(title) && items.length > 1) return [];
    const isDropped = isSection(item) || item.isPager;
    const target = isDropped || standsForFirstChild(item) ? undefined : item.target;
    if (target) seen.add(target.key);
    const children = item.children.flatMap((child) => convert(child, level + Number(isLink)));
    if (isDropped) return children;
    const isClosed = folds && item.children.length === 0 && (target ? target.key !== ownKey : !isLink);
    const isCutOff = target && children.length === 0 && level + depthOf(item.children) === lastLevel;
    const hasMore = isClosed ? 'yes' : isCutOff ? 'maybe' : 'no';
    const hasSections = flatten(item.children).some((child) => child.target?.hasAnchor);
    const page = target && { url: target.url, key: target.key };
    return [withoutRepeatedLabel({ title, ...page, children, hasMore, hasSections, isCurrent })];
  }

  return withoutRepeats(
    items.flatMap((item) => convert(item, 1)),
    new Set(),
  );
}

/** Counts the levels of links. */
function depthOf(items: Item[]): number {
  return items.reduce((most, item) => Math.max(most, Number(item.isLink) + depthOf(item.children)), 0);
}

/** A group with no page of its own often links to its first page. */
function standsForFirstChild({ target, children }: Item): boolean {
  const first = children[0]?.target;
  return first?.hasAnchor === false && first.key === target?.key;
}

/** A group's label is often repeated inside it, as a heading or as the title of the group's own page. */
function withoutRepeatedLabel(branch: Branch): Branch {
  const [first, ...rest] = branch.children;
  if (!first || first.title !== branch.title || (branch.key && first.key)) return branch;
  const children = [...first.children, ...rest];
  if (!first.key) return { ...branch, children };
  return { ...first, children, isCurrent: branch.isCurrent || first.isCurrent };
}
