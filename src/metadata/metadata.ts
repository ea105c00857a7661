import type { Snapshot } from '../snapshot/types.ts';
import { joinNames } from './author.ts';
import { bylineAuthor } from './byline-author.ts';
import { bylineDate } from './byline-date.ts';
import { readStamp } from './date.ts';
import { readLinkedData } from './json-ld.ts';
import { Metas } from './metas.ts';
import { hostNames, siteInTitle } from './site-name.ts';
import { keyOf, tidy } from './text.ts';
import { readTitle, type Title } from './title.ts';
import type { Metadata } from './types.ts';

const AUTHOR_METAS = [
  'citation_author',
  'author',
  'article:author',
  'dc.creator',
  'dcterms.creator',
  'parsely-author',
  'sailthru.author',
  'byl',
  'og:article:author',
];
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
export function readMetadata(snapshot: Snapshot): Metadata {
  const { head } = snapshot;
  const metas = new Metas(head);
  const pageTitle = tidy(head.title);
  const metaTitles = metas.each(['citation_title', 'og:title', 'twitter:title']);
  const linked = readLinkedData(head.jsonLd, [pageTitle, ...metaTitles]);
  const url = canonicalUrl(snapshot, metas);
  const siteNames = [...metas.each(['og:site_name']), linked.site, ...metas.each(['application-name'])].filter(Boolean);
  const titles = [...metaTitles, linked.headline, pageTitle].filter(Boolean);
  const title = readTitle(snapshot, titles, [...siteNames, ...hostNames(url)]);
  const site = siteNames[0] ?? siteInTitle(pageTitle, title.text);

  return {
    title: title.text,
    author: readAuthor(snapshot, title, [linked.authors, ...metas.lists(AUTHOR_METAS)], site),
    published: firstStamp([linked.published, ...metas.each(DATE_METAS)]) || bylineDate(snapshot, title.block),
    site,
    description: metas.each(['description', 'og:description', 'twitter:description'])[0] ?? linked.description,
    language: languageTag([head.language, ...metas.each(['content-language', 'og:locale']), linked.language]),
    url,
  };
}

/** Many sites declare themselves the author of everything, so a byline says more than that. */
function readAuthor(snapshot: Snapshot, title: Title, declared: string[][], site: string): string {
  let siteAsAuthor = '';
  for (const names of declared) {
    const author = joinNames(names);
    if (author && keyOf(author) !== keyOf(site)) return author;
    siteAsAuthor ||= author;
  }
  return bylineAuthor(snapshot, title.block) || siteAsAuthor;
}

function firstStamp(declared: string[]): string {
  for (const text of declared) {
    const stamp = text && readStamp(text);
    if (stamp) return stamp;
  }
  return '';
}

/** Sites that point every page at their home page are not believed. */
function canonicalUrl({ head, url, root }: Snapshot, metas: Metas): string {
  const base = root.baseUrl || undefined;
  const isHome = (address: URL): boolean => address.pathname === '/' && address.search === '';
  for (const address of [head.canonical.trim(), ...metas.each(['og:url'])]) {
    if (!address || !URL.canParse(address, base)) continue;
    const canonical = new URL(address, base);
    const losesPath = isHome(canonical) && URL.canParse(url) && new URL(url).pathname.length > 1;
    if (/^https?:$/.test(canonical.protocol) && !losesPath) return canonical.href;
  }
  return url;
}

function languageTag(candidates: string[]): string {
  const tags = candidates.map((candidate) => candidate.trim().replaceAll('_', '-'));
  return tags.find((tag) => tag.length < 36 && /^[a-z]{2,3}(?:-[a-z\d]{2,8})*$/i.test(tag)) ?? '';
}
