// Arranges the pages of a manual, as one document, as a set of notes with an index, or as chapters.
import type { Entry } from '../contents/contents.ts';
import { pageKey } from '../contents/page-key.ts';
import { PAGE_STRIDE } from '../document/move.ts';
import { type DocumentNode, type Item, MAX_HEADING_LEVEL, topLevelOf } from '../document/nodes.ts';
import { Format, textRun } from '../document/runs.ts';
import { type Metadata, NO_METADATA } from '../metadata/types.ts';
import { linkableName } from '../note/file-name.ts';
import { publicAddress } from '../shared/address/clean.ts';
import type { Chapter } from './chapters.ts';
import { Footnotes } from './footnotes.ts';
import type { LinkedPage } from './links.ts';
import { headingOf, missingNotice } from './notice.ts';

export const INDEX_NAME = 'index';
/** Names are kept short, since Windows limits the length of a whole path. */
const MAX_NAME_LENGTH = 60;

/** A page of the manual that has been read. */
export interface ManualPage extends Omit<LinkedPage, 'offset'> {
  nodes: readonly DocumentNode[];
}

/** Returns the page at an entry's address, or the sentence that says why it is missing. */
export type PageAt = (url: string) => ManualPage | string;

export interface PlacedEntry extends Entry {
  depth: number;
  /** The folders of the entry's note and its name, with no extension. Numbers keep them in order. */
  path: string[];
}

/** Lists the entries in reading order. One that has others under it gets a folder, and is the first note in there. */
export function placeEntries(entries: readonly Entry[], folder: string[] = []): PlacedEntry[] {
  const digits = Math.max(2, String(entries.length).length);
  return entries.flatMap((entry, index) => {
    const path = [...folder, nameOf(entry, index + 1, digits)];
    const own = entry.children.length > 0 ? [nameOf(entry, 0, String(entry.children.length).length)] : [];
    return [{ ...entry, depth: folder.length, path: [...path, ...own] }, ...placeEntries(entry.children, path)];
  });
}

function nameOf({ title }: Entry, number: number, digits: number): string {
  const name = [...title].slice(0, MAX_NAME_LENGTH).join('');
  return linkableName(`${String(number).padStart(Math.max(2, digits), '0')} ${name}`);
}

export function addressesIn(entries: readonly Entry[]): string[] {
  return entries.flatMap(({ url, children }) => [...(url ? [url] : []), ...addressesIn(children)]);
}

/**
 * Returns each page whose next page is not among the `listed` ones, with the address of that. A long table of contents is
 * only sampled for hidden branches, so this is how a missed one comes to light.
 */
export function gapsAfter<Page extends { url: string; declaredNext: string | undefined }>(
  pages: readonly Page[],
  listed: readonly string[],
): [Page, string][] {
  const known = new Set([...listed, ...pages.map(({ url }) => url)].map((url) => pageKey(url)));
  return pages.flatMap((page) =>
    page.declaredNext && !known.has(pageKey(page.declaredNext)) ? [[page, page.declaredNext]] : [],
  );
}

/** Returns the tree with only these pages. An entry that is not wanted stays as a label for those under it. */
export function withOnly(entries: readonly Entry[], wanted: ReadonlySet<string>): Entry[] {
  return entries.flatMap(({ title, url, children: all }): Entry[] => {
    const children = withOnly(all, wanted);
    if (url && wanted.has(url)) return [{ title, url, children }];
    return children.length > 0 ? [{ title, children }] : [];
  });
}

/** Makes the nested list of the pages. Its links have web addresses, which `linkNotes` turns to the saved pages. */
export function indexOf(entries: readonly Entry[], pageAt: PageAt): DocumentNode[] {
  const items = entries.map(({ title, url, children }): Item => {
    const page = url ? pageAt(url) : undefined;
    const runs = [textRun(title, url ? Format.link : 0, url && publicAddress(url))];
    const line: DocumentNode = {
      kind: 'paragraph',
      runs: typeof page === 'string' ? [...runs, textRun(` — ${page}`)] : runs,
      blocks: [],
    };
    return { kind: 'item', number: undefined, checked: undefined, children: [line, ...indexOf(children, pageAt)] };
  });
  return items.length > 0 ? [{ kind: 'list', children: items }] : [];
}

/** Makes one document, in which each entry is a heading at its depth. `pages` says where each page is in it. */
export function asOneDocument(
  entries: readonly Entry[],
  pageAt: PageAt,
): { nodes: DocumentNode[]; pages: LinkedPage[] } {
  const footnotes = new Footnotes();
  const pages: LinkedPage[] = [];
  const sections = placeEntries(entries).flatMap(({ title, url, depth }, index): DocumentNode[] => {
    const page = url && pageAt(url);
    const offset = (index + 1) * PAGE_STRIDE;
    // The heading comes before the page's first block, so that a link to the page finds it.
    const heading = headingOf(title, Math.min(depth + 1, MAX_HEADING_LEVEL), [offset - 1]);
    if (!url || !page) return [heading];
    if (typeof page === 'string') return [heading, missingNotice(page, url)];
    pages.push({ addresses: page.addresses, anchors: page.anchors, offset });
    const top = topLevelOf(page.nodes);
    return [heading, ...footnotes.take(page.nodes, offset).map((node) => lowered(node, depth + 2 - top))];
  });
  return { nodes: [...indexOf(entries, pageAt), ...sections, ...footnotes.without([], [])], pages };
}

function lowered(node: DocumentNode, levels: number): DocumentNode {
  return node.kind === 'heading' ? { ...node, level: Math.min(node.level + levels, MAX_HEADING_LEVEL) } : node;
}

/** Makes a chapter of each entry of a manual. One whose page is missing says why. `meta` is the manual's own. */
export function asChapters(entries: readonly Entry[], pageAt: PageAt, { language, site }: Metadata): Chapter[] {
  return placeEntries(entries).map(({ title, url, depth }): Chapter => {
    const page = url && pageAt(url);
    const meta = { ...NO_METADATA, title, site, language, url: publicAddress(url ?? '') };
    if (!url || !page) return { meta, nodes: [], depth };
    if (typeof page === 'string') return { meta, nodes: [missingNotice(page, url)], depth };
    return { meta, nodes: page.nodes, depth, pages: [{ addresses: page.addresses, anchors: page.anchors }] };
  });
}
