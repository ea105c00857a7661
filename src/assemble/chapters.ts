import type { Entry } from '../contents/contents.ts';
import type { DocumentNode } from '../document/nodes.ts';
import type { Metadata } from '../metadata/types.ts';
import { publicAddress } from '../shared/address/clean.ts';
import type { LinkedPage } from './links.ts';
import { type PageAt, placeEntries } from './manual.ts';
import { missingNotice } from './notice.ts';

/** An article with all its pages, one tab of many, or one entry of a manual. */
export interface Chapter {
  meta: Metadata;
  /** An entry that only names those under it has no nodes. */
  nodes: readonly DocumentNode[];
  /** How deep the chapter is in the table of contents, from 0. */
  depth: number;
  /** The pages that the chapter holds. Links to them lead into the chapter. */
  pages?: readonly LinkedPage[];
}

/** Makes a chapter of each entry of a manual. One whose page is missing says why. `meta` is the manual's own. */
export function asChapters(entries: readonly Entry[], pageAt: PageAt, { language, site }: Metadata): Chapter[] {
  return placeEntries(entries).map(({ title, url, depth }): Chapter => {
    const page = url && pageAt(url);
    const meta = { title, author: '', published: '', site, description: '', language, url: publicAddress(url ?? '') };
    if (!url || !page) return { meta, nodes: [], depth };
    if (typeof page === 'string') return { meta, nodes: [missingNotice(page, url)], depth };
    return { meta, nodes: page.nodes, depth, pages: [{ addresses: page.addresses, anchors: page.anchors }] };
  });
}
