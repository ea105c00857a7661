// These are the stock phrases of the parts that a theme puts around every post.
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

export const LICENCE_ADDRESS = /creativecommons\.org\//;
export const LICENCE_TERMS = pattern`${anyOf({
  any: /\b(?:CC[ -]?BY|BY-(?:NC|SA|ND))\b|creative commons/,
  en: /^(?:post|article) (?:link|author):|^copyright(?: notice)?:/,
  zh: /[许許]可[协協][议議]|知[识識]共享|^(?:本文|文章|原文)(?:[链連][接結]|作者)|^版[权權][声聲]明/,
})}`;
