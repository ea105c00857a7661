// These functions find the table of contents of the manual that a page belongs to.
import { unclobbered } from '../shared/dom-clobbering.ts';
import { flatten, keysOf, withoutRepeats } from './branches.ts';
import { withoutSoleLabel } from './choose.ts';
import { closedLabels, Filler } from './fill.ts';
import { folderOf, isFolderIndex } from './folders.ts';
import { Links } from './links.ts';
import { Loader } from './loader.ts';
import { type Found, locate, offersContents } from './locate.ts';
import { declaredNeighbour } from './relations.ts';
import { surveyPage } from './survey.ts';
import type { Branch, Contents, Entry, LoadedPage, OpenPage } from './types.ts';

export type { Contents, Entry, LoadedPage, OpenPage };

/** Tells whether this page has, or links to, the table of contents of several pages. It is quick and makes no request. */
export function hasContents(page: LoadedPage): boolean {
  return URL.canParse(page.url) && offersContents(surveyPage(page));
}

/** Reads the whole table of contents, and opens at most `MAX_OPENED_PAGES` pages to do so. */
export async function readContents(page: LoadedPage, open: OpenPage): Promise<Contents | undefined> {
  const loader = new Loader(open);
  const found = URL.canParse(page.url) ? await locate(surveyPage(page), loader) : undefined;
  if (!found) return undefined;
  const branches = withoutRepeats(withoutSoleLabel(found.branches), new Set());
  await new Filler(loader, found.source, found.page).fill(branches);
  const isPartial = loader.isPartial || closedLabels(branches).length > 0;
  const entries = [...(await frontOf(found, branches, loader)), ...entriesOf(branches)];
  return { title: found.title, entries, ...(isPartial && { isPartial }) };
}

/** Returns the address of the page that comes next in the manual, if this page's markup declares one. */
export function declaredNextOf({ document, url }: LoadedPage): string | undefined {
  const page = { url, document: unclobbered(document) };
  return declaredNeighbour('next', page, new Links(page))?.url;
}

/** The page that opens a manual has text of its own, and is seldom in its own table of contents. */
async function frontOf({ source, page }: Found, branches: Branch[], loader: Loader): Promise<Entry[]> {
  const keys = new Set(keysOf(branches));
  const first = flatten(branches).find(({ url }) => url)?.url ?? '';
  const before = source === 'sidebar' && keys.has(page.key) ? (await loader.load(first))?.previous : undefined;
  const isFront = before && isFolderIndex(before.url) && first.startsWith(folderOf(before.url));
  const front = isFront ? await loader.load(before.url) : page;
  return front?.headline && !keys.has(front.key) && !front.isTitledContents
    ? [{ title: front.headline, url: front.url, children: [] }]
    : [];
}

function entriesOf(branches: Branch[]): Entry[] {
  return branches.flatMap(({ title, url, children: below }) => {
    const children = entriesOf(below);
    if (url) return [{ title, url, children }];
    return children.length > 0 ? [{ title, children }] : [];
  });
}
