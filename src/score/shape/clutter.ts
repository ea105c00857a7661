// The signs that the shaping rules share.

import { DATELINE } from '../../lexicon/authors.ts';
import type { Passage } from '../facts/passages.ts';

const LONGEST_DATELINE = 100;

/** A line that says who wrote the text, when, or where it is filed. */
export function isDateline({ text, block }: Passage): boolean {
  return text.length < LONGEST_DATELINE && DATELINE.test(block.text);
}
