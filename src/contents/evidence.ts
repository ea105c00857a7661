// This file weighs whether a list of links is a table of contents, beside the page's text or as its body.
import {
  CHAPTER,
  CONTENTS_LABEL,
  CONTENTS_NAME,
  FEED_ADDRESS,
  FEED_LABEL,
  MANUAL_ADDRESS,
  MANUAL_NAME,
  NEWEST_CHAPTERS,
  OTHER_LIST_NAME,
  SIDEBAR_NAME,
  SITE_MENU_NAME,
} from '../lexicon/contents.ts';
import { flatten } from './branches.ts';
import { commonFolder, folderOf, isFolderIndex } from './folders.ts';
import type { LinkList } from './lists.ts';
import type { Survey } from './survey.ts';

/** A weight, and whether it applies. */
type Evidence = [number, boolean];

/** No single piece of evidence weighs this much. */
export const ENOUGH = 5;
export const MIN_PAGES = 3;
const MAX_PAGES_IN_PAGER = 10;
/** Headlines are longer than the titles of chapters. */
const HEADLINE_LENGTH = 50;

/** Weighs a list as the one that every page of the manual shows. */
export function sidebarWeight(list: LinkList, page: Survey): number {
  const { pages, names, landmarks } = list;
  if (pages.length < MIN_PAGES || isTrail(list) || isPager(list, page)) return 0;
  const at = pages.findIndex(({ key }) => key === page.key);
  // A manual's first page is often missing from its own sidebar.
  const isHome = at < 0 && (page.next?.key === pages[0]?.key || (isFolderIndex(page.url) && liesBelow(list, page)));
  const isOutsideText = landmarks.has('nav') || landmarks.has('navigation') || SIDEBAR_NAME.test(names);
  if (at < 0 && !(isOutsideText && (isHome || pages.some(({ isCurrent }) => isCurrent)))) return 0;
  const beside = [pages[at - 1], pages[at + 1]].flatMap((each) => each?.key ?? []);
  const isInOrder = at >= 0 || isHome;

  const isSidebar = SIDEBAR_NAME.test(names) || landmarks.has('aside');
  const isSiteMenu = landmarks.has('header') || landmarks.has('banner') || (SITE_MENU_NAME.test(names) && !isSidebar);
  const isInSection = at < 0 && pages.some((each) => each.isCurrent && holdsPageAndPrevious(each.url, page));
  const isDeclared =
    isInOrder && (beside.some((key) => page.declaredNeighbours.has(key)) || followsSection(pages[at - 1]?.url, page));
  return total([
    // A page can lie deeper than the sidebar goes, under its last current entry.
    [2, at >= 0 || pages.some(({ isCurrent, children }) => isCurrent && children.some((child) => child.isCurrent))],
    [2, isSidebar],
    [2, isNamed(list)],
    [1, MANUAL_NAME.test(names)],
    [2, isInOrder && beside.some((key) => page.neighbours.has(key))],
    [3, isDeclared || isInSection],
    // Any large site has a nested menu, so nesting counts only beside another sign of a manual.
    [
      1,
      (page.neighbours.size > 0 || isManualAddress(list)) && list.branches.some(({ children }) => children.length > 0),
    ],
    [1, showsOwnSections(list, page)],
    [2, isManualAddress(list)],
    [2, share(pages, ({ url }) => url.includes('#')) > 0.8],
    [2, isNumbered(list)],
    [1, at >= 0 && (pages.length >= 10 ? sharesFolder(list) : isSidebar)],

    [-3, isSiteMenu && !isDeclared && !isInSection],
    ...evidenceAgainst(list, page),
  ]);
}

/** Weighs a list as the page's own table of the pages under it. */
export function bodyWeight(list: LinkList, page: Survey): number {
  const { pages, box, names, landmarks } = list;
  if (isPager(list, page)) return 0;
  const isBeside = ['nav', 'navigation', 'aside', 'header', 'banner'].some((name) => landmarks.has(name));
  const named = isNamed(list);
  const isMostOfPage = box.textLength > page.textLength / 2;
  return total([
    [4, named],
    [2, page.isTitledContents],
    [3, isNumbered(list)],
    [2, pages[0]?.key === page.next?.key],
    [1, liesBelow(list, page)],
    [1, isMostOfPage],
    [1, isMostOfPage && isFolderIndex(page.url) && isManualAddress(list)],
    [1, pages.length >= 10 && sharesFolder(list)],
    [1, isManualAddress(list)],
    [-3, !named && (isBeside || SIDEBAR_NAME.test(names) || SITE_MENU_NAME.test(names))],
    ...evidenceAgainst(list, page),
  ]);
}

function evidenceAgainst({ pages, items, box, names, landmarks, heading }: LinkList, page: Survey): Evidence[] {
  const links = flatten(items).filter(({ isLink }) => isLink);
  const labels = flatten(items).filter(({ isLink, children }) => !isLink && children.length > 0);
  // On disk, the folders above the manual say nothing about it.
  const isFeed = (url: string): boolean =>
    FEED_ADDRESS.test(url.slice(url.startsWith('file:') ? folderOf(page.url).length : 0));
  return [
    [-4, OTHER_LIST_NAME.test(names) || FEED_LABEL.test(heading)],
    [-3, share(labels, ({ title }) => FEED_LABEL.test(title) && !NEWEST_CHAPTERS.test(title)) > 0.3],
    [-4, landmarks.has('footer') || landmarks.has('contentinfo')],
    [-4, share(pages, ({ url }) => isFeed(url)) > 0.4],

    [-2, share(links, ({ target }) => !target) > 0.5],
    [-2, share(pages, ({ title }) => title.length > HEADLINE_LENGTH) > 0.5],
    [-4, share(pages, ({ title }) => !/\p{L}/u.test(title)) > 0.5],
    [-2, box.pictures > pages.length / 2],
    [-2, page.isPostOrProduct],
  ];
}

function total(evidence: Evidence[]): number {
  return evidence.reduce((sum, [weight, applies]) => sum + (applies ? weight : 0), 0);
}

function share<T>(all: T[], test: (each: T) => boolean): number {
  return all.filter(test).length / Math.max(1, all.length);
}

function isNamed({ names, heading }: LinkList): boolean {
  return CONTENTS_NAME.test(names) || CONTENTS_LABEL.test(heading);
}

function isNumbered({ pages }: LinkList): boolean {
  return pages.length >= MIN_PAGES && share(pages, ({ title }) => CHAPTER.test(title)) > 0.6;
}

/** A box of the page's neighbours has many links that turn the page, or is short and out of the order of reading. */
function isPager({ items, pages }: LinkList, page: Survey): boolean {
  const links = flatten(items).filter(({ isLink }) => isLink);

  const own = links.findIndex(({ target }) => target?.key === page.key);
  const isOutOfOrder =
    own >= 0 &&
    (links.slice(0, own).some((link) => link.isPager) ||
      links.slice(own).some((link) => !link.isPager && link.target && link.target.key === page.previous?.key));
  return share(links, (link) => link.isPager) > 0.2 || (isOutOfOrder && pages.length <= MAX_PAGES_IN_PAGER);
}

/** A trail of breadcrumbs can be written as nested lists of one entry each. */
function isTrail({ branches }: LinkList): boolean {
  return branches.length === 1 && flatten(branches).every(({ children }) => children.length <= 1);
}

/** The page before this one lies in the folder of the entry before this one. */
function followsSection(entry: string | undefined, { url, previous }: Survey): boolean {
  if (!entry || !previous || !isFolderIndex(entry)) return false;
  return previous.url.startsWith(folderOf(entry)) && !url.startsWith(folderOf(entry));
}

function holdsPageAndPrevious(entry: string, { url, previous }: Survey): boolean {
  return isFolderIndex(entry) && [url, previous?.url].every((each) => each?.startsWith(folderOf(entry)));
}

function showsOwnSections({ pages }: LinkList, page: Survey): boolean {
  return pages.some(({ key, hasSections, isCurrent }) => hasSections && (isCurrent || key === page.key));
}

function liesBelow({ pages }: LinkList, page: Survey): boolean {
  const folder = folderOf(page.url);
  return share(pages, ({ url }) => url.startsWith(folder)) > 0.9;
}

/** The pages share a folder other than the site's root. */
function sharesFolder({ pages }: LinkList): boolean {
  return !/^[^/]*\/\/[^/]*\/$/.test(commonFolder(pages.map(({ url }) => url)));
}

/** A folder of linked pages on disk is hardly ever a shop or a newspaper. */
function isManualAddress({ pages }: LinkList): boolean {
  return share(pages, ({ url }) => url.startsWith('file:') || MANUAL_ADDRESS.test(url)) > 0.8;
}
