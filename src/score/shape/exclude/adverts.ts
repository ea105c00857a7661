import { ADVERT_LABEL, PAGE_ACTION } from '../../../lexicon/boilerplate.ts';
import { roleBits } from '../../../lexicon/roles.ts';
import type { TextNode } from '../../../snapshot/types.ts';
import { textBlocksIn } from '../../facts/page.ts';
import type { Passage } from '../../facts/passages.ts';
import { type Region, sizeOf } from '../../facts/regions.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, exclude } from '../evidence.ts';

const PROMO_ROLE = roleBits('promo');
/** A label may share its line with the advert's link, but a longer line is a sentence that starts with the word. */
const MAX_ADVERT_LINE_LENGTH = 160;
/** A label, a link and a line or two make up the box of an advert. */
const MAX_ADVERT_PASSAGES = 4;

/** A box that calls itself an advert goes, and so does a small box of links that is named as one. */
export function excludeAdverts(estimate: Estimate): Evidence[] {
  const { page } = estimate.context;
  const labelled = page.passages.filter(isAdvertLabel).map(({ region }) => {
    const { parent } = region;
    return parent && sizeOf(parent) <= MAX_ADVERT_PASSAGES && parent.linkLength > 0.4 * parent.length ? parent : region;
  });
  const named = page.regions.filter(isNamedAdvert);
  return [...labelled, ...named].flatMap((box) => exclude(estimate, textBlocksIn(page, box), 'is marked as an advert'));
}

function isNamedAdvert(region: Region): boolean {
  const { roles, element, linkLength, length } = region;
  const isBox = element.tag === 'div' && sizeOf(region) <= MAX_ADVERT_PASSAGES;
  return (roles & PROMO_ROLE) > 0 && isBox && linkLength >= length;
}

function isAdvertLabel({ block, region, headingLevel, linkShare, text }: Passage): boolean {
  const isTopic = headingLevel > 0 && !(region.inheritedRoles & PROMO_ROLE);
  if (text.length > MAX_ADVERT_LINE_LENGTH || isTopic || !ADVERT_LABEL.test(block.texts[0]?.text.trim() ?? ''))
    return false;
  return (linkShare >= 0.4 || ADVERT_LABEL.test(block.text)) && !/^(?:li|td|th|dt)$/.test(block.element.tag);
}

/** A line of links such as "Print" and "Pin" goes. A paragraph or an item of that wording may be a manual's, and stays. */
export function excludePageActions(estimate: Estimate): Evidence[] {
  const isAction = ({ text }: TextNode): boolean => !text.trim() || PAGE_ACTION.test(text.trim());
  const blocks = estimate.context.page.passages.flatMap(({ block, linkShare }) =>
    linkShare > 0.8 && block.element.tag === 'div' && block.texts.every(isAction) ? [block] : [],
  );
  return exclude(estimate, blocks, 'is a link that acts on the page');
}
