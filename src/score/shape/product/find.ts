// Decides whether a page offers one product, and tells it from the other products that the page shows.
import { BUY_BUTTON, CART } from '../../../lexicon/shops.ts';
import { declaredContent } from '../../../recognize/head/content.ts';
import { declaredBy } from '../../../recognize/head/declared.ts';
import { upFrom } from '../../../snapshot/tree.ts';
import type { Snapshot } from '../../../snapshot/types.ts';
import { PRICE_CUE } from '../../facts/cues.ts';
import type { PageFacts } from '../../facts/page.ts';
import { isIn, leadsAway, type Passage } from '../../facts/passages.ts';
import { type Region, type SimilarRegions, sizeOf } from '../../facts/regions.ts';
import { oncePerEstimate } from '../estimate.ts';
import { findPrice } from './price.ts';

export interface Product {
  headline: Passage;
  /** This is missing where the product is sold out, or a script has yet to fetch its price. */
  price: Passage | undefined;
  /** The cards of other products, and their passages. */
  cards: Region[];
  inCards: Set<Passage>;
}

/** The price and the button are looked for in this many passages before and after the headline. */
const BEFORE = 10;
const AFTER = 150;
const RIGHT_UNDER = 15;
const MAX_BUTTON_LENGTH = 40;
const MAX_CARD_PASSAGES = 16;
/** A card's link is this share of its text, and a product's name this long. */
const MIN_LINK_SHARE = 0.2;
const MIN_NAME_LENGTH = 12;
/** It takes this many cards alike if they have prices and pictures, and this many if they have only one of the two. */
const MIN_CARDS = { both: 2, one: 4 };

export const findProduct = oncePerEstimate(({ context }): Product | undefined => {
  const { snapshot, page, isProduct, discussion } = context;
  const { passages, headline } = page;
  if (!headline || discussion?.role === 'body') return undefined;
  const near = passages.slice(Math.max(0, headline.index - BEFORE), headline.index + AFTER);
  const isDeclared = declaresProduct(snapshot, headline);
  // Older shops draw their buttons as pictures, but have a cart and a price right under the name.
  const isInShop =
    !declaredBy(snapshot).linked.headline &&
    near.some(
      ({ cues, prose, index }) => cues & PRICE_CUE && !prose && Math.abs(index - headline.index) <= RIGHT_UNDER,
    ) &&
    passages.some(({ text, block }) => text.length < MAX_BUTTON_LENGTH && CART.test(block.text));
  const seemsOne = isDeclared || isProduct || isInShop;
  if (!seemsOne && !near.some(isBuyButton)) return undefined;
  const cards = findCards(page, headline);
  const inCards = new Set(cards.flatMap(({ first, end }) => passages.slice(first, end)));
  const own = near.filter((line) => !inCards.has(line));
  // A list of products has a button for each, and so has a review of several.
  const buttons = own.filter(isBuyButton);
  const isOffered = buttons.length > 0 && buttons.every(({ region }) => region.samePath.count <= 2);
  if (!seemsOne && !isOffered) return undefined;
  const price = findPrice(own, headline, snapshot);
  const firstCard = passages.find((line) => line.index > headline.index && inCards.has(line))?.index ?? Infinity;
  const comesFirst = price ? price.isDeclared || price.line.index < firstCard : isDeclared && isOffered;
  return comesFirst ? { headline, price: price?.line, cards, inCards } : undefined;
});

/** An article that reviews a product may declare it too. */
function declaresProduct(snapshot: Snapshot, { block }: Passage): boolean {
  const { metas, linked } = declaredBy(snapshot);
  const isNamed = /^(?:og:)?product(?:\.item)?$/.test(metas.each(['og:type'])[0] ?? '');
  const isInScope = upFrom(block.element).some(({ attributes }) => /\/Product$/.test(attributes.itemtype ?? ''));
  return isNamed || isInScope || (declaredContent(snapshot).product !== undefined && !linked.headline);
}

function isBuyButton({ text, block }: Passage): boolean {
  return text.length < MAX_BUTTON_LENGTH && BUY_BUTTON.test(block.text);
}

/** A card has a linked name with a picture or a price, and stands with others that are marked up like it. */
function findCards({ regions, passages }: PageFacts, headline: Passage): Region[] {
  const groups = new Map<SimilarRegions, Region[]>();
  for (const region of regions) {
    const { cues, images, linkLength, length, samePath, first, end } = region;
    const mayBeCard =
      (cues & PRICE_CUE || images > 0) &&
      linkLength > MIN_LINK_SHARE * length &&
      sizeOf(region) <= MAX_CARD_PASSAGES &&
      !isIn(region, headline) &&
      passages.slice(first, end).some((line) => leadsAway(line) && line.text.length >= MIN_NAME_LENGTH);
    if (mayBeCard && !groups.get(samePath)?.push(region)) groups.set(samePath, [region]);
  }
  const hasBoth = ({ cues, images }: Region): boolean => (cues & PRICE_CUE) > 0 && images > 0;
  return [...groups.values()]
    .filter((cards) => cards.length >= MIN_CARDS.one || cards.filter(hasBoth).length >= MIN_CARDS.both)
    .flat();
}
