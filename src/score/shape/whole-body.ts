import { runningSums, sumBetween } from '../../shared/sums.ts';
import type { Passage } from '../facts/passages.ts';
import { type Region, sharedRegion } from '../facts/regions.ts';
import { Evidence, type Place } from './evidence.ts';
import { KeptText } from './kept-text.ts';
import { LONGEST_HEADER, type Shaping } from './shaping.ts';

const LEAST_HELD = 0.9;
const LEAST_KEPT_PROSE = 0.6;
/** On a long page the model is less sure of each paragraph, so a box also counts if it rules out hardly any. */
const LIKELY = 0.1;
const LEAST_LIKELY_PROSE = 0.85;
const MOST_LINK_SHARE = 0.25;
/** How many headings, terms and blocks of code make a text a manual. */
const LEAST_OUTLINE = 2;

/** The model finds where the body is. In there, all stays that shows no sign of being clutter. */
export function keepWholeBody(shaping: Shaping): void {
  const kept = new KeptText(shaping);
  for (const box of bodyBoxes(shaping, kept)) fillBox(shaping, kept, box);
}

/** The box that has nearly all the kept text or, where the text is scattered, each box that is mostly kept. */
function bodyBoxes(shaping: Shaping, kept: KeptText): Region[] {
  const { passages, regions, root } = shaping.page;
  const likely = runningSums(passages, (passage) => (shaping.chance(passage) > LIKELY ? passage.prose : 0));
  const isText = (region: Region): boolean =>
    kept.proseIn(region) > LEAST_KEPT_PROSE * region.prose ||
    (kept.proseIn(region) > 0 && sumBetween(likely, region.first, region.end) > LEAST_LIKELY_PROSE * region.prose);
  let box = regions.findLast((region) => kept.lengthIn(region) >= LEAST_HELD * kept.lengthIn(root)) ?? root;
  if (isText(box)) {
    while (box.parent && (kept.isSection(box) || !addsMenus(box.parent, box))) box = box.parent;
    return [box];
  }
  const boxes: Region[] = [];
  for (const region of regions) {
    if (region.first >= (boxes.at(-1)?.end ?? 0) && region.ownProse > 0.25 * region.prose && isText(region))
      boxes.push(region);
  }
  return boxes;
}

function addsMenus(outer: Region, inner: Region): boolean {
  return outer.linkLength - inner.linkLength >= MOST_LINK_SHARE * (outer.length - inner.length);
}

function fillBox(shaping: Shaping, kept: KeptText, box: Region): void {
  const { headline } = shaping;
  const { passages } = shaping.page;
  const inside = passages.slice(box.first, box.end).filter((passage) => shaping.keeps(passage) && passage !== headline);
  // A subtitle does not start the text: the byline may follow it.
  const isSubtitle = ({ index, headingLevel }: Passage): boolean => headingLevel > 0 && headline?.index === index - 1;
  const [first, last] = [inside.find((passage) => passage.prose > 0 && !isSubtitle(passage)), inside.at(-1)];
  if (!first || !last) return;
  const hasOpening = headline && headline.index < first.index && headline.index >= box.first - LONGEST_HEADER;
  const start = hasOpening ? headline.index + 1 : (inside[0] ?? first).index;
  const stretch = passages.slice(start, box.end).map((passage) => {
    const place: Place = passage.index < first.index ? 'opening' : passage.index < last.index ? 'middle' : 'tail';
    const flow = place === 'opening' ? sharedRegion(passage.region, first.region) : kept.flowAround(passage, box);
    return { passage, place, evidence: shaping.keeps(passage) ? undefined : new Evidence(passage, flow, kept) };
  });
  const isPlainBox =
    (inside.filter(isOutlining).length >= LEAST_OUTLINE || (box.images + box.controls === 0 && !shaping.isForum)) &&
    inside.filter(({ prose }) => prose > 0).length > box.images &&
    !stretch.some(({ evidence }) => evidence?.isSocial || (shaping.isForum && evidence?.isByline));

  let isClosed = false;
  for (const { passage, place, evidence } of stretch) {
    if (!evidence) {
      isClosed &&= passage.prose === 0;
      continue;
    }
    const chance = shaping.chance(passage);
    isClosed &&= !evidence.resumesText(chance);
    const bringsLinks = (passages[passage.index + 1]?.linkShare ?? 0) > 0.5;
    isClosed ||= place !== 'opening' && evidence.closesText && (bringsLinks || !isPlainBox);
    if (isClosed) continue;
    // What stands between a forum's posts is their frames.
    if (evidence.isClutter(shaping.isForum && !isPlainBox ? 'tail' : place, chance, isPlainBox))
      isClosed = place === 'tail';
    else shaping.admit(passage, 'is in the body, and no clutter');
  }
}

function isOutlining({ headingLevel, linkShare, anchorShare, block }: Passage): boolean {
  return (headingLevel > 0 && linkShare === anchorShare) || /^(?:pre|dt)$/.test(block.element.tag);
}
