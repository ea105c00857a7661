// This file decides where a manual's table of contents is: beside the page, in its body, or on another page.
import { flatten, keysOf } from './branches.ts';
import { bodyBranches, bodyLists, sidebarBranches, sidebarOf } from './choose.ts';
import { ENOUGH, MIN_PAGES } from './evidence.ts';
import { closedLabels, type Source } from './fill.ts';
import { folderOf, isFolderIndex } from './folders.ts';
import type { LinkList } from './lists.ts';
import type { Loader } from './loader.ts';
import type { Survey } from './survey.ts';
import type { Branch } from './types.ts';

export interface Found {
  source: Source;
  /** The page that shows the list. */
  page: Survey;
  title: string;
  branches: Branch[];
}

/** A link that calls a page the contents is worth this much evidence for the lists there. */
const LINKED_WEIGHT = 3;
const MAX_STEPS_UP = 6;
const MAX_ENTRANCES = 3;

export function offersContents(page: Survey): boolean {
  return !!(page.frame ?? page.contents ?? page.above ?? sidebarOf(page) ?? inBody(page));
}

export async function locate(page: Survey, loader: Loader): Promise<Found | undefined> {
  const shown = (await inFrame(page, loader)) ?? (await inSidebar(page, loader));
  if (shown) return shown;
  const own = inBody(page);
  if (own && !isCover(page)) return own;
  return (
    (await onLinkedPage(page, loader)) ?? own ?? (await above(page, loader)) ?? (await behindFrontPage(page, loader))
  );
}

/** A manual's cover picks out some of its pages, and links to the full contents in the same folder. */
function isCover({ url, contents }: Survey): boolean {
  return !!contents && isFolderIndex(url) && folderOf(contents.url) === folderOf(url);
}

function inBody(page: Survey, enough = ENOUGH): Found | undefined {
  const branches = bodyBranches(bodyLists(page, enough), page);
  return keysOf(branches).length >= MIN_PAGES ? { source: 'body', page, title: page.partTitle, branches } : undefined;
}

async function inFrame(page: Survey, loader: Loader): Promise<Found | undefined> {
  const frame = page.frame && (await loader.load(page.frame.url));
  const branches = frame?.lists.flatMap((list) => sidebarBranches(list, frame, true)) ?? [];
  return branches.length > 0 ? { source: 'sidebar', page, title: page.siteTitle, branches } : undefined;
}

async function inSidebar(page: Survey, loader: Loader): Promise<Found | undefined> {
  const list = sidebarOf(page);
  const menu = await menuOfSections(page, list, loader);
  const branches = menu ? sidebarBranches(menu, page, false) : list && sidebarBranches(list, page);
  if (!branches) return undefined;
  if (menu) for (const branch of flatten(branches)) if (branch.hasMore === 'maybe') branch.hasMore = 'yes';
  await linkClosedLabels(branches, page, loader);
  return { source: 'sidebar', page, title: page.siteTitle, branches };
}

/**
 * Some themes put the top level in a menu, and only the current section in the sidebar. Such a menu differs from a
 * company's in that the manual's reading order runs from its current entry into the section.
 */
async function menuOfSections(
  page: Survey,
  sidebar: LinkList | undefined,
  loader: Loader,
): Promise<LinkList | undefined> {
  if (!sidebar || page.declaredNeighbours.size === 0) return undefined;
  const keys = new Set(sidebar.pages.map(({ key }) => key));
  for (const list of page.lists) {
    const current = list.pages.find(({ isCurrent }) => isCurrent);
    if (!current || list.pages.length < 2 || list.pages.some(({ key }) => keys.has(key))) continue;
    const section = current.key === page.key ? page : await loader.load(current.url);
    if (section?.next?.key === sidebar.pages[0]?.key) return list;
  }
  return undefined;
}

/** A script can remove the link from a closed group, which the page as it is served still has. */
async function linkClosedLabels(branches: Branch[], page: Survey, loader: Loader): Promise<void> {
  const labels = closedLabels(branches);
  if (labels.length === 0) return;
  const served = await loader.need(page.url);
  const known = new Set(keysOf(branches));
  const linked = ((served && sidebarOf(served)?.pages) ?? []).filter(({ key }) => !known.has(key));
  for (const label of labels) {
    const index = linked.findIndex(({ title }) => title === label.title);
    const [match] = index < 0 ? [] : linked.splice(index, 1);
    if (match) Object.assign(label, { url: match.url, key: match.key });
  }
}

async function onLinkedPage({ contents }: Survey, loader: Loader): Promise<Found | undefined> {
  const page = contents && (await loader.need(contents.url));
  return page && (inBody(page) ?? (await inSidebar(page, loader)) ?? inBody(page, ENOUGH - LINKED_WEIGHT));
}

/** A front page often has no sidebar. Its links are too weak a sign for an offer, but worth trying when asked. */
async function behindFrontPage({ url, entrances }: Survey, loader: Loader): Promise<Found | undefined> {
  if (!isFolderIndex(url)) return undefined;
  for (const entrance of entrances.slice(0, MAX_ENTRANCES)) {
    const page = await loader.load(entrance.url);
    const found = page && ((await inFrame(page, loader)) ?? (await inSidebar(page, loader)));
    if (found) return found;
  }
  return undefined;
}

/** Climbs towards the manual's first page, and returns the highest table of contents that has the one below it. */
async function above(start: Survey, loader: Loader): Promise<Found | undefined> {
  const visited = new Set([start.key]);
  let found: Found | undefined;
  let link = start.above;
  while (link && !visited.has(link.key) && visited.size <= MAX_STEPS_UP) {
    visited.add(link.key);
    const page = await loader.need(link.url);
    if (!page) break;
    const linked = await onLinkedPage(page, loader);
    const higher = linked ?? inBody(page) ?? (await inSidebar(page, loader));
    if (higher && (!found || keysOf(higher.branches).includes(found.page.key))) found = higher;
    link = linked ? undefined : page.above;
  }
  return found;
}
