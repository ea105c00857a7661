import { comparisonKey } from '../../../recognize/head/text.ts';
import { findHeadline } from '../../../recognize/headline.ts';
import type { Block } from '../../../snapshot/types.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, exclude } from '../evidence.ts';
import { findShortPost } from '../short-post.ts';

/** A headline that shares fewer of its words with the declared title says something else, and stays. */
const MIN_TITLE_SHARE = 0.5;
/** After this much prose the text has begun, and a line that repeats the title is part of it. */
const MAX_PROSE_BEFORE = 200;
/** A longer passage that is no heading is a short post which serves as its own title. */
const MAX_UNTAGGED_LENGTH = 100;

/** The title is metadata, so the note would have it twice. Some pages say it more than once before their text. */
export function excludeTitle(estimate: Estimate): Evidence[] {
  const { snapshot, page } = estimate.context;
  const { passages, headline, titleShares } = page;
  const title = comparisonKey(findHeadline(snapshot).text);
  const kept = passages.filter((passage) => estimate.keeps(passage));
  const blocks: Block[] = [];
  let [prose, left] = [0, kept.length];
  for (const passage of passages) {
    // The last passage that is kept stays, even if it is the title.
    if (prose > MAX_PROSE_BEFORE || left < 2) break;
    const { block, headingLevel, index } = passage;
    const isKept = estimate.keeps(passage);
    // A heading that is not kept could still be attached to the text.
    if (!isKept && !headingLevel) continue;
    const isHeadline = (passage === headline || headingLevel === 1) && (titleShares[index] ?? 0) >= MIN_TITLE_SHARE;
    const isInStructure = /^(?:pre|t[hd]|li|dt)$/.test(block.element.tag) && passage !== headline;
    const isTitle = (isHeadline && left === kept.length) || (!isInStructure && comparisonKey(block.text) === title);
    if (isTitle && (headingLevel > 0 || passage.prose <= MAX_UNTAGGED_LENGTH)) {
      blocks.push(block);
      left -= Number(isKept);
    } else if (isKept) prose += passage.prose;
  }
  // A status is its own title, and all else around it goes.
  const [only, second] = findShortPost(estimate.model)?.blocks ?? [];
  return exclude(
    estimate,
    blocks.filter((block) => second || block !== only),
    'is the title',
  );
}
