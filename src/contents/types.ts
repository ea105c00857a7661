export interface Entry {
  title: string;
  /** Absolute, with no fragment unless it is a route such as `#/guide`. A mere group label has none. */
  url?: string;
  children: Entry[];
}

export interface Contents {
  /** The manual's name. */
  title: string;
  entries: Entry[];
  /** Entries may be missing, since a needed page failed to load or too many were needed. */
  isPartial?: true;
}

export interface LoadedPage {
  document: Document;
  /** The page's address after redirects: http, https or file. */
  url: string;
}

/**
 * Loads a page of the same origin as the server sends it, with no scripts run and no styles. It limits concurrency
 * itself, refuses action links, and resolves to undefined on failure.
 */
export type OpenPage = (url: string) => Promise<LoadedPage | undefined>;

/** A page or a group label, while the tree is being put together. */
export interface Branch {
  title: string;
  url?: string;
  /** The `pageKey` of `url`. */
  key?: string;
  children: Branch[];
  /** Whether more pages lie under it than `children`: `yes` for a closed branch, `maybe` where the list cannot tell. */
  hasMore: 'no' | 'maybe' | 'yes';
  /** The list shows sections within this page. */
  hasSections: boolean;
  /** The markup says that the reader is on or under this entry. */
  isCurrent: boolean;
}
