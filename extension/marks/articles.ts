import { escapeUrl } from '../../src/markdown/escape.ts';
import { withOverlapsJoined } from '../../src/marks/overlaps.ts';
import { byPosition } from '../../src/marks/placement.ts';
import { writeHeading, writeQuotations, writeText } from '../../src/marks/quotations.ts';
import type { PageMark } from '../../src/marks/types.ts';
import { publicAddress } from '../../src/shared/address/clean.ts';
import { MARKS_FORMAT, type MarkedPages, marksOf } from '../storage/marks.ts';
import { FORMAT_VERSION } from '../storage/record.ts';

/** The marks of one page. An app that never changes its address has several pages in one record. */
export interface MarkedArticle {
  key: string;
  /** The address without credentials, which makes it safe to show and export. */
  link: string;
  title: string;
  marks: PageMark[];
  /** The creation time of the newest mark. */
  latest: number;
}

/** Groups the marks by article, in page order. The most recently marked article comes first. */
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

export function asMarkdown(pages: MarkedPages): string {
  const pieces = articlesOf(pages).flatMap(({ link, title, marks }) => [
    writeHeading(title.replace(/\s+/g, ' ').trim() || link, 1),
    `<${escapeUrl(link)}>`,
    ...writeQuotations(withOverlapsJoined(marks, writeText), link),
  ]);
  return `${pieces.join('\n\n')}\n`;
}

/** Writes the export that both the marks page and the options page can import. */
export function asJson(pages: MarkedPages): string {
  return `${JSON.stringify({ format: MARKS_FORMAT, version: FORMAT_VERSION, marks: pages }, null, 2)}\n`;
}
