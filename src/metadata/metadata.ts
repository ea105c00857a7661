import { readStamp } from '../recognize/date.ts';
import { declaredBy } from '../recognize/head/declared.ts';
import { siteInTitle } from '../recognize/head/site-name.ts';
import { keyOf } from '../recognize/head/text.ts';
import { findHeadline } from '../recognize/headline.ts';
import type { Discussion } from '../recognize/thread/types.ts';
import type { Snapshot } from '../snapshot/types.ts';
import { fromCatalogue, joinNames } from './author.ts';
import { bylineAuthor } from './byline-author.ts';
import { bylineDate } from './byline-date.ts';
import { bylineBlocks } from './lines.ts';
import type { Metadata } from './types.ts';

const CITATION_METAS = ['citation_author', 'citation_authors'];
const CATALOGUE_METAS = ['dc.creator', 'dcterms.creator'];
const AUTHOR_METAS = ['author', 'article:author', 'parsely-author', 'sailthru.author', 'byl', 'og:article:author'];
const DATE_METAS = [
  'article:published_time',
  'datepublished',
  'og:published_time',
  'article:published',
  'citation_publication_date',
  'citation_date',
  'parsely-pub-date',
  'pubdate',
  'publishdate',
  'publish_date',
  'publish-date',
  'publication_date',
  'published_time',
  'og:release_date',
  'bytedance:published_time',
  'dc.date.issued',
  'dcterms.issued',
  'dcterms.created',
  'dc.date',
  'dcterms.date',
  'sailthru.date',
  'date',
];

/** Reads what the page says about itself. A field that it does not give stays empty. */
export function readMetadata(snapshot: Snapshot, discussion?: Discussion): Metadata {
  const { metas, linked, url, tabTitle, siteNames } = declaredBy(snapshot);
  const title = findHeadline(snapshot);
  const site = siteNames[0] ?? siteInTitle(tabTitle, title.text);
  const declaredStamp = firstStamp([linked.published, ...metas.each(DATE_METAS)]);
  // A post that was written in the same instant as the page opens it.
  const opening =
    discussion?.opening ??
    discussion?.posts.find(({ published }) => published.length > 10 && published === declaredStamp);
  // The bylines of replies and comments are not the page's.
  const lines = bylineBlocks(snapshot, title.block).filter(({ index }) => !discussion?.postAt(index));
  const authors = declaredAuthors(snapshot);

  return {
    title: title.text,
    author: opening?.author || readAuthor(authors, site, () => bylineAuthor(snapshot, title.block, lines)),
    published: opening?.published || declaredStamp || bylineDate(snapshot, title.block, lines),
    site,
    description: metas.each(['description', 'og:description', 'twitter:description'])[0] ?? linked.description,
    language: languageTag([snapshot.head.language, ...metas.each(['content-language', 'og:locale']), linked.language]),
    url,
  };
}

/** The names that each source gives, in order of trust. */
export function declaredAuthors(snapshot: Snapshot): string[][] {
  const { metas, linked } = declaredBy(snapshot);
  return [
    linked.authors,
    ...metas.lists(CITATION_METAS).map(fromCatalogue),
    ...metas.lists(AUTHOR_METAS),
    ...metas.lists(CATALOGUE_METAS).map(fromCatalogue),
  ];
}

/** Many sites declare themselves the author of everything, so a byline says more than that. */
function readAuthor(declared: string[][], site: string, readByline: () => string): string {
  let siteAsAuthor = '';
  for (const names of declared) {
    const author = joinNames(names);
    if (author && keyOf(author) !== keyOf(site)) return author;
    siteAsAuthor ||= author;
  }
  return readByline() || siteAsAuthor;
}

function firstStamp(declared: string[]): string {
  for (const text of declared) {
    const stamp = text && readStamp(text);
    if (stamp) return stamp;
  }
  return '';
}

function languageTag(candidates: string[]): string {
  const tags = candidates.map((candidate) => candidate.trim().replaceAll('_', '-'));
  return tags.find((tag) => tag.length < 36 && /^[a-z]{2,3}(?:-[a-z\d]{2,8})*$/i.test(tag)) ?? '';
}
