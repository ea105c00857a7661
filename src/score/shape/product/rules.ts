// A product's page has little prose, and the labels that the model learned from leave out its price and its pictures.
import { BOILERPLATE_ROLES, roleBits } from '../../../lexicon/roles.ts';
import { DETAILS_LABEL, DETAILS_NAME } from '../../../lexicon/shops.ts';
import { runningSums, sumBetween } from '../../../shared/sums.ts';
import type { Block } from '../../../snapshot/types.ts';
import { BOILERPLATE_CUES, REQUEST_CUE } from '../../facts/cues.ts';
import type { PageFacts } from '../../facts/page.ts';
import { firstCopies, isIn, leadsAway, type Passage } from '../../facts/passages.ts';
import { branchTo, type Region, rolesBelow, sharedRegion, sizeOf, widen } from '../../facts/regions.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, exclude, include, includeForGood } from '../evidence.ts';
import { findProduct, type Product } from './find.ts';
import { mainPictures } from './pictures.ts';

const OTHER_ROLES = (BOILERPLATE_ROLES & ~roleBits('menu', 'byline', 'overlay', 'footer')) | roleBits('reviews');
/** The price's box also has a label, the price before a discount and a word on tax. */
const MAX_PRICE_PASSAGES = 5;
const MAX_PRICE_BOX_LENGTH = 120;
/** A row of cards has a heading and a counter beside them. */
const MAX_ROW_LABELS = 2;
/** A box with more passages than this holds other things than the description, whatever it is called. */
const MAX_DETAILS_PASSAGES = 120;
const MAX_LABEL_LENGTH = 40;
/** The model must give a line of the description at least this. */
const MIN_PROBABILITY = 0.02;

/** A product's price, main pictures, description and specifications stay. */
export function includeProduct(estimate: Estimate): Evidence[] {
  const { snapshot, page } = estimate.context;
  const product = findProduct(estimate.model);
  if (!product) return [];
  const details = findDetails(page, product).filter(
    (line) => !estimate.keeps(line) && estimate.of(line) >= MIN_PROBABILITY,
  );
  return [
    includeForGood(estimate, priceLines(page, product), "is the product's price"),
    includeForGood(estimate, mainPictures(product, snapshot), 'is a picture of the product'),
    ...details.map((line) => include(estimate, line, 'describes the product')),
  ];
}

/** The cards of other products go, with the heading and the arrows of their row. */
export function excludeOtherProducts(estimate: Estimate): Evidence[] {
  const product = findProduct(estimate.model);
  if (!product) return [];
  const { cards, inCards, headline, price } = product;
  const { passages } = estimate.context.page;
  const others = runningSums(passages, (line) => {
    if (line === headline || line === price || (line.prose > 0 && !inCards.has(line))) return MAX_ROW_LABELS + 1;
    return Number(!inCards.has(line) && !isControl(line));
  });
  const rows = new Set(
    cards.map((card) => widen(card, ({ first, end }) => sumBetween(others, first, end) <= MAX_ROW_LABELS)),
  );
  return [...rows].flatMap(({ element }) =>
    exclude(estimate, estimate.blocksIn(element), 'belongs to another product'),
  );
}

/** A price may be split over several blocks, and has its label and the price before a discount with it. */
function priceLines({ passages }: PageFacts, { price, headline }: Product): Block[] {
  if (!price) return [];
  const { first, end } = widen(
    price.region,
    (box) => sizeOf(box) <= MAX_PRICE_PASSAGES && box.length <= MAX_PRICE_BOX_LENGTH && !isIn(box, headline),
  );
  const isShown = (line: Passage): boolean => line === price || (!isControl(line) && line.copies !== price.copies);
  return firstCopies(passages.slice(first, end).filter(isShown)).map(({ block }) => block);
}

function isControl(passage: Passage): boolean {
  return passage.buttonShare > 0.5 || (passage.linkShare > 0.8 && passage.prose === 0);
}

/** Finds the lines of the boxes that a name or a heading calls the description or the specifications. */
function findDetails({ passages, regions }: PageFacts, { headline, inCards }: Product): Passage[] {
  const fits = (box: Region): boolean =>
    box.first > headline.index &&
    sizeOf(box) <= MAX_DETAILS_PASSAGES &&
    !(box.inheritedRoles & ~headline.region.inheritedRoles & OTHER_ROLES) &&
    2 * box.linkLength < box.length;
  const named = regions.filter((box) => box.names.some(({ stems }) => DETAILS_NAME.test(stems.join(' '))));
  const labelled = passages.flatMap((label) => {
    const next = passages[label.index + 1];
    if (!next || label.text.length > MAX_LABEL_LENGTH || leadsAway(label) || !DETAILS_LABEL.test(label.block.text))
      return [];
    const shared = sharedRegion(label.region, next.region);
    return shared.first === label.index && shared.prose > 0 ? shared : branchTo(next.region, shared);
  });
  const lines = [...named, ...labelled]
    .filter(fits)
    .flatMap((box) =>
      passages.slice(box.first, box.end).filter((line) => !(rolesBelow(box, line.region) & OTHER_ROLES)),
    );
  return [...new Set(lines)].filter(
    (line) =>
      !isControl(line) &&
      !(line.cues & (BOILERPLATE_CUES | REQUEST_CUE)) &&
      !(line.earlierCopies > 0 && line.prose > 0) &&
      !inCards.has(line),
  );
}
