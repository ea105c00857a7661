import { escapeUrl } from '../../src/markdown/escape-url.ts';
import { withOverlapsJoined } from '../../src/marks/overlaps.ts';
import { writeHeading, writeQuotations, writeText } from '../../src/marks/quotations.ts';
import { MARKS_FORMAT, type MarkedPages } from '../storage/marks.ts';
import { FORMAT_VERSION } from '../storage/record.ts';
import { articlesOf } from './articles.ts';

export function asMarkdown(pages: MarkedPages): string {
  const pieces = articlesOf(pages).flatMap(({ link, title, marks }) => [
    writeHeading(title.replace(/\s+/g, ' ').trim() || link, 1),
    `<${escapeUrl(link)}>`,
    ...writeQuotations(withOverlapsJoined(marks, writeText), link),
  ]);
  return `${pieces.join('\n\n')}\n`;
}

/** This page and the options can import it. */
export function asJson(pages: MarkedPages): string {
  return `${JSON.stringify({ format: MARKS_FORMAT, version: FORMAT_VERSION, marks: pages }, null, 2)}\n`;
}
