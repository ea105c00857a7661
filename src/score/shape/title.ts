import { keyOf } from '../../recognize/head/text.ts';
import { findHeadline } from '../../recognize/headline.ts';
import type { Shaping } from './shaping.ts';

/** A headline that shares fewer of its words with the declared title says something else, and stays. */
const LEAST_TITLE_SHARE = 0.5;
const MOST_PROSE_BEFORE = 200;
/** A short post may be its own title. */
const LONGEST_UNTAGGED = 100;

/** The title is metadata, and a note would have it twice. Some pages say it more than once before their text. */
export function dropTitle(shaping: Shaping): void {
  const { passages, titleShares } = shaping.page;
  const kept = passages.filter((passage) => shaping.keeps(passage));
  const title = keyOf(findHeadline(shaping.snapshot).text);
  let [prose, left] = [0, kept.length];
  for (const passage of kept) {
    if (prose > MOST_PROSE_BEFORE || left < 2) return;
    const { block, headingLevel, index } = passage;
    const isHeadline =
      (passage === shaping.headline || headingLevel === 1) && (titleShares[index] ?? 0) >= LEAST_TITLE_SHARE;
    const isInStructure = /^(?:pre|t[hd]|li|dt)$/.test(block.element.tag) && passage !== shaping.headline;
    const isTitle = (isHeadline && left === kept.length) || (!isInStructure && keyOf(block.text) === title);
    if (isTitle && (headingLevel > 0 || passage.prose <= LONGEST_UNTAGGED)) {
      shaping.drop(block, 'is the title');
      left--;
    } else prose += passage.prose;
  }
}
