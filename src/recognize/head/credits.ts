// Reads the authors and the dates that a page's head declares.

import { FAMILY_NAME_FIRST } from '../../lexicon/authors.ts';
import { UPDATED_META_NAME } from '../../lexicon/dates.ts';
import { readTimestamp } from '../date.ts';
import type { LinkedData } from './json-ld.ts';
import type { Metas } from './metas.ts';
import { fullName } from './text.ts';

const CITATION_METAS = ['citation_author', 'citation_authors'];
const CATALOGUE_METAS = ['dc.creator', 'dcterms.creator'];
const AUTHOR_METAS = [
  'author',
  'article:author',
  'parsely-author',
  'sailthru.author',
  'byl',
  'og:article:author',
  'articleauthor',
];
export const DATE_METAS = [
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
  'published-date',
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

/** The names that each meta tag gives, in order of trust. */
export function metaAuthors(metas: Metas): string[][] {
  return [
    ...metas.lists(CITATION_METAS).map(fromCatalogue),
    ...metas.lists(AUTHOR_METAS),
    ...metas.lists(CATALOGUE_METAS).map(fromCatalogue),
  ];
}

/** Catalogues write `Marlow, Ada; Li, Ming`, which would read as twice as many people. */
function fromCatalogue(entries: string[]): string[] {
  const names = entries.flatMap((entry) => entry.split(/[;；]/)).map((name) => name.trim());
  return names.map((name) => {
    const [, family, given] = FAMILY_NAME_FIRST.exec(name) ?? [];
    // Two whole names have a comma between them too.
    return family && given && !(/^[A-Z].* [A-Z]/.test(family) && /\w\w \w\w/.test(given))
      ? fullName(given, family)
      : name;
  });
}

/** The date of publication, from the JSON-LD before the meta tags. Empty where neither has one. */
export function declaredTimestamp(metas: Metas | undefined, linked?: LinkedData): string {
  return [linked?.published, ...(metas?.each(DATE_METAS) ?? [])].map(readTimestamp).find(Boolean) ?? '';
}

/** Every date that the head gives. A page often shows the day of its last change in place of its first. */
export function declaredDays(metas: Metas | undefined, linked?: LinkedData): string[] {
  const published = declaredTimestamp(metas, linked);
  const changes = [linked?.modified, ...(metas?.matching(UPDATED_META_NAME) ?? [])].map(readTimestamp);
  return published ? [published, ...changes].filter(Boolean).map((timestamp) => timestamp.slice(0, 10)) : [];
}
