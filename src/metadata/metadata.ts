import { BETWEEN_NAMES } from '../lexicon/authors.ts';
import { CJK } from '../lexicon/characters.ts';
import { bylineAuthor } from '../recognize/byline/author.ts';
import { bylineDate } from '../recognize/byline/date.ts';
import { bylineBlocks } from '../recognize/byline/lines.ts';
import { distinctNames, joinNames, looksLikeName } from '../recognize/byline/names.ts';
import { type SideByline, sideByline } from '../recognize/byline/side-column.ts';
import { declaredDays, declaredTimestamp, metaAuthors } from '../recognize/head/credits.ts';
import { declaredBy } from '../recognize/head/declared.ts';
import { shownArticleOf } from '../recognize/head/shown-article.ts';
import { hostNames, siteInTitle } from '../recognize/head/site-name.ts';
import { comparisonKey } from '../recognize/head/text.ts';
import { findHeadline } from '../recognize/headline.ts';
import type { Discussion } from '../recognize/thread/types.ts';
import type { Block, Snapshot } from '../snapshot/types.ts';
import type { Metadata } from './types.ts';

/** Reads what the page says about itself. A field that it does not give stays empty. */
export function readMetadata(snapshot: Snapshot, discussion?: Discussion): Metadata {
  const { metas, linked, url, tabTitle, siteNames } = declaredBy(snapshot);
  const title = findHeadline(snapshot);
  const site = siteNames[0] ?? siteInTitle(tabTitle, title.text);
  const stamp = declaredTimestamp(metas, linked);
  // A post with the same timestamp as the page is the opening post.
  const opening =
    discussion?.opening ?? discussion?.posts.find(({ published }) => published.length > 10 && published === stamp);
  // The bylines of replies and comments are not the page's.
  const lines = bylineBlocks(snapshot, title.block).filter(({ index }) => !discussion?.postAt(index));
  const authors = declaredAuthors(snapshot);
  const shown = title.block && contradictingByline(snapshot, title.block);
  const inColumn = (): SideByline | undefined =>
    discussion?.role === 'body' ? undefined : sideByline(snapshot, title.block);
  const readByline = (): string => bylineAuthor(snapshot, title.block, lines) || (inColumn()?.author ?? '');
  const readDate = (): string => bylineDate(snapshot, title.block, lines)?.stamp ?? inColumn()?.published ?? '';

  return {
    title: title.text,
    author: opening?.author || shown?.author || readAuthor(authors, [site, ...hostNames(url)], readByline),
    published: opening?.published || shown?.published || stamp || readDate(),
    site,
    description: metas.each(['description', 'og:description', 'twitter:description'])[0] ?? linked.description,
    language: languageTag([snapshot.head.language, ...metas.each(['content-language', 'og:locale']), linked.language]),
    url,
  };
}

/** Returns the byline's author and date where they contradict the head, which may describe an app's earlier article. */
function contradictingByline(snapshot: Snapshot, title: Block): Partial<Metadata> {
  const { metas, linked } = declaredBy(snapshot);
  const shown = shownArticleOf(snapshot);
  if (!shown.headings.includes(title)) return {};
  // An app that renews the title in its JSON-LD writes the whole script anew.
  const isStampSure = linked.published !== '' && shown.isCalled(linked.headline);
  return {
    author: shown.authorOtherThan(declaredAuthors(snapshot).flat(), true),
    published: !isStampSure && shown.isOfOtherDayThan(declaredDays(metas, linked)) ? shown.published : '',
  };
}

/** Returns the authors that each source declares, the most trusted source first. */
export function declaredAuthors(snapshot: Snapshot): string[][] {
  const { metas, linked } = declaredBy(snapshot);
  return [linked.authors, ...metaAuthors(metas)];
}

/** Many sites declare themselves the author of everything, so a byline outranks such a declaration. */
function readAuthor(declared: string[][], siteNames: string[], readByline: () => string): string {
  const siteKeys = siteNames.map(comparisonKey);
  let siteAsAuthor = '';
  for (const names of declared) {
    const author = joinNames(names);
    if (author && !siteKeys.includes(comparisonKey(author))) return author;
    siteAsAuthor ||= author;
  }
  return readByline() || siteAsAuthor;
}

function languageTag(candidates: string[]): string {
  const tags = candidates.map((candidate) => candidate.trim().replaceAll('_', '-'));
  return tags.find((tag) => tag.length < 36 && /^[a-z]{2,3}(?:-[a-z\d]{2,8})*$/i.test(tag)) ?? '';
}

const WHOLE_NAME = new RegExp(String.raw`^\S+(?: \S+){1,3}$|^[${CJK}·]{2,}$`);

/** Splits the metadata's `author` into names. Names that the page declares one by one stay as they are. */
export function listAuthors(snapshot: Snapshot, author: string): string[] {
  const declared = distinctNames(declaredAuthors(snapshot).find((names) => joinNames(names) === author) ?? []);
  if (declared.length > 1 || !author) return declared;
  const parts = author.split(BETWEEN_NAMES);
  // "King, Jr." and "Barnes & Noble" are each one name.
  return parts.every((part) => WHOLE_NAME.test(part) && looksLikeName(part)) ? parts : [author];
}
