import { escapeUrl } from '../../src/markdown/escape-url.ts';
import { byPosition } from '../../src/marks/placement.ts';
import { writeHeading, writeQuotations } from '../../src/marks/quotations.ts';
import { MARKS_FORMAT, type MarkedPage, type MarkedPages } from '../storage/marks.ts';
import { FORMAT_VERSION } from '../storage/record.ts';

/** The article that was marked last comes first, with its marks in page order. */
export function inOrder(pages: MarkedPages): [address: string, page: MarkedPage][] {
  const latest = ({ marks }: MarkedPage): number => marks.reduce((time, { created }) => Math.max(time, created), 0);
  return Object.entries(pages)
    .map(([address, page]) => ({
      address,
      page: { ...page, marks: page.marks.toSorted(byPosition) },
      time: latest(page),
    }))
    .sort((one, other) => other.time - one.time)
    .map(({ address, page }) => [address, page]);
}

export function asMarkdown(pages: MarkedPages): string {
  const pieces = inOrder(pages).flatMap(([address, { title, marks }]) => [
    writeHeading(title.replace(/\s+/g, ' ').trim() || address, 1),
    `<${escapeUrl(address)}>`,
    ...writeQuotations(marks, address),
  ]);
  return `${pieces.join('\n\n')}\n`;
}

/** The options can import it. */
export function asJson(pages: MarkedPages): string {
  return `${JSON.stringify({ format: MARKS_FORMAT, version: FORMAT_VERSION, marks: pages }, null, 2)}\n`;
}
