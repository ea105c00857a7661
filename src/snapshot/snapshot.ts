import { publicPageUrl } from '../shared/address/clean.ts';
import { safeElement, unclobbered } from '../shared/dom-clobbering.ts';
import { ClipError, checkElementCount } from '../shared/error.ts';
import { readHead } from './head.ts';
import { indentBefore, RangeFilter } from './range.ts';
import type { ShadowRootReader } from './shadow-root.ts';
import type { StyleReader } from './style.ts';
import type { Snapshot } from './types.ts';
import { findUnread } from './unread/find.ts';
import { Walk } from './walk.ts';

export interface SnapshotOptions {
  /** The page's address, where the document does not know it. */
  url?: string;
  /** Read only what lies in these ranges, inside its ancestors. They are in page order. */
  ranges?: readonly Range[];
  /** Whether the ranges include collapsed content between their ends, such as that of a closed `details`. */
  readsClosed?: boolean;
  /** Opens closed shadow roots, which are otherwise unread. */
  shadowRootOf?: ShadowRootReader;
}

/** Reads the page as it is rendered now, and changes nothing. */
export function takeSnapshot(source: Document, options: SnapshotOptions = {}): Snapshot {
  const document = unclobbered(source);
  const top = document.body ?? document.documentElement;
  if (!top) throw new ClipError('no-text', 'The page is empty.');
  checkElementCount(document.getElementsByTagName('*').length);

  const url = publicPageUrl(options.url ?? document.URL ?? '');
  const { ranges, readsClosed = false } = options;
  const styleOf = styleReader(document);
  const walk = new Walk(styleOf, ranges && new RangeFilter(ranges, readsClosed), options.shadowRootOf);
  const root = walk.read(top, publicPageUrl(baseUrlOf(document, url)));
  const selection = ranges?.[0] && { indent: indentBefore(ranges[0], styleOf) };
  const { elements, blocks } = walk;
  // Selected text is a part by the user's own choice, so rows and folds outside it are not missing.
  const unread = ranges ? [] : findUnread(elements, styleOf);
  return { url, head: readHead(document), root, elements, blocks, unread, selection };
}

export function styleReader(document: Document): StyleReader {
  const view = document.defaultView;
  // A document that is not on screen, such as one from DOMParser, has inline styles only.
  if (!view) return (element, pseudo) => (pseudo ? {} : ((safeElement(element) as HTMLElement).style ?? {}));
  return (element, pseudo) => view.getComputedStyle(element, pseudo);
}

function baseUrlOf(document: Document, url: string): string {
  const href = document.querySelector('base[href]')?.getAttribute('href');
  if (!href) return url;
  if (URL.canParse(href)) return href;
  return URL.canParse(href, url) ? new URL(href, url).href : url;
}
