import { anyOf, pattern } from './pattern.ts';

/** The label of a table of contents. */
export const CONTENTS_LABEL = pattern`^${anyOf({
  en: /(?:table of )?contents|on this page|in this article/,
  de: /inhalt(?:sverzeichnis)?/,
  fr: /sommaire|table des matières/,
  es: /índice|contenidos?/,
  zh: /(?:文章|本文|本页)?目[录錄]/,
  ja: /目次/,
})}[:：]?$`;
