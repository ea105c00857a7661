import { byPosition } from '../../src/marks/placement.ts';
import type { PageMark } from '../../src/marks/types.ts';
import { publicAddress } from '../../src/shared/address/clean.ts';
import { type MarkedPages, marksOf } from '../storage/marks.ts';

/** The marks of one page. An app that keeps its address has several pages in one record. */
export interface MarkedArticle {
  key: string;
  /** Fit to be shown and exported: that of an older record can hold a credential. */
  link: string;
  title: string;
  /** In page order. */
  marks: PageMark[];
  /** When the last of them was made. */
  latest: number;
}

/** The article that was marked last comes first. */
export function articlesOf(pages: MarkedPages): MarkedArticle[] {
  const articles = new Map<string, MarkedArticle>();
  for (const [address, page] of Object.entries(pages)) {
    const link = publicAddress(address);
    for (const mark of marksOf(address, page).sort(byPosition)) {
      const key = `${address} ${mark.title}`;
      const article = articles.get(key) ?? { key, link, title: mark.title, marks: [], latest: 0 };
      article.marks.push(mark);
      article.latest = Math.max(article.latest, mark.created);
      articles.set(key, article);
    }
  }
  return [...articles.values()].sort((one, other) => other.latest - one.latest);
}
