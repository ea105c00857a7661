// Reads one row of page links: which page is shown, which links lead on and back, and how sure that is.
import { COMMENTS_ADDRESS, CURSOR_PARAMETER, PAGER_NAME } from '../../lexicon/pagers.ts';
import { contains, upFrom } from '../../snapshot/tree.ts';
import type { ElementNode, Snapshot } from '../../snapshot/types.ts';
import { markupWords } from '../thread/markup.ts';
import { differingParts, LIKELY, NAMED, namesPage, stepBetween, subjectOf } from './address.ts';
import { isForeign, isLabelled, ownAddress, type PageLink, readNumber } from './links.ts';

/** Page links that stand together. */
export interface Row {
  links: PageLink[];
  firstBlock: number;
  endBlock: number;
  /** The element around all the links. */
  box: ElementNode;
  /** The small element around them that the markup calls a pager. */
  named: ElementNode | undefined;
  next?: PageLink;
  previous?: PageLink;
  number?: number;
  pages: Map<number, PageLink>;
  /** The evidence that the row turns this page. */
  weight: number;
}

/** The evidence that a pager needs. An address that names the following page is enough by itself. */
export const ENOUGH = NAMED;
/** At most this many elements, such as dots and the current number, lie between two links of a row. */
const MAX_GAP = 10;
const MAX_PAGER_TEXT = 400;
/** A larger number with nothing to speak for it may be a story's id or a version. */
const MAX_PLAIN_NUMBER = 9;

const SIDES = [
  ['next', 1],
  ['previous', -1],
] as const;

export function groupLinks(links: PageLink[]): PageLink[][] {
  const rows: PageLink[][] = [];
  let numbers = new Set<number | undefined>();
  for (const [at, link] of links.entries()) {
    const { element, number } = link;
    const before = links[at - 1];
    const last = before?.element;
    // A link with no label of a pager may be the first of some other list.
    const levels = isLabelled(link) && isLabelled(before) ? 4 : 2;
    // A menu is a row by itself, since the one beside a pager often sets the length of a page.
    const isNear =
      last &&
      (element === last || !(element.options ?? last.options)) &&
      element.index - last.end <= MAX_GAP &&
      element.firstBlock - last.endBlock < 4 &&
      upFrom(element, levels).some((around) => contains(around, last));
    if (!isNear || (number && numbers.has(number)) || outerPagerOf(element) !== outerPagerOf(last)) {
      rows.push([]);
      numbers = new Set();
    }
    rows.at(-1)?.push(link);
    numbers.add(number);
  }
  return rows;
}

function outerPagerOf({ parent }: ElementNode): ElementNode | undefined {
  return parent && upFrom(parent, 5).findLast((around) => around.end - around.index > 3 && isNamedPager(around));
}

function isNamedPager(element: ElementNode): boolean {
  const label = element.attributes['aria-label']?.toLowerCase();
  return element.textLength < MAX_PAGER_TEXT && PAGER_NAME.test(`${markupWords(element)} ${label}`);
}

export function readRow(links: PageLink[], snapshot: Snapshot): Row {
  const [first, last] = [links[0], links.at(-1)].map((link) => link?.element) as [ElementNode, ElementNode];
  const box = upFrom(first).find((around) => contains(around, last)) ?? first;
  const named = upFrom(box, 3).find(isNamedPager);
  const pages = new Map(links.flatMap((link): [number, PageLink][] => (link.number ? [[link.number, link]] : [])));
  const row: Row = { links, box, named, pages, firstBlock: first.firstBlock, endBlock: last.endBlock, weight: 0 };
  const number = shownNumber(row, snapshot);

  pages.delete(number ?? 0);

  const numbered = number ? weighNumbers(row) + (named ? 1 : 0) : 0;
  const isNumbered = number !== undefined && numbered >= ENOUGH;
  const [one = 0, two = one + 1, three = 0] = pages.keys();
  // Some lists count down from their newest page.
  const order = one > two && two > three ? -1 : 1;
  for (const [side, direction] of SIDES) {
    const wanted = isNumbered ? number + direction * order : undefined;
    // On the last page, an arrow may lead to that page again or round to the first.
    const passed = new Set(
      links.map((link) => wanted && link.number && (wanted - link.number) * direction * order > 0 && link.url),
    );
    const [best] = links
      .filter(({ isSelf, url }) => !isSelf && !passed.has(url))
      .map((link) => ({
        link,
        weight: weighLink(link, direction, row, snapshot) + (isNumbered && link.direction ? 1 : 0),
      }))
      .filter(({ weight }) => weight >= ENOUGH && wanted !== 0)
      .sort((one, other) => distanceOf(one.link) - distanceOf(other.link) || other.weight - one.weight);
    row[side] = pages.get(wanted ?? 0) ?? best?.link;
    row.weight = Math.max(row.weight, best?.weight ?? 0);
  }
  if (isNumbered) return { ...row, number: order > 0 ? number : undefined, weight: numbered + 1 };
  for (const [page, { step }] of pages) if (!step) pages.delete(page);
  return { ...row, number: inferNumber(row) };
}

/** The current page's number is marked, or has no link, or links to the page itself. */
function shownNumber({ pages, box, firstBlock, endBlock }: Row, { blocks }: Snapshot): number | undefined {
  if (pages.size === 0) return undefined;
  const marked = [...pages.values()].filter(({ isCurrent }) => isCurrent);
  if (marked.length === 1 && pages.size > 1) return marked[0]?.number;
  const around = upFrom(box, 2).at(-1) ?? box;
  const unlinked = blocks
    .slice(Math.max(0, firstBlock - 2), endBlock + 2)
    .flatMap(({ texts }) => texts)
    .filter((node) => contains(around, node))
    .flatMap(
      ({ text }) =>
        (text.length < 80 && (readNumber(text).number ?? readNumber(text.replace(/.*[:：]/, '')).number)) || [],
    )
    .filter((number) => !pages.has(number));
  // A calendar has many numbers with no link.
  if (new Set(unlinked).size > 4) return undefined;
  const neighbours = (number: number): number =>
    Number(pages.has(number - 1) || number === 1) + Number(pages.has(number + 1));
  const [number] = unlinked
    .filter((each) => pages.has(each - 1) || pages.has(each + 1))
    .sort((one, other) => neighbours(other) - neighbours(one));
  return number ?? [...pages.values()].find(({ isSelf }) => isSelf)?.number;
}

/** Weighs a row that shows the current number. Its links may have another form than the page's own address. */
function weighNumbers({ pages, links, named }: Row): number {
  const numbered = [...pages.values()];
  const [last, before] = [numbered.at(-1), numbered.at(-2)];
  if (!last || last.url === before?.url) return 0;
  const own = numbered.find(({ step }) => step?.to !== undefined) ?? last;
  const among = before && stepBetween(before.address, last.address);
  const [step, number = 0] = among ? [among, last.number] : [own.step, own.number];
  const weight = Math.max(step?.weight ?? 0, !step && namesPage(last.address) ? LIKELY : -NAMED);
  const fits = step ? step.to === number || step.to === number - 1 : /(\d+)\D*$/.exec(own.url)?.[1] === `${number}`;
  const arrows = links.reduce((most, link) => Math.max(most, link.weight ?? 0), 0);
  // Sizes and years are numbered in a row too, but do not start near 1.
  const starts = weight === NAMED || arrows > 0 || pages.has(1) || pages.has(2) || (named && fits && weight > 0);
  if (!starts || (last.isTitled && !(fits && own.step))) return 0;
  return 1 + weight + Number(fits) + arrows;
}

/** Weighs the evidence that one link leads to the page on that side of this one. */
function weighLink(link: PageLink, side: number, { named, links }: Row, snapshot: Snapshot): number {
  const { step, direction, weight = 0, number, href } = link;
  if (!step || CURSOR_PARAMETER.test(href)) return direction === side ? weighOtherAddress(link, snapshot) : 0;
  const { from, to = 0, isOffset, isExact } = step;
  const byAddress = Math.sign(to - (from ?? 0));
  const isAdjacent = distanceOf(link) <= 1 || isOffset;
  // Blogs disagree on which way "Previous" goes, so an address that names its page outranks the label.
  const isSure = step.weight === NAMED && isAdjacent && (from !== undefined || to > 1);
  const isByAge = link.isByAge && !COMMENTS_ADDRESS.test(href);
  if ((isByAge || (direction && !isSure) ? direction : byAddress) !== side) return 0;
  const isPlausible = step.weight >= LIKELY || to <= MAX_PLAIN_NUMBER;
  const evidence = step.weight + (named && isPlausible ? 1 : 0);
  const agrees = byAddress === side && (isAdjacent || weight > 1 || step.weight === NAMED);
  if (direction) return isByAge || agrees ? evidence + weight : 0;
  if (!isAdjacent || (from === undefined && to < 2)) return 0;
  // Titles that lead to `/page/1`, `/page/2` and `/page/3` are the site's sections.
  if (!number) return isExact && (links.length < 3 || subjectOf(link.address).length > 0) ? evidence : 0;
  return isPlausible && !link.isTitled && (isOffset ? to > number : (to || 1) === number)
    ? evidence + LIKELY
    : step.weight;
}

/** Weighs a link whose address is not this page's with another number. A manual calls its next chapter "Next page" too. */
function weighOtherAddress({ address, href, direction, weight = 0 }: PageLink, snapshot: Snapshot): number {
  const { here } = ownAddress(snapshot);
  if (isForeign(address, snapshot)) return 0;
  if (CURSOR_PARAMETER.test(href) || namesPage(address, direction === 1 ? 2 : 0)) return weight + LIKELY;
  return here && differingParts(here, address).every((name) => !here.has(name)) ? weight + 1 : 0;
}

/** The number of pages or items between this page and the link's. */
function distanceOf({ step }: PageLink): number {
  return step ? Math.abs((step.to ?? 1) - (step.from ?? 1)) : 1;
}

function inferNumber({ next, previous }: Row): number | undefined {
  if (next?.number) return next.number - 1;
  if (previous?.number) return previous.number + 1;
  const step = (next ?? previous)?.step;
  if (!step || step.from === undefined) return step && !previous ? 1 : undefined;
  // An address that counts from 0 has a page before its page 1.
  return step.isOffset || (previous && step.from < 2) ? undefined : step.from || 1;
}
