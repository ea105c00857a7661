import { ADVERT_LABEL } from '../../lexicon/boilerplate.ts';
import { roleBits } from '../../lexicon/roles.ts';
import { type Region, sizeOf } from '../facts/regions.ts';
import type { Shaping } from './shaping.ts';

const PROMO_ROLE = roleBits('promo');
const SHARE_ROLE = roleBits('share');
const LONGEST_SHARE_LINK = 24;

/** A box that calls itself an advert goes, and so does a share bar. */
export function dropAdverts(shaping: Shaping): void {
  const { passages, regions } = shaping.page;
  for (const { first, end } of regions.filter(isShareBar))
    for (const { block } of passages.slice(first, end)) shaping.drop(block, 'is in a share bar');
  for (const { block, region, headingLevel, linkShare, text } of passages) {
    const isTopic = headingLevel > 0 && !(region.inheritedRoles & PROMO_ROLE);
    if (text.length > 160 || isTopic || !ADVERT_LABEL.test(block.texts[0]?.text.trim() ?? '')) continue;
    const isSentenceOrItem =
      (linkShare < 0.4 && !ADVERT_LABEL.test(block.text)) || /^(li|td|th|dt)$/.test(block.element.tag);
    if (isSentenceOrItem) continue;
    const box = region.parent && sizeOf(region.parent) <= 4 && region.parent.linkLength > 0.4 * region.parent.length;
    const { first, end } = box && region.parent ? region.parent : region;
    for (const passage of passages.slice(first, end)) shaping.drop(passage.block, 'is labelled as an advert');
  }
}

function isShareBar(region: Region): boolean {
  const { roles, length, linkLength, headings, element } = region;
  const isShortLinks = linkLength > 0.8 * length && length < LONGEST_SHARE_LINK * sizeOf(region);
  return (roles & SHARE_ROLE) > 0 && isShortLinks && headings === 0 && /^(?:div|ul|aside)$/.test(element.tag);
}
