import type { Metadata } from '../metadata/types.ts';
import { domainOf, webUrl } from '../shared/address/resolve.ts';
import type { HtmlOptions } from './options.ts';
import { element, type Html } from './tree.ts';

/** Writes the line under a title: the author, the date, and the site as a link to the page. */
export function creditsOf(meta: Metadata, language: string, link: HtmlOptions['link']): Html[] {
  const { author, published, url } = meta;
  const site = meta.site || domainOf(url);
  const source = webUrl(url) && link(url);
  const credits = [
    author && element('span', { class: 'author' }, [author]),
    dateOf(dayOf(published), language),
    site && (source ? element('a', source, [site]) : site),
  ];
  return credits.filter(Boolean).flatMap((credit, index) => (index > 0 ? [' · ', credit] : [credit]));
}

/** Returns the `YYYY-MM-DD` that a date starts with, or '' if the calendar has no such day. */
export function dayOf(published: string): string {
  const day = published.slice(0, 10);
  return new Date(day).toJSON()?.slice(0, 10) === day ? day : '';
}

function dateOf(day: string, language: string): Html {
  if (!day) return '';
  const date = new Date(day);
  return element('time', { datetime: day }, [
    date.toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' }),
  ]);
}
