// Finds a product's own price among the other amounts on its page.
import { OTHER_PRICE_NAME, PRICE_NAME } from '../../../lexicon/shops.ts';
import { declaredContent } from '../../../recognize/head/content.ts';
import { declaredBy } from '../../../recognize/head/declared.ts';
import { upFrom } from '../../../snapshot/tree.ts';
import type { ElementNode, Snapshot } from '../../../snapshot/types.ts';
import { PRICE_CUE } from '../../facts/cues.ts';
import { leadsAway, type Passage } from '../../facts/passages.ts';
import type { SimilarRegions } from '../../facts/regions.ts';

export interface Price {
  line: Passage;
  /** Whether the line shows an amount that the page declares. */
  isDeclared: boolean;
}

/** A longer passage is a sentence that names an amount. */
const MAX_LENGTH = 120;
/** The weight of each sign that a line is the price. A stale amount has no line to add its weight to. */
const WEIGHT = { declared: 3, named: 1.5, currency: 1.5, other: -1.5, link: -1.5, listed: -1.5 };
const MIN_WEIGHT = 1;
/** Each passage between the headline and the line costs this much, after the headline and before it. */
const COST = { after: 0.04, before: 0.16 };
/** A box that is named as the price has at most this many blocks. */
const MAX_BOX_BLOCKS = 4;
/** A price without a currency is mostly digits. */
const MIN_DIGIT_SHARE = 0.25;
/** This many amounts alike are a filter's ranges or a table of fees. */
const MIN_LISTED = 4;
const NUMBER = /\d+(?:[.,'\s]\d{3}(?!\d))*(?:[.,]\d\d?)?/g;

export function findPrice(lines: Passage[], headline: Passage, snapshot: Snapshot): Price | undefined {
  const declared = declaredDigits(snapshot);
  const counts = new Map<SimilarRegions, number>();
  for (const { region, cues } of lines)
    if (cues & PRICE_CUE) counts.set(region.samePath, (counts.get(region.samePath) ?? 0) + 1);
  let [price, best] = [undefined as Price | undefined, MIN_WEIGHT];
  for (const line of lines) {
    const { block, text, cues, index } = line;
    if (line === headline || text.length > MAX_LENGTH || !/[1-9]/.test(block.text)) continue;
    const inside = block.texts.flatMap(({ parent }) => upFrom(parent, parent.depth - block.element.depth));
    const around = upFrom(block.element, 2).filter((box) => box.endBlock - box.firstBlock <= MAX_BOX_BLOCKS);
    const whole = inside.filter(({ textLength }) => textLength >= block.text.length);
    const signs = {
      named: PRICE_NAME.test(markupOf([...inside, ...around])),
      currency: (cues & PRICE_CUE) > 0,
      declared: block.text.match(NUMBER)?.some((number) => declared.has(number.replace(/\D/g, ''))) ?? false,
      other: OTHER_PRICE_NAME.test(markupOf([...whole, ...around])),
      link: leadsAway(line),
      listed: (counts.get(line.region.samePath) ?? 0) >= MIN_LISTED,
    };
    const distance = index - headline.index;
    const weight = (Object.keys(WEIGHT) as (keyof typeof WEIGHT)[]).reduce(
      (sum, sign) => sum + WEIGHT[sign] * Number(signs[sign]),
      distance > 0 ? -distance * COST.after : distance * COST.before,
    );
    if (weight > best && (signs.currency || (signs.named && text.digitShare > MIN_DIGIT_SHARE)))
      [price, best] = [{ line, isDeclared: signs.declared }, weight];
  }
  return price;
}

function markupOf(elements: ElementNode[]): string {
  return elements
    .map(({ tag, attributes }) => `${tag} ${attributes.class} ${attributes.id} ${attributes.itemprop}`)
    .join();
}

/** Shops group digits in many ways and may leave out the cents, so only the digits of the declared amounts count. */
function declaredDigits(snapshot: Snapshot): Set<string> {
  const inMetas = declaredBy(snapshot).metas.each(['product:price:amount', 'og:price:amount', 'price']);
  const amounts = [...(declaredContent(snapshot).product?.prices ?? []), ...inMetas]
    .map((price) => Number.parseFloat(price.replace(/,(?=\d\d?$)/, '.').replaceAll(',', '')))
    .filter(Boolean);
  return new Set(amounts.flatMap((amount) => [String(amount), amount.toFixed(2)]).map((form) => form.replace('.', '')));
}
