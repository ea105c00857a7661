import { roleBits } from '../../../lexicon/roles.ts';
import { declaredBy } from '../../../recognize/head/declared.ts';
import { hasType } from '../../../recognize/head/json-ld.ts';
import { domainOf, linkUrl } from '../../../shared/address/resolve.ts';
import { upFrom } from '../../../snapshot/tree.ts';
import type { Block } from '../../../snapshot/types.ts';
import { CLOSING_CUE, PRICE_CUE, READ_ALSO_CUE } from '../../facts/cues.ts';
import { textBlocksIn } from '../../facts/page.ts';
import { leadsAway, type Passage } from '../../facts/passages.ts';
import { type Region, rolesBelow, sizeOf, widen } from '../../facts/regions.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, exclude } from '../evidence.ts';
import { KeptText } from '../kept-text.ts';
import { findMainColumn } from '../main-column.ts';
import { findRunningText } from '../running-text.ts';

const MOSTLY_LINK = 0.5;
const CARD_ROLES = roleBits('related', 'byline', 'promo');
const CONTENT_ROLES = roleBits('structure', 'quote', 'notes');
/** A card has a title, a summary, a byline and a few labels. */
const MAX_CARD_PASSAGES = 8;
const MIN_TITLE_LENGTH = 25;
/** A line with this share of link is a title and at most a label. A longer run of them is a list that the writer made. */
const MOSTLY_TITLE = 0.75;
const MAX_LINKS = 4;
const MAX_SHARE_OF_CARDS = 0.4;
/** The model outranks the look of a card from this probability on. */
const SURE = 0.7;

/** A label such as "Read also" goes, with the links or teasers that follow it. */
export function excludeReadAlso(estimate: Estimate): Evidence[] {
  const { page } = estimate.context;
  let kept: KeptText | undefined;
  return page.passages.flatMap((label) => {
    if (!(label.cues & READ_ALSO_CUE) || label.prose > label.text.length * MOSTLY_LINK) return [];
    let end = label.linkShare < MOSTLY_LINK ? endOfTeasers(label, estimate) : label.index + 1;
    while (label.linkShare < MOSTLY_LINK && (page.passages[end]?.linkShare ?? 0) > MOSTLY_LINK) end++;
    if (label.linkShare === 0 && end === label.index + 1) return [];
    // A manual may have a section of that name.
    if (label.headingLevel > 0) kept ??= new KeptText(estimate);
    if (kept?.headsSection(label)) return [];
    return exclude(estimate, textBlocksIn(page, { first: label.index, end }), 'points to another article');
  });
}

/** Finds the end of the boxes alike that follow a label under the text, each a linked title with the start of its article. */
function endOfTeasers(label: Passage, estimate: Estimate): number {
  const { passages, headline } = estimate.context.page;
  const boxAt = (index: number): Region | undefined => {
    const start = passages[index];
    const box =
      start && leadsAway(start)
        ? widen(start.region, (around) => around.first === index && around.samePath.count > 2)
        : undefined;
    return box && sizeOf(box) > 1 && sizeOf(box) <= MAX_CARD_PASSAGES ? box : undefined;
  };
  const first = boxAt(label.index + 1);
  const followsText = (): boolean =>
    passages.slice(headline?.index ?? 0, label.index).some((line) => line.prose > 0 && estimate.of(line) > SURE);
  let end = label.index + 1;
  if (!first || !followsText()) return end;
  for (let box: Region | undefined = first; box?.samePath === first.samePath; box = boxAt(end)) end = box.end;
  return end;
}

/** The card of another article goes from between the paragraphs. It is a small box that opens with that article's title. */
export function excludeArticleCards(estimate: Estimate): Evidence[] {
  const { page, discussion } = estimate.context;
  if (discussion?.role === 'body' || !findMainColumn(estimate)) return [];
  const text = findRunningText(estimate);
  const titles = page.passages.filter((passage) => isTitleLink(passage, estimate) && !text.has(passage));
  const cards = [...new Set(titles.map(text.boxOf))].filter((box) => isCard(box, estimate));
  const amidText = cards.filter(({ parent }) => parent && 2 * parent.ownProse > parent.prose);
  // Where the cards outweigh this, the page is a list of them.
  if (amidText.reduce((sum, { length }) => sum + length, 0) > MAX_SHARE_OF_CARDS * text.prose) return [];
  return amidText.flatMap(({ element }) =>
    exclude(estimate, estimate.blocksIn(element), 'is the card of another article'),
  );
}

/** News sites put the headlines of their other stories between the paragraphs, as bare links that nothing introduces. */
export function excludeArticleLinks(estimate: Estimate): Evidence[] {
  const { snapshot, page, discussion } = estimate.context;
  const { post } = declaredBy(snapshot).linked;
  if (!post || !hasType(post, /News/) || discussion?.role === 'body') return [];
  const isHeadline = (line: Passage | undefined): boolean =>
    line !== undefined &&
    /^(?:p|li)$/.test(line.block.element.tag) &&
    line.linkShare > MOSTLY_TITLE &&
    isTitleLink(line, estimate);
  const blocks: Block[] = [];
  for (const [index, start] of page.passages.entries()) {
    const before = page.passages[index - 1];
    if (!estimate.keeps(start) || !isHeadline(start) || isHeadline(before)) continue;
    let end = index + 1;
    while (isHeadline(page.passages[end])) end++;
    const run = textBlocksIn(page, { first: index, end });
    const isIntroduced =
      before !== undefined && (before.headingLevel > 0 || /[:：]$/.test(before.block.text)) && estimate.keeps(before);
    const isWholeList = start.block.element.tag === 'p' || start.region.parent?.end === end;
    if (!isIntroduced && isWholeList && run.length <= MAX_LINKS && estimate.model.meanOf(run) < SURE)
      blocks.push(...run);
  }
  return exclude(estimate, blocks, 'is the headline of another story');
}

function isTitleLink(passage: Passage, { context: { snapshot } }: Estimate): boolean {
  if (!leadsAway(passage) || !mayBeTitle(passage)) return false;
  const link = passage.block.texts.flatMap(({ parent }) => upFrom(parent, 4)).find(({ attributes }) => attributes.href);
  return link !== undefined && domainOf(linkUrl(link.attributes.href, link.baseUrl)) === domainOf(snapshot.url);
}

function mayBeTitle({ text, headingLevel, linkShare }: Passage): boolean {
  return text.length >= MIN_TITLE_LENGTH || (headingLevel > 0 && linkShare > MOSTLY_LINK);
}

/** A card has a label, a name or a picture that says what it is. A product that the text reviews has its price there. */
function isCard(box: Region, estimate: Estimate): boolean {
  const { page } = estimate.context;
  const inside = page.passages.slice(box.first, box.end);
  const roles = inside.reduce((bits, { region }) => bits | rolesBelow(box.parent ?? box, region), 0);
  if (inside.length > MAX_CARD_PASSAGES || roles & CONTENT_ROLES || box.cues & PRICE_CUE) return false;
  const [opening, ...rest] = inside.filter(mayBeTitle);
  if (!opening || rest.filter((line) => !leadsAway(line)).length > 1) return false;
  if (box.cues & (READ_ALSO_CUE | CLOSING_CUE)) return true;
  const signs = Number((roles & CARD_ROLES) > 0) + Number(box.images > 0 && box.linkedHeadings > 0);
  return leadsAway(opening) && signs + Number(estimate.model.meanOf(textBlocksIn(page, box)) < SURE) >= 2;
}
