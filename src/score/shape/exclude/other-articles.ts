import { CONTENT_ROLES, roleBits } from '../../../lexicon/roles.ts';
import { declaredBy } from '../../../recognize/head/declared.ts';
import { hasType } from '../../../recognize/head/json-ld.ts';
import { domainOf, linkUrl } from '../../../shared/address/resolve.ts';
import { upFrom } from '../../../snapshot/tree.ts';
import type { Block } from '../../../snapshot/types.ts';
import { CLOSING_CUE, PRICE_CUE, READ_ALSO_CUE } from '../../facts/cues.ts';
import { rolesIn, textBlocksIn } from '../../facts/page.ts';
import { leadsAway, type Passage } from '../../facts/passages.ts';
import { hasOwnParagraphs, type Region } from '../../facts/regions.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, exclude } from '../evidence.ts';
import { findMainColumn } from '../main-column.ts';
import { findRunningText } from '../running-text.ts';

const CARD_ROLES = roleBits('related', 'byline', 'promo');
/** A card has a title, a summary, a byline and a few labels. */
const MAX_CARD_PASSAGES = 8;
const MIN_TITLE_LENGTH = 25;
/** A line with this share of link is a title and at most a label. A longer run of them is a list that the writer made. */
const MOSTLY_TITLE = 0.75;
const MAX_LINKS = 4;
/** Where the cards outweigh this share of the text, the page is a list of them. */
const MAX_SHARE_OF_CARDS = 0.4;
/** The model outranks the look of a card from this probability on. */
const SURE = 0.7;

/** The card of another article goes from between the paragraphs. It is a small box that opens with that article's title. */
export function excludeArticleCards(estimate: Estimate): Evidence[] {
  const { page, discussion } = estimate.context;
  if (discussion?.role === 'body' || !findMainColumn(estimate)) return [];
  const text = findRunningText(estimate);
  const titles = page.passages.filter((passage) => leadsAway(passage) && mayBeTitle(passage) && !text.has(passage));
  const amidText = [...new Set(titles.map(text.boxOf))].filter(
    (box) => box.parent && hasOwnParagraphs(box.parent) && isCard(box, estimate),
  );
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
    !/[^.][.。]$/.test(line.block.text) &&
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

function mayBeTitle(passage: Passage): boolean {
  return passage.text.length >= MIN_TITLE_LENGTH || (passage.headingLevel > 0 && leadsAway(passage));
}

/** A card has a label, a name or a picture that says what it is. A product that the text reviews has its price there. */
function isCard(box: Region, estimate: Estimate): boolean {
  const { page } = estimate.context;
  const inside = page.passages.slice(box.first, box.end);
  const roles = rolesIn(page, box);
  if (inside.length > MAX_CARD_PASSAGES || roles & CONTENT_ROLES || box.cues & PRICE_CUE) return false;
  const [opening, ...rest] = inside.filter(mayBeTitle);
  if (!opening || rest.filter((line) => !leadsAway(line)).length > 1) return false;
  if (!inside.some((line) => isTitleLink(line, estimate))) return false;
  if (box.cues & (READ_ALSO_CUE | CLOSING_CUE)) return true;
  const signs = Number((roles & CARD_ROLES) > 0) + Number(box.images > 0 && box.linkedHeadings > 0);
  return leadsAway(opening) && signs + Number(estimate.model.meanOf(textBlocksIn(page, box)) < SURE) >= 2;
}
