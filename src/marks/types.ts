import type { PageIdentity } from '../identity/identity.ts';

export const COLORS = ['yellow', 'pink', 'blue', 'purple'] as const;
export type Color = (typeof COLORS)[number];

/** In characters, white space aside. */
export const LONGEST_MARK = 20_000;

/** A text range of a `PageText`, from `start` up to, but not including, `end`. */
export interface TextRange {
  start: number;
  end: number;
}

/** What else on the page looked like a mark's words when it was made. */
export interface Lookalikes {
  /** How often the very words stood on the page. */
  count: number;
  /** How many of those times came before the mark's own. */
  rank: number;
  /** By how many characters the most similar other passage differed. */
  errors: number;
  /** How well the best surroundings of any of them fitted, from 0 to 2. */
  fit: number;
  /** To the nearest, in characters. */
  distance: number;
}

/** What a mark is found by. Its strings are parts of a `PageText`. */
export interface Anchor {
  /** Absent where it is the mark's text without the white space. */
  exact?: string;
  before: string;
  after: string;
  /** How far down the page it stood, in characters. */
  position: number;
  lookalikes?: Lookalikes;
}

/** A marked passage, apart from its page. */
export interface Quotation {
  /** For a picture its description, which may be empty. */
  text: string;
  /** Absent where it is the text itself. */
  markdown?: string;
  /** Those of the sections that it stands in, the outermost first. */
  headings: string[];
  /** What follows `#:~:text=` in a link to it. Empty where there is no text to point at. */
  fragment: string;
}

export interface Mark extends Quotation {
  id: string;
  anchor: Anchor;
  color: Color;
  comment: string;
  /** Hashes of the comment's earlier wordings, by which an import tells an older export from a newer one. */
  earlier?: number[];
  /** In milliseconds. */
  created: number;
  /** The page that it was made on. Older marks have none. */
  page?: PageIdentity;
  /** Of that page. */
  title?: string;
}

/** A mark with the address that it is stored under. */
export interface PageMark extends Mark {
  address: string;
  title: string;
}
