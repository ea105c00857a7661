import { roleBits } from '../../../lexicon/roles.ts';
import { READ_ALSO_CUE } from '../../facts/cues.ts';
import { textBlocksIn } from '../../facts/page.ts';
import type { Passage } from '../../facts/passages.ts';
import { type Region, rolesBelow, sizeOf } from '../../facts/regions.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, exclude } from '../evidence.ts';
import { KeptText } from '../kept-text.ts';

const MOSTLY_LINK = 0.5;
const BYLINE_ROLE = roleBits('byline');
/** A card has a heading, a byline and at most two labels. */
const MAX_CARD_PASSAGES = 4;

/** A label such as "Read also" goes, with the links that follow it. */
export function excludeReadAlso(estimate: Estimate): Evidence[] {
  const { page } = estimate.context;
  let kept: KeptText | undefined;
  return page.passages.flatMap((label) => {
    if (!(label.cues & READ_ALSO_CUE) || label.prose > label.text.length * MOSTLY_LINK) return [];
    let end = label.index + 1;
    while (label.linkShare < MOSTLY_LINK && (page.passages[end]?.linkShare ?? 0) > MOSTLY_LINK) end++;
    if (label.linkShare === 0 && end === label.index + 1) return [];
    // A manual may have a section of that name.
    if (label.headingLevel > 0) kept ??= new KeptText(estimate);
    if (kept?.headsSection(label)) return [];
    return exclude(estimate, textBlocksIn(page, { first: label.index, end }), 'points to another article');
  });
}

/** The card of another article goes from between the paragraphs. It has a picture, a linked heading and a byline. */
export function excludeArticleCards(estimate: Estimate): Evidence[] {
  const { page } = estimate.context;
  const blocks = page.regions.flatMap((region) => (isCard(region, page.passages) ? textBlocksIn(page, region) : []));
  return exclude(estimate, blocks, 'is the card of another article');
}

function isCard(region: Region, passages: Passage[]): boolean {
  const { parent, images, headings, linkedHeadings, prose, first, end } = region;
  if (headings !== 1 || linkedHeadings !== 1 || images === 0 || prose > 0 || sizeOf(region) > MAX_CARD_PASSAGES)
    return false;
  const isAmidText = parent !== undefined && 2 * parent.ownProse > parent.prose;
  // A product that the text reviews has such a card too, but no byline.
  return isAmidText && passages.slice(first, end).some((passage) => rolesBelow(region, passage.region) & BYLINE_ROLE);
}
