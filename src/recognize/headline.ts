import { YEAR_FIRST } from '../lexicon/dates.ts';
import { SITE_KIND } from '../lexicon/titles.ts';
import { HEADING_TAGS } from '../snapshot/tags.ts';
import { upFrom } from '../snapshot/tree.ts';
import { type Block, oncePerSnapshot, type Snapshot } from '../snapshot/types.ts';
import { declaredBy } from './head/declared.ts';
import { headingText, MAX_HEADING_LENGTH } from './head/heading-text.ts';
import { headingOfApp, headingOverTabSection } from './head/misleading-tab.ts';
import { isInContent, isLinked, isSiteHeading, shownSiteNames } from './head/shown-site.ts';
import { leadingParts, piecesOf, withoutSite } from './head/site-name.ts';
import { comparisonKey, RELATED_SIMILARITY, similarity } from './head/text.ts';
import { fontSizeOf, isSetAsTitle, titleOverText } from './head/title-line.ts';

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
  /** Whether the line is a declared title word for word, and is set as a title. */
  isBanner?: boolean;
}

const MAX_DATELINE_LENGTH = 80;
/** A page with this many `h1` elements uses them for its sections. */
const MIN_SECTIONS = 3;
/** A line other than an `h1` must be this similar to a declared title to be the headline. */
const NEARLY_SAME = 0.75;
/** A heading that is all of a title's start matches at least this well, however long the site's name after it is. */
const LEADING_MATCH = 0.5;
/** The score that a line gains by being the first `h1`, a later `h1`, or another heading. */
const BONUS = { firstH1: 0.8, h1: 0.7, heading: 0.2 };

/**
 * Finds the heading that the page is named after, which is free of the site's name and of padding for search engines.
 * Without one, the headline is the declared title less the site's name.
 */
export const findHeadline = oncePerSnapshot((snapshot): Headline => {
  const { titles: declared, siteNames } = declaredBy(snapshot);
  const siteKeys = [...siteNames, ...shownSiteNames(snapshot)].map(comparisonKey).filter(Boolean);
  const titles = declared
    .map((title) => withoutSite(title, siteKeys))
    .filter((title) => !siteKeys.includes(comparisonKey(title)));
  const top = headingOverTabSection(snapshot) ?? headingOfApp(snapshot);
  const topText = top && headingText(top, top.element, [], snapshot);
  if (topText && !siteKeys.includes(comparisonKey(topText))) return { text: topText, block: top };

  const best = findHeading(snapshot, titles, siteKeys) ?? lineOfTitle(snapshot, titles) ?? datedHeading(snapshot);
  const [first = declared[0] ?? ''] = titles;
  // A lone tab title with no site name in it may itself be just the site's name.
  const isSpecific = titles.length > 1 || (titles.length === 1 && first !== declared.at(-1));
  // What follows the site's name in a title that no line repeats is its slogan.
  const isSitesOwn = !isSpecific || (titles.length === 1 && declared[0]?.endsWith(first));
  const line = best ? undefined : titleOverText(snapshot, siteKeys);
  if (line && (isSitesOwn || first.endsWith(line.text)))
    return { text: headingText(line, undefined, [], snapshot), block: line };
  const isBelieved = best && (best.titleMatch >= RELATED_SIMILARITY || !isSpecific || endsTitle(best, declared));
  return { text: isBelieved ? best.text : withoutSiteKind(first, declared), block: best?.block };
});

function findHeading(snapshot: Snapshot, titles: string[], siteKeys: string[]): Candidate | undefined {
  const { blocks } = snapshot;
  const keys = titles.map(comparisonKey).filter(Boolean);
  const endings = titles.flatMap(shortEnding);
  const starts = declaredBy(snapshot).titles.flatMap((title) => leadingParts(title, siteKeys));
  const startKeys = starts.map(comparisonKey);
  const wordings = [...new Set([...titles, ...starts])];
  let best: Candidate | undefined;
  const headsSections = blocks.filter(({ element }) => element.tag === 'h1').length >= MIN_SECTIONS;
  let h1Bonus = BONUS.firstH1;
  for (const block of blocks) {
    if (!block.text || block.text.length > MAX_HEADING_LENGTH) continue;
    const heading = upFrom(block.element, 1).find(({ tag }) => /^h[1-3]$/.test(tag));
    const isH1 = heading?.tag === 'h1';
    const toBeat = best?.score ?? 0;
    // Where `h1` heads each section, a line that equals the title outranks them.
    if (isH1 && best?.titleMatch === 1 && headsSections && !startKeys.includes(comparisonKey(block.text))) continue;
    if (!isH1 && toBeat >= (heading ? 1 + BONUS.heading : 1) && (best?.isBanner || toBeat > 1 + BONUS.heading))
      continue;
    if (!heading && !mayBeTitle(block, wordings)) continue;
    const text = headingText(block, heading, titles, snapshot);
    const key = comparisonKey(text);
    if (!key || siteKeys.includes(key)) continue;

    const closest = Math.max(0, ...keys.map((other) => similarity(key, other)));
    const isStart = startKeys.includes(key);
    const isBanner = !isH1 && (isStart || closest === 1) && isSetAsTitle(block, snapshot);
    const addsEnding = (other: string): boolean => other.startsWith(key) && endings.includes(other.slice(key.length));
    let titleMatch = isStart ? Math.max(closest, LEADING_MATCH) : closest;
    let score = titleMatch >= NEARLY_SAME ? titleMatch + (heading ? BONUS.heading : 0) : 0;
    if (isH1 && !isSiteHeading(heading, snapshot) && !endings.includes(key)) {
      // Under a banner with the title, an `h1` that says something else heads a section.
      if (best?.isBanner && !isStart && titleMatch < NEARLY_SAME && fontSizeOf(block) <= fontSizeOf(best.block))
        continue;
      score = titleMatch + h1Bonus;
      h1Bonus = BONUS.h1;
    } else if (score < 1 && ((isBanner && !endings.includes(key)) || (heading && keys.some(addsEnding)))) {
      // The line is the title less an ending that nothing else names as the site.
      [titleMatch, score] = [1, 1];
    }
    if (score > toBeat || (isBanner && score === toBeat && !best?.isBanner))
      best = { text, block, titleMatch, score, isBanner };
    if (isH1 && score > 1 && titleMatch >= NEARLY_SAME) break;
  }
  return best;
}

/** A line that is no heading must be the start of a title, apart from a sign or a cursor at its end. */
function mayBeTitle({ text }: Block, titles: string[]): boolean {
  const start = text.length > 2 ? text.slice(0, -2) : text;
  return titles.some((title) => title.startsWith(start));
}

/** Some sites put their name first. The `h1` of the content is then the end of the title. */
function endsTitle({ text, block }: Candidate, declared: string[]): boolean {
  return isInContent(block.element) && declared.flatMap(shortEnding).includes(comparisonKey(text));
}

/** Cuts off an ending such as "Almanac 3.2 documentation", unless a piece has been cut off the title already. */
function withoutSiteKind(title: string, declared: string[]): string {
  const [last, previous] = piecesOf(title).reverse();
  const isWhole = title === declared.at(-1);
  return isWhole && last && previous && SITE_KIND.test(last.text) ? title.slice(0, previous.end) : title;
}

/** Finds an article's `h1` that ends a title, or a line that is its main piece. Such a title starts with another name. */
function lineOfTitle(snapshot: Snapshot, titles: string[]): Candidate | undefined {
  const { blocks } = snapshot;
  const pieces = titles.flatMap((title) => piecesOf(title).filter(({ text }) => 2 * text.length > title.length));
  const endings = titles.flatMap(shortEnding);
  const isEnding = ({ text, element }: Block): boolean =>
    element.tag === 'h1' && isInContent(element) && endings.includes(comparisonKey(text));
  const block =
    blocks.find((line) => isEnding(line) && !isSiteHeading(line.element, snapshot)) ??
    blocks.find(({ text, element }) => pieces.some((piece) => piece.text === text) && !isLinked(element));
  return block && { text: headingText(block, undefined, [], snapshot), block, titleMatch: 1, score: 1 };
}

/** Some sites give all the pages of a section one title. The heading over the date is then the page's own. */
function datedHeading(snapshot: Snapshot): Candidate | undefined {
  const { blocks } = snapshot;
  const dated = blocks.filter(({ text, element, index }) => {
    const next = blocks[index + 1]?.text ?? '';
    return text && HEADING_TAGS.has(element.tag) && next.length < MAX_DATELINE_LENGTH && YEAR_FIRST.test(next);
  });
  const [block] = dated;
  const isOwn = block && dated.length === 1 && !isLinked(block.element) && !isSiteHeading(block.element, snapshot);
  return isOwn ? { text: headingText(block, block.element, [], snapshot), block, titleMatch: 0, score: 0 } : undefined;
}

/** The last piece of a title that has several is likely to be the site's name. */
function shortEnding(title: string): string[] {
  const pieces = piecesOf(title);
  return pieces.length > 1 ? [comparisonKey(pieces.at(-1)?.text ?? '')] : [];
}
