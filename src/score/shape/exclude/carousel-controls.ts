import { CAROUSEL_NAME, GALLERY_CONTROL } from '../../../lexicon/pictures.ts';
import { upFrom } from '../../../snapshot/tree.ts';
import type { Passage } from '../../facts/passages.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, exclude } from '../evidence.ts';

const MAX_CONTROL_LENGTH = 12;
const MAX_LEVELS = 2;

/** A carousel's arrows and counter go. A slide's own heading, item or cell of that wording stands in a column, and stays. */
export function excludeCarouselControls(estimate: Estimate): Evidence[] {
  const blocks = estimate.context.page.passages.filter(isControl).map(({ block }) => block);
  return exclude(estimate, blocks, 'is a control of a carousel');
}

function isControl({ block, column, text }: Passage): boolean {
  if (column || text.length > MAX_CONTROL_LENGTH || !GALLERY_CONTROL.test(block.text)) return false;
  return upFrom(block.element, MAX_LEVELS).some(({ attributes }) => CAROUSEL_NAME.test(attributes.class ?? ''));
}
