import { PERMALINK_IN_HEADING } from '../lexicon/boilerplate.ts';
import { YEAR_FIRST } from '../lexicon/dates.ts';
import { SITE_LOGO_NAME } from '../lexicon/roles.ts';
import { HEADING_TAGS } from '../snapshot/tags.ts';
import { textOf } from '../snapshot/text.ts';
import { isInside, upFrom } from '../snapshot/tree.ts';
import { type Block, type ElementNode, isElement, oncePerSnapshot, type Snapshot } from '../snapshot/types.ts';
import { declaredBy } from './head/declared.ts';
import { hostNames, piecesOf, withoutSite } from './head/site-name.ts';
import { comparisonKey, RELATED_SIMILARITY, similarity, tidy } from './head/text.ts';

export interface Headline {
  text: string;
  /** The heading that the page's content starts with. */
  block: Block | undefined;
}

interface Candidate {
  text: string;
  block: Block;
  /** The similarity to the closest declared title, from 0 to 1. */
  titleMatch: number;
  score: number;
}

const BOILERPLATE_TAG = /^(?:nav|footer|aside|dialog)$/;
const MAIN_TAG = /^main$/;
const MAX_HEADING_LENGTH = 300;
const MAX_DATELINE_LENGTH = 80;
/** A page with this many `h1` elements uses them for its sections. */
const MIN_SECTIONS = 3;
/** A line other than an `h1` must be this similar to a declared title to be the headline. */
const NEARLY_SAME = 0.75;
/** The score that a line gains by being the first `h1`, a later `h1`, or another heading. */
const BONUS = { firstH1: 0.8, h1: 0.7, heading: 0.2 };

/**
 * Finds the heading that the page is named after, which is free of the site's name and of padding for search engines.
 * Without one, the headline is the declared title less the site's name.
 */
export const findHeadline = oncePerSnapshot((snapshot): Headline => {
  const { titles: declared, siteNames, url, tabTitle } = declaredBy(snapshot);
  const siteKeys = [...siteNames, ...hostNames(url), siteInFirstH1(snapshot, tabTitle)]
    .map(comparisonKey)
    .filter(Boolean);
  const titles = declared
    .map((title) => withoutSite(title, siteKeys))
    .filter((title) => !siteKeys.includes(comparisonKey(title)));
  const best = findHeading(snapshot, titles, siteKeys) ?? lineOfTitle(snapshot, titles) ?? datedHeading(snapshot);
  const [first = declared[0] ?? ''] = titles;
  // A lone tab title with no site name in it may itself be just the site's name.
  const isSpecific = titles.length > 1 || (titles.length === 1 && first !== declared.at(-1));
  return {
    text: best && (best.titleMatch >= RELATED_SIMILARITY || !isSpecific) ? best.text : first,
    block: best?.block,
  };
});

/** Where the first `h1` is one end of the tab's title and a later heading is the rest, the first is the site's name. */
function siteInFirstH1({ blocks }: Snapshot, tabTitle: string): string {
  const pieces = piecesOf(tabTitle);
  const first = pieces.length > 1 ? blocks.find(({ element, text }) => element.tag === 'h1' && text) : undefined;
  const site = comparisonKey(first?.text ?? '');
  const whole = comparisonKey(tabTitle);
  if (!first || ![pieces[0], pieces.at(-1)].some((piece) => comparisonKey(piece?.text ?? '') === site)) return '';
  const rest = whole.endsWith(site) ? whole.slice(0, -site.length) : whole.slice(site.length);
  const isApart = (heading: ElementNode): boolean =>
    isLinked(first.element) || (isInside(heading, MAIN_TAG) && !isInside(first.element, MAIN_TAG));
  const headsPage = blocks.slice(first.index + 1).some(({ element, text }) => {
    const mayHead = element.tag === 'h1' || (element.tag === 'h2' && isApart(element));
    return mayHead && comparisonKey(text) === rest && !isSiteHeading(element) && !isLinked(element);
  });
  return headsPage ? first.text : '';
}

/** Whether all of a heading leads to another page. */
function isLinked({ children, textLength }: ElementNode): boolean {
  const links = children.filter(isElement).filter(({ tag }) => tag === 'a');
  return links.some((link) => /^[^#]/.test(link.attributes.href ?? '') && 2 * link.textLength > textLength);
}

function findHeading({ blocks }: Snapshot, titles: string[], siteKeys: string[]): Candidate | undefined {
  const keys = titles.map(comparisonKey).filter(Boolean);
  const endings = titles.flatMap(shortEnding);
  let best: Candidate | undefined;
  const headsSections = blocks.filter(({ element }) => element.tag === 'h1').length >= MIN_SECTIONS;
  let h1Bonus = BONUS.firstH1;
  for (const block of blocks) {
    if (!block.text || block.text.length > MAX_HEADING_LENGTH) continue;
    const heading = upFrom(block.element, 1).find(({ tag }) => /^h[1-3]$/.test(tag));
    const isH1 = heading?.tag === 'h1';
    const toBeat = best?.score ?? 0;
    // Where `h1` heads each section, a line that equals the title outranks them.
    if (isH1 && best?.titleMatch === 1 && headsSections) continue;
    if (!isH1 && toBeat >= (heading ? 1 + BONUS.heading : 1)) continue;
    if (!heading && !titles.some((title) => title.startsWith(block.text))) continue;
    const text = headingText(block, heading, keys);
    const key = comparisonKey(text);
    if (!key || siteKeys.includes(key)) continue;

    const titleMatch = Math.max(0, ...keys.map((other) => similarity(key, other)));
    const addsEnding = (other: string): boolean => other.startsWith(key) && endings.includes(other.slice(key.length));
    let score = titleMatch >= NEARLY_SAME ? titleMatch + (heading ? BONUS.heading : 0) : 0;
    if (isH1 && !isSiteHeading(heading) && !endings.includes(key)) {
      score = titleMatch + h1Bonus;
      h1Bonus = BONUS.h1;
    } else if (!score && heading && keys.some(addsEnding)) {
      // The heading is the title less an ending that nothing else names as the site.
      best = toBeat < 1 ? { text, block, titleMatch: 1, score: 1 } : best;
    }
    if (score > toBeat) best = { text, block, titleMatch, score };
    if (isH1 && score > 1 && titleMatch >= NEARLY_SAME) break;
  }
  return best;
}

/** Finds a line that equals the main piece of a title, for titles that start with a section's name. */
function lineOfTitle({ blocks }: Snapshot, titles: string[]): Candidate | undefined {
  const pieces = titles.flatMap((title) => piecesOf(title).filter(({ text }) => 2 * text.length > title.length));
  const block = blocks.find(({ text, element }) => pieces.some((piece) => piece.text === text) && !isLinked(element));
  return block && { text: block.text, block, titleMatch: 1, score: 1 };
}

/** Some sites give all the pages of a section one title. The heading over the date is then the page's own. */
function datedHeading({ blocks }: Snapshot): Candidate | undefined {
  const dated = blocks.filter(({ text, element, index }) => {
    const next = blocks[index + 1]?.text ?? '';
    return text && HEADING_TAGS.has(element.tag) && next.length < MAX_DATELINE_LENGTH && YEAR_FIRST.test(next);
  });
  const [block] = dated;
  const isOwn = block && dated.length === 1 && !isLinked(block.element) && !isSiteHeading(block.element);
  return isOwn ? { text: tidy(block.text), block, titleMatch: 0, score: 0 } : undefined;
}

/** The last piece of a title that has several is likely to be the site's name. */
function shortEnding(title: string): string[] {
  const pieces = piecesOf(title);
  return pieces.length > 1 ? [comparisonKey(pieces.at(-1)?.text ?? '')] : [];
}

/** Badges, dates and buttons share a heading with the title, each in an element of its own. */
function headingText(block: Block, heading: ElementNode | undefined, keys: string[]): string {
  const own =
    block.texts.length > 1 &&
    block.texts.find(({ text }) => text.length > 5 && keys.includes(comparisonKey(tidy(text))));
  const isSplit = heading && heading.endBlock - heading.firstBlock > 1 && heading.textLength < MAX_HEADING_LENGTH;
  return tidy(own ? own.text : isSplit ? textOf(heading) : block.text).replace(PERMALINK_IN_HEADING, '');
}

/** A logo is often an `h1`: it links to the home page, or sits among the navigation. */
function isSiteHeading(heading: ElementNode): boolean {
  const { parent, attributes, children } = heading;
  const link = [parent, ...children.slice(0, 3)].find((near) => near?.tag === 'a') as ElementNode | undefined;
  if (/^(?:https?:\/\/[^/]+\/?|\/)$/.test(link?.attributes.href ?? '')) return true;
  if (SITE_LOGO_NAME.test(`${attributes.class} ${attributes.id} ${parent?.attributes.class}`)) return true;
  return isInside(heading, BOILERPLATE_TAG);
}
