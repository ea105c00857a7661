// This file picks the lists of one page that are its table of contents.
import { flatten, keysOf, withoutRepeats } from './branches.ts';
import { bodyWeight, ENOUGH, sidebarWeight } from './evidence.ts';
import { isFolderIndex } from './folders.ts';
import type { LinkList } from './lists.ts';
import type { Item } from './nesting.ts';
import type { Survey } from './survey.ts';
import type { Branch } from './types.ts';

/** Of the lists with enough evidence, the longest wins, since a row of tabs can repeat the sidebar's top level. */
export function sidebarOf(page: Survey): LinkList | undefined {
  const lists = page.lists.filter((list) => sidebarWeight(list, page) >= ENOUGH);
  const withPage = lists.filter(({ pages }) => pages.some(({ key }) => key === page.key));
  return longest(withPage) ?? longest(lists);
}

export function longest(lists: LinkList[]): LinkList | undefined {
  return lists.toSorted((one, other) => other.pages.length - one.pages.length)[0];
}

/** Finds the page's own tables of contents. There can be several, with text between them. */
export function bodyLists(page: Survey, enough = ENOUGH): LinkList[] {
  return page.lists.filter((list) => bodyWeight(list, page) >= enough);
}

/** Joins the lists of a page's body. Where several have captions, those become groups. */
export function bodyBranches(lists: LinkList[], page: Survey): Branch[] {
  const isGrouped = lists.filter(({ hasCaption }) => hasCaption).length > 1;
  const parts = lists.flatMap(({ branches, heading, hasCaption }): Branch[] =>
    isGrouped && hasCaption
      ? [{ title: heading, children: branches, hasMore: 'no', hasSections: false, isCurrent: false }]
      : withoutSoleLabel(branches),
  );
  const branches = withoutSoleLabel(withoutRepeats(parts, new Set([page.key])));
  for (const branch of flatten(branches)) {
    // A folder's index can hide its own list of pages.
    if (branch.url && isFolderIndex(branch.url) && branch.children.length === 0) branch.hasMore = 'maybe';
  }
  return branches;
}

/** A label over the whole list is its heading, and no group. */
export function withoutSoleLabel(branches: Branch[]): Branch[] {
  const [only, more] = branches;
  return only && !more && !only.key ? withoutSoleLabel(only.children) : branches;
}

/** Returns a copy of the sidebar's branches, marked by whether the sidebar can be hiding pages under them. */
export function sidebarBranches(list: LinkList, page: Survey, isWhole = showsEveryBranch(list, page)): Branch[] {
  const branches = withoutRepeats(list.branches, new Set());
  for (const branch of flatten(branches)) {
    if (branch.hasMore !== 'yes') branch.hasMore = !isWhole && branch.children.length === 0 ? 'maybe' : 'no';
  }
  return branches;
}

/** A sidebar that shows or marks some branch away from the current page does so for all of them. */
function showsEveryBranch({ items, branches }: LinkList, page: Survey): boolean {
  const holdsPage = (item: Item): boolean =>
    flatten([item]).some(({ target, isCurrent }) => isCurrent || target?.key === page.key);
  const isShown = (item: Item): boolean =>
    (item.folds || (!!item.target && item.children.length > 0)) && !holdsPage(item);
  // The routes of one page cannot be loaded apart from it.
  return flatten(items).some(isShown) || keysOf(branches).some((key) => key.includes('#'));
}
