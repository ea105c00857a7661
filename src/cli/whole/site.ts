import type { Page } from '../page.ts';

export interface SitePage extends Page {
  /** The address after redirects. */
  url: string;
  /** On disk, this moves an address that starts with a slash under the site's folder. */
  fromRoot?(href: string): string;
}

/** The place that an input's other pages come from: its origin on the web, or its folder on disk. */
export interface Site {
  /** The page that the user has named. */
  start: SitePage;
  /** Throws if the page must not be read, or cannot be. */
  open(url: string): Promise<SitePage>;
  /** Resolves to undefined for an image that belongs to another site. */
  image(url: string): Promise<Uint8Array | undefined>;
}
