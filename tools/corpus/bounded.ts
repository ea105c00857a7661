// A set that comes with no true text is labelled here, by hashes of the first and last line of each page's body.
import { createHash } from 'node:crypto';
import { parseDocument } from '../../src/node/parse.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';
import bounds from './bounds.json' with { type: 'json' };

/** The bounds by set and page. They are model-labelled. */
export const BOUNDS: Record<string, Record<string, string>> = bounds;

function hashOfLine(text: string): string {
  return createHash('sha256').update(text.replace(/\s/g, '')).digest('hex').slice(0, 6);
}

/** `bound` is the two hashes, with a space between them. */
export function textWithin(html: string, bound: string): string {
  const lines = takeSnapshot(parseDocument(html), { url: 'https://example.com/' }).blocks.map(({ text }) => text);
  const hashes = lines.map(hashOfLine);
  const [first = '', last = ''] = bound.split(' ');
  const start = hashes.indexOf(first);
  const end = hashes.indexOf(last, start);
  if (start < 0 || end < 0) throw new Error(`No page has lines with the hashes ${bound}. Has the snapshot changed?`);
  return lines.slice(start, end + 1).join('\n');
}
