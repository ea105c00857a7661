// Decides whether a page offers one product, and finds its price among those of other products.
import { BUY_BUTTON, OTHER_PRICE_NAME, PRICE_NAME } from '../../../lexicon/shops.ts';
import { declaredContent } from '../../../recognize/head/content.ts';
import { declaredBy } from '../../../recognize/head/declared.ts';
import { holds } from '../../../snapshot/spans.ts';
import { upFrom } from '../../../snapshot/tree.ts';
import type { Snapshot } from '../../../snapshot/types.ts';
import { PRICE_CUE } from '../../facts/cues.ts';
import type { PageFacts } from '../../facts/page.ts';
import { isIn, leadsAway, type Passage } from '../../facts/passages.ts';
import { type Region, type SimilarRegions, sizeOf } from '../../facts/regions.ts';
import { oncePerEstimate } from '../estimate.ts';

export interface Product {
  headline: Passage;
  price: Passage;
  /** The cards of other products. */
  cards: Region[];
}

/** The price is looked for in this many passages before and after the headline. */
const BEFORE = 10;
const AFTER = 150;
/** A longer passage is a sentence that names an amount. */
const MAX_PRICE_LENGTH = 120;
const MAX_CARD_PASSAGES = 16;
/** The weight of each sign that a line is the price. Every `distance` passages from the headline cost 1. */
const SIGN = { declared: 3, named: 1.5, currency: 1.5, other: -1.5, link: -1.5, distance: 25, least: 1 };

export const findProduct = oncePerEstimate(({ context }): Product | undefined => {
  const { snapshot, page, isProduct, discussion } = context;
  const { passages, headline } = page;
  if (!headline || discussion?.role === 'body') return undefined;
  const near = passages.slice(Math.max(0, headline.index - BEFORE), headline.index + AFTER);
  if (!isProduct && !declaresProduct(snapshot, headline) && !offersOne(near)) return undefined;
  const cards = findCards(page, headline);
  const amounts = declaredPrices(snapshot);
  let [price, best] = [undefined as Passage | undefined, SIGN.least];
  for (const passage of near) {
    if (passage === headline || cards.some((card) => isIn(card, passage))) continue;
    const distance = passage.index - headline.index;
    const weight = weighAsPrice(passage, amounts) - (distance < 0 ? -4 * distance : distance) / SIGN.distance;
    if (weight > best) [price, best] = [passage, weight];
  }
  // Where the cards come first, the page is a list of products.
  const isList =
    price && cards.some(({ first }) => headline.index < first && first < price.index) && best < SIGN.declared;
  return price && !isList ? { headline, price, cards } : undefined;
});

function declaresProduct(snapshot: Snapshot, { block }: Passage): boolean {
  const isNamed = /^(?:og:)?product(?:\.item)?$/.test(declaredBy(snapshot).metas.each(['og:type'])[0] ?? '');
  const isInScope = upFrom(block.element).some(({ attributes }) => /\/Product$/.test(attributes.itemtype ?? ''));
  return isNamed || isInScope || declaredContent(snapshot).product !== undefined;
}

/** A list of products has a button for each, and a review's lead to other sites. */
function offersOne(near: Passage[]): boolean {
  const buttons = near.filter((line) => line.text.length < 40 && BUY_BUTTON.test(line.block.text));
  return buttons.length > 0 && buttons.every(({ copies, prose }) => copies.count <= 2 && prose === 0);
}

function declaredPrices(snapshot: Snapshot): number[] {
  const inMetas = declaredBy(snapshot).metas.each(['product:price:amount', 'og:price:amount', 'price']);
  const prices = [...(declaredContent(snapshot).product?.prices ?? []), ...inMetas];
  return prices
    .map((price) => Number.parseFloat(price.replace(/,(?=\d\d?$)/, '.').replaceAll(',', '')))
    .filter(Boolean);
}

function weighAsPrice(passage: Passage, amounts: number[]): number {
  const { block, text, cues } = passage;
  if (text.length > MAX_PRICE_LENGTH || !/[1-9]/.test(block.text)) return 0;
  const own = block.texts.flatMap(({ parent }) => upFrom(parent, parent.depth - block.element.depth));
  const around = upFrom(block.element, 2).filter(({ firstBlock, endBlock }) => endBlock - firstBlock <= 4);
  const namesOf = (elements: typeof own): string =>
    elements
      .map(({ tag, attributes }) => `${tag} ${attributes.class} ${attributes.id} ${attributes.itemprop}`)
      .join(' ');
  const [isNamed, hasCurrency] = [PRICE_NAME.test(namesOf([...own, ...around])), (cues & PRICE_CUE) > 0];
  if (!isNamed && !hasCurrency) return 0;
  const isOther = OTHER_PRICE_NAME.test(
    namesOf([...own.filter((inner) => holds(inner, block) && inner.textLength >= block.text.length), ...around]),
  );
  return (
    SIGN.declared * Number(amounts.some((amount) => showsAmount(block.text, amount))) +
    SIGN.named * Number(isNamed) +
    SIGN.currency * Number(hasCurrency) +
    SIGN.other * Number(isOther) +
    SIGN.link * Number(leadsAway(passage))
  );
}

/** Shops group digits in many ways, and may leave out the decimal sign or the cents. */
function showsAmount(text: string, amount: number): boolean {
  const forms = [String(amount), amount.toFixed(2)].map((form) => form.replace('.', ''));
  return (
    text
      .match(/\d+(?:[.,'\s]\d{3}(?!\d))*(?:[.,]\d\d?)?/g)
      ?.some((shown) => forms.includes(shown.replace(/\D/g, ''))) ?? false
  );
}

/** A card has a price and a link, and stands with others that are marked up like it. */
function findCards({ regions }: PageFacts, headline: Passage): Region[] {
  const groups = new Map<SimilarRegions, Region[]>();
  for (const region of regions) {
    const mayBeCard =
      region.cues & PRICE_CUE && region.linkLength > 0.2 * region.length && sizeOf(region) <= MAX_CARD_PASSAGES;
    if (mayBeCard && !isIn(region, headline) && !groups.get(region.samePath)?.push(region))
      groups.set(region.samePath, [region]);
  }
  return [...groups.values()]
    .filter(
      (cards) =>
        cards.filter(({ images }) => images > 0).length > 1 || cards.filter((card) => sizeOf(card) > 1).length > 3,
    )
    .flat();
}
