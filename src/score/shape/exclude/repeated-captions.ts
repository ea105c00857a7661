import { roleBits } from '../../../lexicon/roles.ts';
import { isPicture } from '../../../recognize/figure.ts';
import type { Passage } from '../../facts/passages.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, exclude } from '../evidence.ts';

const FIGURE_ROLE = roleBits('figure');
/** A shorter caption is a credit or a label, which each of several pictures may need. */
const MIN_LENGTH = 40;
/** The copy follows within this many passages. */
const MAX_DISTANCE = 8;

/** A gallery has each caption again for its enlarged view, and the copy goes. */
export function excludeRepeatedCaptions(estimate: Estimate): Evidence[] {
  const { passages } = estimate.context.page;
  const { blocks } = estimate.context.snapshot;
  const isCaption = ({ region, column, block }: Passage): boolean =>
    (region.inheritedRoles & FIGURE_ROLE) > 0 || (!column && blocks[block.index - 1]?.media.some(isPicture) === true);
  const isCopy = (passage: Passage): boolean =>
    passage.earlierCopies > 0 &&
    !passage.headingLevel &&
    passage.text.length >= MIN_LENGTH &&
    passages
      .slice(Math.max(0, passage.index - MAX_DISTANCE), passage.index)
      .some(
        (other) =>
          other.copies === passage.copies &&
          other.region.samePath !== passage.region.samePath &&
          isCaption(other) &&
          (estimate.keeps(other) || !estimate.keeps(passage)),
      );
  const copies = passages.filter(isCopy).map(({ block }) => block);
  return exclude(estimate, copies, 'repeats a caption');
}
