import type { Chapter } from '../../assemble/chapters.ts';
import type { Metadata } from '../../metadata/types.ts';
import type { Visit } from '../web/download.ts';
import type { Copies } from '../whole/copies.ts';

/** What one input gives a book. */
export interface Clipped {
  meta: Metadata;
  chapters: Chapter[];
  warnings: string[];
  /** Where the page was read from: a `file:` address, a web address after redirects, or '' for standard input. */
  url: string;
  copies: Copies;
  /** The pictures that came in the input's MHTML archive, by address. */
  archived: ReadonlyMap<string, Uint8Array>;
  /** The only folder that pictures may be read from. An input that is not a file has none. */
  folder?: string;
  /** The cookies and the login with which the page was fetched. */
  visit?: Visit;
}
