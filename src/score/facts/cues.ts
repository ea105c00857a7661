// A cue is a stock phrase or a price in a passage. Each kind has one bit, and the lexicon has its words.

import { CLOSING_LABEL, READ_ALSO, SMALL_PRINT, TEASER_END } from '../../lexicon/boilerplate.ts';
import { REQUEST } from '../../lexicon/requests.ts';
import { PRICE } from '../../lexicon/shops.ts';
import { SAMPLE_LENGTH } from './words.ts';

export const CLOSING_CUE = 1;
export const SMALL_PRINT_CUE = 2;
export const TEASER_CUE = 4;
export const READ_ALSO_CUE = 8;
export const REQUEST_CUE = 16;
export const PRICE_CUE = 32;
export const BOILERPLATE_CUES = CLOSING_CUE | SMALL_PRINT_CUE;

/** A longer line that starts like a label is a sentence. */
const MAX_LABEL_LENGTH = 50;

export function cuesOf(text: string): number {
  const start = text.slice(0, SAMPLE_LENGTH).toLowerCase();
  let cues = READ_ALSO.test(start) ? READ_ALSO_CUE : 0;
  if (text.length <= MAX_LABEL_LENGTH && (cues || CLOSING_LABEL.test(start))) cues |= CLOSING_CUE;
  if (SMALL_PRINT.test(start)) cues |= SMALL_PRINT_CUE;
  if (TEASER_END.test(text.slice(-20))) cues |= TEASER_CUE;
  if (REQUEST.test(start)) cues |= REQUEST_CUE;
  if (/\d/.test(start) && PRICE.test(start)) cues |= PRICE_CUE;
  return cues;
}
