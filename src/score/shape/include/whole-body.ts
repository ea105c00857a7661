import { runningSums, sumBetween } from '../../../shared/sums.ts';
import type { Passage } from '../../facts/passages.ts';
import { type Region, sharedRegion, widen } from '../../facts/regions.ts';
import { type Estimate, MAX_HEADER_PASSAGES } from '../estimate.ts';
import { type Evidence, include } from '../evidence.ts';
import { KeptText } from '../kept-text.ts';
import { findProduct } from '../product/find.ts';
import { Gap, type Place } from './gap.ts';

/** The body's box holds this share of the kept text, so that a stray kept line elsewhere does not widen it. */
const MIN_HELD = 0.9;
/** A region is running text if this share of its prose is kept. */
const MIN_KEPT_PROSE = 0.6;
/** On a long page the model is less sure of each paragraph, so a region also counts if nearly all of it is likely. */
const LIKELY = 0.1;
const MIN_LIKELY_PROSE = 0.85;
/** The box stops growing where this share of what it would add is links, as menus are. */
const MAX_LINK_SHARE = 0.25;
/** This many headings, terms and blocks of code make a text a manual. */
const MIN_OUTLINE = 2;

/** The model finds where the body is, but leaves gaps in it. In there, all stays that shows no sign of boilerplate. */
export function includeWholeBody(estimate: Estimate): Evidence[] {
  const kept = new KeptText(estimate);
  return bodyBoxes(estimate, kept).flatMap((box) => fillBox(estimate, kept, box));
}

/** The box that has nearly all the kept text or, where the text is scattered, each box that is mostly kept. */
function bodyBoxes(estimate: Estimate, kept: KeptText): Region[] {
  const { passages, regions, root } = estimate.context.page;
  const likely = runningSums(passages, (passage) => (estimate.of(passage) > LIKELY ? passage.prose : 0));
  const isText = (region: Region): boolean =>
    kept.proseIn(region) > MIN_KEPT_PROSE * region.prose ||
    (kept.proseIn(region) > 0 && sumBetween(likely, region.first, region.end) > MIN_LIKELY_PROSE * region.prose);
  const box = regions.findLast((region) => kept.lengthIn(region) >= MIN_HELD * kept.lengthIn(root)) ?? root;
  if (isText(box)) return [widen(box, (outer, inner) => kept.isSection(inner) || !addsMenus(outer, inner))];
  const boxes: Region[] = [];
  for (const region of regions) {
    if (region.first >= (boxes.at(-1)?.end ?? 0) && region.ownProse > 0.25 * region.prose && isText(region))
      boxes.push(region);
  }
  return boxes;
}

function addsMenus(outer: Region, inner: Region): boolean {
  return outer.linkLength - inner.linkLength >= MAX_LINK_SHARE * (outer.length - inner.length);
}

function fillBox(estimate: Estimate, kept: KeptText, box: Region): Evidence[] {
  const { page, isForum } = estimate.context;
  const { passages, headline } = page;
  const inside = passages
    .slice(box.first, box.end)
    .filter((passage) => estimate.keeps(passage) && passage !== headline);
  // A subtitle does not start the text: the byline may follow it.
  const isSubtitle = ({ index, headingLevel }: Passage): boolean => headingLevel > 0 && headline?.index === index - 1;
  const [first, last] = [inside.find((passage) => passage.prose > 0 && !isSubtitle(passage)), inside.at(-1)];
  if (!first || !last) return [];
  const hasOpening = headline && headline.index < first.index && headline.index >= box.first - MAX_HEADER_PASSAGES;
  const start = hasOpening ? headline.index + 1 : (inside[0] ?? first).index;
  const span = passages.slice(start, box.end).map((passage) => {
    const place: Place = passage.index < first.index ? 'opening' : passage.index < last.index ? 'middle' : 'tail';
    const text = place === 'opening' ? sharedRegion(passage.region, first.region) : kept.textAround(passage, box);
    return { passage, place, gap: estimate.keeps(passage) ? undefined : new Gap(passage, text, kept) };
  });
  const isManual =
    (inside.filter(isOutlining).length >= MIN_OUTLINE || (box.images + box.controls === 0 && !isForum)) &&
    inside.filter(({ prose }) => prose > 0).length > box.images &&
    !span.some(({ gap }) => gap?.isSocial || (isForum && gap?.isByline));

  const isProduct = findProduct(estimate.model) !== undefined;
  const evidence: Evidence[] = [];
  // After a label such as "Related", nothing is filled in until the paragraphs resume.
  let isClosed = false;
  for (const { passage, place, gap } of span) {
    if (!gap) {
      isClosed &&= passage.prose === 0;
      continue;
    }
    const probability = estimate.of(passage);
    isClosed &&= !gap.resumesText(probability);
    const bringsLinks = (passages[passage.index + 1]?.linkShare ?? 0) > 0.5;
    isClosed ||= place !== 'opening' && gap.closesText && (bringsLinks || !isManual);
    if (isClosed) continue;
    // Between a forum's posts stands only their boilerplate, so it is judged as strictly as a tail.
    if (gap.isBoilerplate(isForum && !isManual ? 'tail' : place, probability, isManual)) isClosed = place === 'tail';
    else if (!isProduct || isDescriptive(passage))
      evidence.push(include(estimate, passage, 'is in the body, and no boilerplate'));
  }
  return evidence;
}

/** Between the parts of a product's description stand the shop's labels, ratings and links. */
function isDescriptive({ prose, linkShare, block }: Passage): boolean {
  return linkShare < 0.5 && (prose > 0 || /^(?:li|t[hd]|d[td])$/.test(block.element.tag));
}

function isOutlining({ headingLevel, linkShare, anchorShare, block }: Passage): boolean {
  return (headingLevel > 0 && linkShare === anchorShare) || /^(?:pre|dt)$/.test(block.element.tag);
}
