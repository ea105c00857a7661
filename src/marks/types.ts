import type { CurrentPage, PageIdentity } from '../identity/identity.ts';

export const COLORS = ['yellow', 'pink', 'blue', 'purple'] as const;
export type Color = (typeof COLORS)[number];

/** The maximum length of a mark, in characters other than white space. */
export const MAX_MARK_LENGTH = 20_000;

/** A range of a `PageText`, from `start` up to, but not including, `end`. */
export interface TextRange {
  start: number;
  end: number;
}

/** Describes the other text on the page that equalled or resembled the marked text when the mark was made. */
export interface SimilarText {
  /** The number of exact occurrences of the marked text, including the mark's own. */
  count: number;
  /** The number of those occurrences that came before the mark's own. */
  rank: number;
  /** The edit distance to the most similar text that was not an exact copy. */
  errors: number;
  /** The best fit of any such text's context to the mark's, from 0 to 2. */
  fit: number;
  /** The distance to the nearest such text, in characters. */
  distance: number;
}

/** The data by which a mark is found again. Its strings are parts of a `PageText`. */
export interface Anchor {
  /** The marked text. It is absent if it equals the mark's `text` without white space. */
  exact?: string;
  before: string;
  after: string;
  /** The mark's offset in the page's text when it was made. */
  position: number;
  lookalikes?: SimilarText;
}

/** The content of a mark, which can be shown without its page. */
export interface Quotation {
  /** The plain text. For an image this is its description, which may be empty. */
  text: string;
  /** The Markdown is absent if it equals `text`. */
  markdown?: string;
  /** The headings of the sections that hold the mark, the outermost first. */
  headings: string[];
  /** The part after `#:~:text=` in a link to the mark. It is empty if there is no text to point at. */
  fragment: string;
}

export interface Mark extends Quotation {
  id: string;
  anchor: Anchor;
  color: Color;
  comment: string;
  /** Hashes of the comment's earlier wordings, by which an import tells an older export from a newer one. */
  earlier?: number[];
  /** The time of creation, in milliseconds since 1970. */
  created: number;
  /** The identity of the page that the mark was made on. Some stored marks have none. */
  page?: PageIdentity;
  /** The title of that page. */
  title?: string;
}

/** A mark with the address that it is stored under. */
export interface PageMark extends Mark {
  address: string;
  title: string;
}

/** All that is needed to find a page's marks and to anchor new ones. It is plain data, so it can outlive the page. */
export interface MarkedPage {
  /** The text of its `PageText`. */
  text: string;
  identified: CurrentPage;
  address: string;
  /** The title in the page's head. */
  title: string;
  headline: string;
}

/** A page as another document needs it, which shows the page's blocks in a form of its own. */
export interface DescribedPage extends MarkedPage {
  /** The range of `text` that each block has, by the block's index. */
  blocks: Record<number, TextRange>;
}
