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
    dateOf(published.slice(0, 10), language),
    site && (source ? element('a', source, [site]) : site),
  ];
  return credits.filter(Boolean).flatMap((credit, index) => (index > 0 ? [' · ', credit] : [credit]));
}

function dateOf(day: string, language: string): Html {
  const date = new Date(day);
  if (Number.isNaN(date.getTime())) return '';
  return element('time', { datetime: day }, [
    date.toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' }),
  ]);
}
