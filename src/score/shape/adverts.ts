import { sizeOf } from '../facts/regions.ts';
import type { Shaping } from './shaping.ts';

const ADVERT_LABEL =
  /^(?:advertisement(?: [-–—] .*)?|sponsored(?: content| links?)?|ads?|anzeige|publicité|publicidad|广告|廣告|広告)$/i;

/** A box that calls itself an advert goes. */
export function dropAdverts(shaping: Shaping): void {
  const { passages } = shaping.page;
  for (const { block, region, headingLevel, linkShare, text } of passages) {
    if (text.length > 160 || headingLevel || !ADVERT_LABEL.test(block.texts[0]?.text.trim() ?? '')) continue;
    const isSentenceOrItem =
      (linkShare < 0.4 && !ADVERT_LABEL.test(block.text)) || /^(li|td|th|dt)$/.test(block.element.tag);
    if (isSentenceOrItem) continue;
    const box = region.parent && sizeOf(region.parent) <= 4 && region.parent.linkLength > 0.4 * region.parent.length;
    const { first, end } = box && region.parent ? region.parent : region;
    for (const passage of passages.slice(first, end)) shaping.drop(passage.block, 'is labelled as an advert');
  }
}
