import type { Alternatives } from '../metadata/types.ts';
import type { Head } from '../snapshot/types.ts';

export interface DeclaredData extends Pick<Head, 'metas' | 'jsonLd'> {
  /** The URL that relative addresses resolve against. */
  base: string;
}

/** The part of an element to read: `text` is its visible text on one line, and `@href` is an attribute. */
export type MatchPart = 'text' | 'textContent' | 'html' | `@${string}`;

/** One of the user's marks, as a template sees it. */
export interface Highlight {
  /** The marked text, as Markdown. */
  text: string;
  comment: string;
  color: string;
  /** The heading of the mark's section. */
  heading: string;
  /** The page's address with a text fragment. */
  link: string;
  /** The time when the mark was made, in ISO 8601. */
  timestamp: string;
}

/** The queries that a template can make of a page. All data is plain, and `null` means an invalid selector. */
export interface PageQueries {
  head(): DeclaredData;
  /** Splits the `author` of the page's metadata into names. */
  authors(author: string): string[];
  alternatives(): Alternatives;
  /** Returns the text that the user has selected, as Markdown. */
  selection(): string;
  /** Returns the user's marks in page order. */
  highlights(): Highlight[];
  /** Returns the transcript that the body leaves out, as that of an article's video is by default, as Markdown. */
  transcript(): string;
  /** A `limit` of 0 returns every match. */
  matches(selector: string, part: MatchPart, limit: number): string[] | null;
  /** Returns `part` as the page wrote it, and an empty text for a match that lacks it, so that positions hold. */
  matchesAsWritten(selector: string, part: MatchPart): string[] | null;
  markdown(selector: string): string | null;
  htmlToMarkdown(html: string): string;
  /** Returns the JSON of the HTML's one top node, or of a list of them. */
  htmlToJson(html: string): string;
  htmlWithout(html: string, selector: string): string | null;
}

export type QueryName = keyof PageQueries;
export type Query = { [Name in QueryName]: [Name, ...Parameters<PageQueries[Name]>] }[QueryName];
