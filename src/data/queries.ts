import type { Head } from '../snapshot/types.ts';

export interface DeclaredData extends Pick<Head, 'metas' | 'jsonLd'> {
  /** What relative addresses resolve against. */
  base: string;
}

/** `text` is what the reader sees, on one line. `@href` is an attribute. */
export type MatchPart = 'text' | 'textContent' | 'html' | `@${string}`;

/** One of the user's marks, as a template sees it. */
export interface Highlight {
  /** As Markdown. */
  text: string;
  comment: string;
  color: string;
  /** That of its section. */
  heading: string;
  /** The page's address with a text fragment. */
  link: string;
  /** When it was made, in ISO 8601. */
  timestamp: string;
}

/** What a template can ask of a page. Questions and answers are plain data. `null` refuses a selector. */
export interface PageQueries {
  head(): DeclaredData;
  /** The names in `author`, which is that of the page's metadata. */
  authors(author: string): string[];
  /** As Markdown. */
  selection(): string;
  /** In page order. */
  highlights(): Highlight[];
  /** A `most` of 0 sets no limit. */
  matches(selector: string, part: MatchPart, most: number): string[] | null;
  markdown(selector: string): string | null;
  htmlToMarkdown(html: string): string;
  htmlWithout(html: string, selector: string): string | null;
}

export type QueryName = keyof PageQueries;
export type Query = { [Name in QueryName]: [Name, ...Parameters<PageQueries[Name]>] }[QueryName];
