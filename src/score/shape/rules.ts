import { dropAdverts } from './adverts.ts';
import { dropComments } from './comments.ts';
import { placeFigures } from './figures.ts';
import { attachFootnotes } from './footnotes.ts';
import { attachHeadings } from './headings.ts';
import { fillHoles } from './holes.ts';
import { dropNextArticles } from './next-articles.ts';
import { dropNotices } from './notices.ts';
import { keepPlainMarkup } from './plain-markup.ts';
import type { Shaping } from './shaping.ts';
import { attachSources } from './sources.ts';
import { joinTablesAndLists } from './tables-and-lists.ts';
import { dropTitle } from './title.ts';

export interface ShapingRule {
  /** That of its file. */
  name: string;
  apply(shaping: Shaping): void;
}

/** Order matters: what is put back first, then what is dropped, then what follows the text that is left. */
export const SHAPING_RULES: readonly ShapingRule[] = [
  { name: 'holes', apply: fillHoles },
  { name: 'plain-markup', apply: keepPlainMarkup },
  // Prose that reads like a body and is not this page's. Few training pages have any, so rules find it.
  { name: 'next-articles', apply: dropNextArticles },
  { name: 'adverts', apply: dropAdverts },
  { name: 'comments', apply: dropComments },
  { name: 'notices', apply: dropNotices },
  { name: 'sources', apply: attachSources },
  { name: 'tables-and-lists', apply: joinTablesAndLists },
  { name: 'footnotes', apply: attachFootnotes },
  { name: 'headings', apply: attachHeadings },
  { name: 'figures', apply: placeFigures },
  { name: 'title', apply: dropTitle },
];
