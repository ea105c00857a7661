import { roleBits } from '../../lexicon/roles.ts';
import { READ_ALSO_CUE } from '../facts/cues.ts';
import type { Passage } from '../facts/passages.ts';
import { type Region, rolesBelow, sizeOf } from '../facts/regions.ts';
import { KeptText } from './kept-text.ts';
import type { Shaping } from './shaping.ts';

const MOSTLY_LINK = 0.5;
const BYLINE_ROLE = roleBits('byline');
/** In passages. */
const LARGEST_ARTICLE_CARD = 4;

/** "Read also" goes, with the links that it brings, and so does another article's card. */
export function dropPointers(shaping: Shaping): void {
  const { passages, regions } = shaping.page;
  for (const { first, end } of regions.filter((region) => isArticleCard(region, passages)))
    for (const { block } of passages.slice(first, end)) shaping.drop(block, 'is the card of another article');
  let kept: KeptText | undefined;
  for (const label of passages) {
    if (!(label.cues & READ_ALSO_CUE) || label.prose > label.text.length * MOSTLY_LINK) continue;
    let end = label.index + 1;
    while (label.linkShare < MOSTLY_LINK && isLink(passages[end])) end++;
    if (label.linkShare === 0 && end === label.index + 1) continue;
    // A manual may have a section of that name.
    if (label.headingLevel > 0) kept ??= new KeptText(shaping);
    if (kept?.headsSection(label)) continue;
    for (const { block } of passages.slice(label.index, end)) shaping.drop(block, 'points to another article');
  }
}

/** A picture, a linked heading and a byline, amid paragraphs. A product that the text reviews has no byline. */
function isArticleCard(region: Region, passages: Passage[]): boolean {
  const { parent, images, headings, linkedHeadings, prose, first, end } = region;
  if (headings !== 1 || linkedHeadings !== 1 || images === 0 || prose > 0 || sizeOf(region) > LARGEST_ARTICLE_CARD)
    return false;
  const isAmidText = parent !== undefined && 2 * parent.ownProse > parent.prose;
  return isAmidText && passages.slice(first, end).some((passage) => rolesBelow(region, passage.region) & BYLINE_ROLE);
}

function isLink(passage: Passage | undefined): boolean {
  return passage !== undefined && passage.linkShare > MOSTLY_LINK;
}
