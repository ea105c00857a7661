// This file adds the pages that a table of contents leaves out, by opening the pages that they lie under.
import pMap from 'p-map';
import { flatten, keysOf, pathTo, withoutRepeats } from './branches.ts';
import { bodyBranches, bodyLists, longest, sidebarBranches } from './choose.ts';
import { ENOUGH, sidebarWeight } from './evidence.ts';
import { folderOf, isFolderIndex } from './folders.ts';
import type { Loader } from './loader.ts';
import type { Survey } from './survey.ts';
import type { Branch } from './types.ts';

export type Source = 'sidebar' | 'body';

/**
 * Where a list cannot tell whether its entries have pages under them, this many are opened to find out. A sidebar that
 * unfolds shows it on nearly any page, whereas few chapters have pages of their own.
 */
const SAMPLE_SIZE: Record<Source, number> = { sidebar: 3, body: 12 };
const MAX_SHORT_RUN = 50;
/** A level with more doubtful entries than this is sampled, as checking each would use up the loader's bound. */
const MAX_CHECKED = 250;
/** The loader limits the requests. This limits the documents that wait to be read. */
const CONCURRENCY = 8;

export class Filler {
  readonly #loader: Loader;
  readonly #source: Source;
  readonly #start: Survey;
  readonly #known = new Set<string>();
  readonly #opened = new Set<string>();
  /** The pages that come right before an entry which is not under them. */
  readonly #childless = new Set<string>();
  /** Some page's sidebar showed more under that page than the sidebars of other pages do. */
  #sidebarUnfolds = false;

  /** `start` is the page that shows the list. */
  constructor(loader: Loader, source: Source, start: Survey) {
    this.#loader = loader;
    this.#source = source;
    this.#start = start;
    if (source === 'body') this.#known.add(start.key);
  }

  /** Works from the top down, since one chapter's page can settle all the entries under it. */
  async fill(branches: Branch[]): Promise<void> {
    for (const key of keysOf(branches)) this.#known.add(key);
    for (let groups = [branches]; groups.length > 0; ) {
      await this.#fillLevel(groups);
      groups = groups
        .flat()
        .map(({ children }) => children)
        .filter(({ length }) => length > 0);
    }
  }

  /** Each group is the entries under one branch. */
  async #fillLevel(groups: Branch[][]): Promise<void> {
    const pages = groups.flat().filter(({ key }) => key && !this.#opened.has(key));
    const doubtful = pages.filter((branch) => branch.hasMore === 'maybe' || this.#canSettleChildren(branch));
    await this.#openAll(pages.filter(({ hasMore }) => hasMore === 'yes'));

    // Where only some entries are the index of a folder, those are likely to have pages, and say nothing of the rest.
    const indexes = doubtful.filter(({ url = '' }) => isFolderIndex(url));
    const likely = new Set(indexes.length < doubtful.length ? indexes : []);
    await this.#openAll([...likely]);

    // In a book, any one chapter can have pages of its own. Only a long run, as of release notes, is taken to be alike.
    const isBook = this.#source === 'body' && this.#start.declaredNeighbours.size > 0;
    const inShortRuns = new Set(isBook ? groups.filter(({ length }) => length <= MAX_SHORT_RUN).flat() : []);
    const others = doubtful.filter((branch) => !likely.has(branch));
    const few = others.filter((branch) => inShortRuns.has(branch));
    const checked = new Set(few.length <= MAX_CHECKED ? few : []);
    await this.#openDoubtful([...checked]);
    await this.#openAfterSample(others.filter((branch) => !checked.has(branch)));
  }

  async #openAfterSample(branches: Branch[]): Promise<void> {
    const sample = sampleOf(branches, SAMPLE_SIZE[this.#source]);
    const hasGrown = await this.#openAll([...sample]);
    if (hasGrown || this.#sidebarUnfolds) await this.#openDoubtful(branches.filter((branch) => !sample.has(branch)));
  }

  /** Opens every second page first, since each can show that nothing lies between it and the entry before it. */
  async #openDoubtful(branches: Branch[]): Promise<void> {
    for (const turn of [1, 0]) {
      await this.#openAll(branches.filter(({ key = '' }, index) => index % 2 === turn && !this.#childless.has(key)));
    }
  }

  #canSettleChildren({ children }: Branch): boolean {
    return this.#source === 'body' && children.some(({ hasMore }) => hasMore === 'maybe');
  }

  /** Returns whether any page was added. Pages are merged in order, so the tree does not depend on which loads first. */
  async #openAll(branches: Branch[]): Promise<boolean> {
    const load = ({ key, url = '' }: Branch): Promise<Survey | undefined> | Survey =>
      key === this.#start.key ? this.#start : this.#loader.need(url);
    const pages = await pMap(branches, load, { concurrency: CONCURRENCY });
    const before = this.#known.size;
    for (const [index, branch] of branches.entries()) {
      const page = pages[index];
      if (!page) continue;
      if (page.previous) this.#childless.add(page.previous.key);
      this.#merge(branch, page);
      if (branch.children.length === 0) await this.#followOrder(branch, page);
    }
    return this.#known.size > before;
  }

  #merge(branch: Branch, page: Survey): void {
    const { key = '' } = branch;
    const shown = this.#source === 'sidebar' ? this.#inSidebar(branch, page) : undefined;
    if (shown && branch.hasMore === 'maybe' && (shown.hasSections || shown.children.length > 0))
      this.#sidebarUnfolds = true;
    const children = shown?.children.length ? shown.children : this.#listedUnder(page);
    // A sidebar that only a script draws is not in the page as it is served.
    if (branch.hasMore === 'yes' && !shown && children.length === 0) this.#loader.isPartial = true;
    const ours = new Set(keysOf(branch.children));
    const theirs = new Set(keysOf(children));
    // A closed group links to its first page, which then turns up under it.
    if (shown && !shown.key && theirs.has(key)) {
      ours.add(key);
      delete branch.key;
      delete branch.url;
    } else this.#opened.add(key);
    branch.hasMore = 'no';
    if ([...ours].some((each) => !theirs.has(each))) return;
    for (const each of ours) this.#known.delete(each);
    branch.children = withoutRepeats(children, this.#known);
  }

  /** A folder's index that lists no pages still leads through them in the order of reading. */
  async #followOrder(branch: Branch, index: Survey): Promise<void> {
    if (!isFolderIndex(index.url)) return;
    const folder = folderOf(index.url);
    let { next } = index;
    while (next?.url.startsWith(folder) && !this.#known.has(next.key)) {
      const { url, key } = next;
      this.#known.add(key);
      const page = await this.#loader.need(url);
      if (!page) return;
      branch.children.push({
        title: page.headline,
        url,
        key,
        children: [],
        hasMore: 'no',
        hasSections: false,
        isCurrent: false,
      });
      next = page.next;
    }
  }

  /** Finds the branch in the sidebar of its own page, where it is open. */
  #inSidebar({ key = '', title, hasMore }: Branch, page: Survey): Branch | undefined {
    const lists = page.lists.filter(
      (list) =>
        list.pages.some((each) => each.key === key || each.key === page.key) && sidebarWeight(list, page) >= ENOUGH,
    );
    const list = longest(lists);
    if (!list) return undefined;
    // A sidebar that marked this branch as closed marks the others too.
    const branches = sidebarBranches(list, page, hasMore === 'yes' || undefined);
    const path = [key, page.key].map((each) => pathTo(each, branches)).find(({ length }) => length > 0) ?? [];
    return (
      (hasMore === 'yes' ? path.findLast((each) => each.title === title && each.children.length > 0) : undefined) ??
      path.at(-1)
    );
  }

  /** A section's page lists its pages in its body, or in a sidebar that shows only that section. */
  #listedUnder(page: Survey): Branch[] {
    const sections = page.lists.filter(
      (list) =>
        this.#source === 'sidebar' &&
        !list.pages.some(({ key }) => this.#known.has(key)) &&
        sidebarWeight(list, page) >= ENOUGH,
    );
    const section = longest(sections);
    return section ? sidebarBranches(section, page) : bodyBranches(bodyLists(page), page);
  }
}

/** Takes entries from all over the list. */
function sampleOf(branches: Branch[], size: number): Set<Branch> {
  const step = Math.max(1, branches.length / size);
  return new Set(Array.from({ length: size }, (_, index) => branches[Math.floor(index * step)] ?? []).flat());
}

/** Finds the closed groups that have no link, and so cannot be opened. */
export function closedLabels(branches: Branch[]): Branch[] {
  return flatten(branches).filter(({ key, hasMore }) => !key && hasMore === 'yes');
}
