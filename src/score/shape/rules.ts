import { dropAdverts } from './adverts.ts';
import { dropComments } from './comments.ts';
import { keepContents } from './contents.ts';
import { shapeDiscussion } from './discussion.ts';
import { placeFigures } from './figures.ts';
import { attachFootnotes } from './footnotes.ts';
import { attachHeadings } from './headings.ts';
import { dropNextArticles } from './next-articles.ts';
import { dropNotices } from './notices.ts';
import { keepOwnPost } from './own-post.ts';
import { dropPointers } from './pointers.ts';
import type { Shaping } from './shaping.ts';
import { attachSources } from './sources.ts';
import { keepSummary } from './summary.ts';
import { joinTablesAndLists } from './tables-and-lists.ts';
import { attachTabLabels } from './tabs.ts';
import { dropTitle } from './title.ts';
import { keepWholeBody } from './whole-body.ts';

export interface ShapingRule {
  /** That of its file. */
  name: string;
  apply(shaping: Shaping): void;
}

/** Order matters: what is put back first, then what is dropped, then what follows the text that is left. */
export const SHAPING_RULES: readonly ShapingRule[] = [
  { name: 'own-post', apply: keepOwnPost },
  { name: 'contents', apply: keepContents },
  { name: 'whole-body', apply: keepWholeBody },
  { name: 'summary', apply: keepSummary },
  // Prose that reads like a body and is not this page's. Few training pages have any, so rules find it.
  { name: 'next-articles', apply: dropNextArticles },
  { name: 'adverts', apply: dropAdverts },
  { name: 'pointers', apply: dropPointers },
  { name: 'comments', apply: dropComments },
  { name: 'notices', apply: dropNotices },
  { name: 'sources', apply: attachSources },
  { name: 'tables-and-lists', apply: joinTablesAndLists },
  { name: 'footnotes', apply: attachFootnotes },
  { name: 'tabs', apply: attachTabLabels },
  { name: 'headings', apply: attachHeadings },
  { name: 'figures', apply: placeFigures },
  { name: 'title', apply: dropTitle },
  // Last, so that no rule takes a post apart again.
  { name: 'discussion', apply: shapeDiscussion },
];
