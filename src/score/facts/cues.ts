// Stock phrases of the things around a body. They carry what English pages teach over to other languages.
import { CLOSING_LABEL, READ_ALSO, SMALL_PRINT, TEASER_END } from '../../lexicon/boilerplate.ts';

/** A label that tends to close the body: "Related", "12 comments". */
export const CLOSING_CUE = 1;
/** Legal small print, or a plea to share, subscribe or sign in. */
export const SMALL_PRINT_CUE = 2;
/** The start of a text that goes on elsewhere. */
export const TEASER_CUE = 4;
/** A line that sends the reader to another article: "Read also: …". */
export const READ_ALSO_CUE = 8;
export const BOILERPLATE_CUES = CLOSING_CUE | SMALL_PRINT_CUE;

const LONGEST_LABEL = 50;
const SAMPLE_LENGTH = 140;

export function cuesOf(text: string): number {
  const start = text.slice(0, SAMPLE_LENGTH);
  const closing = text.length <= LONGEST_LABEL && CLOSING_LABEL.test(start) ? CLOSING_CUE : 0;
  const pointer = READ_ALSO.test(start) ? READ_ALSO_CUE | (text.length <= LONGEST_LABEL ? CLOSING_CUE : 0) : 0;
  return (
    closing |
    pointer |
    (SMALL_PRINT.test(start) ? SMALL_PRINT_CUE : 0) |
    (TEASER_END.test(text.slice(-20)) ? TEASER_CUE : 0)
  );
}
