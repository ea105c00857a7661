import { unclobbered } from '../shared/dom-clobbering.ts';
import { readBoxes } from './boxes.ts';
import { Links } from './links.ts';
import { findLists, type LinkList } from './lists.ts';
import { withoutAnchor } from './page-key.ts';
import { type Relations, readRelations } from './relations.ts';
import { readTitles, type Titles } from './titles.ts';
import type { LoadedPage } from './types.ts';

/** All that is needed from one page, so that its document can be freed. */
export interface Survey extends Relations, Titles {
  url: string;
  key: string;
  lists: LinkList[];
  textLength: number;
  /** The page says that it is a dated article or a product. */
  isPostOrProduct: boolean;
}

const POST_OR_PRODUCT =
  'meta[property="article:published_time"], meta[property="og:type"][content^=product], meta[property$="price:amount"]';

export function surveyPage(loaded: LoadedPage): Survey {
  const page = { url: loaded.url, document: unclobbered(loaded.document) };
  const { document } = page;
  const links = new Links(page);
  const root = readBoxes(document.body ?? document.documentElement, links);
  return {
    ...readRelations(page, links),
    ...readTitles(document, root),
    url: withoutAnchor(page.url),
    key: links.key,
    lists: findLists(root, links.key),
    textLength: root.textLength,
    isPostOrProduct: document.querySelector(POST_OR_PRODUCT) !== null,
  };
}
