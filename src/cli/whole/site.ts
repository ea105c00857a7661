import type { Page } from '../page.ts';
import type { Visit } from '../web/download.ts';

export interface SitePage extends Page {
  /** The address after redirects. It is empty for standard input. */
  url: string;
  /** Only a saved page has this. It moves an address that starts with a slash under the folder of the site. */
  fromRoot?(href: string): string;
}

/** The place that an input's other pages come from: its origin on the web, or its folder on disk. */
export interface Site {
  /** The page that the user has named. */
  start: SitePage;
  /** On disk, this is the address of the folder that the start page's links take for the site's root. */
  root?: string;
  /** On the web, this holds the cookies and the login. */
  visit?: Visit;
  /** Throws if the page must not be read, or cannot be. */
  open(url: string): Promise<SitePage>;
  /** Resolves to undefined for an image that belongs to another site. */
  image(url: string): Promise<Uint8Array | undefined>;
}
