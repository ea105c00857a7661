import { imagesOf, plainTextOf } from '../../src/document/contents.ts';
import { countWords } from '../../src/metadata/word-count.ts';
import type { Preview, Reading } from '../messaging/page-api.ts';

/** A reading as the presenter holds it. Its `items` are only those that the note lacks. */
export interface ShownReading extends Preview, Omit<Reading, 'missing'> {}

export function shownReadingOf({ missing, ...reading }: Reading): ShownReading {
  const { nodes, quotations } = reading;
  const words = countWords(quotations || plainTextOf(nodes));
  return { ...reading, items: missing, shortened: false, words, images: imagesOf(nodes).length };
}
