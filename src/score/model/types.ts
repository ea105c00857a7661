import type { ForestData } from './forest.ts';
import type { WordTable } from './word-table.ts';

export const PAGE_KINDS = ['article', 'forum', 'product', 'listing'] as const;

export interface WordTables {
  /** How much a word of a passage, or of a class name around it, speaks for body text. */
  text: WordTable;
  names: WordTable;
  kinds: Record<(typeof PAGE_KINDS)[number], WordTable>;
}

export interface Model {
  credit: string;
  /** A hash of the features' values on fixed pages, so that a test can tell when the model needs training again. */
  features: string;
  words: WordTables;
  firstPass: ForestData;
  secondPass: ForestData;
}
