// This file resolves a page's links, and keeps those that can lead to another page of the same manual.
import { isActionAddress } from '../lexicon/actions.ts';
import {
  ACTION_LABEL,
  GENERATED_PAGE,
  LANGUAGE_FOLDER,
  LANGUAGE_LABEL,
  MANUAL_ADDRESS,
  NOT_A_PAGE_FILE,
  SERVICE_ADDRESS,
  VERSION_FOLDER,
} from '../lexicon/contents.ts';
import { publicAddress } from '../shared/address/clean.ts';
import { segmentsOf } from './folders.ts';
import { anchorOf, pageKey, withoutAnchor } from './page-key.ts';
import type { LoadedPage } from './types.ts';

export interface Target {
  url: string;
  key: string;
  hasAnchor: boolean;
}

export class Links {
  /** The key of the page that the links are on. */
  readonly key: string;
  /** That page's title. */
  readonly title: string;
  readonly #page: URL;
  readonly #base: string;
  /** A long table of contents links to the sections of few pages, so each page is judged once. */
  readonly #pages = new Map<string, Omit<Target, 'hasAnchor'> | undefined>();
  readonly #searchKeys = new Set<string>();

  constructor({ document, url }: LoadedPage) {
    this.key = pageKey(url);
    this.title = document.title;
    this.#page = new URL(url);
    const base = document.querySelector('base[href]')?.getAttribute('href') ?? '';
    this.#base = URL.canParse(base, url) ? new URL(base, url).href : url;
    for (const search of document.querySelectorAll('link[rel~=search], form[action*=search]')) {
      const key = this.resolve(search.getAttribute('href') ?? search.getAttribute('action') ?? '')?.key;
      if (key && key !== this.key) this.#searchKeys.add(key);
    }
  }

  /** Returns undefined for a link that leaves the manual, or does something other than show a page. */
  targetOf(link: Element, text: string): Target | undefined {
    if (link.getAttribute('download') !== null || ACTION_LABEL.test(text)) return undefined;
    const target = this.resolve(link.getAttribute('href') ?? '');
    if (!target || this.#searchKeys.has(target.key)) return undefined;
    const isTranslation = LANGUAGE_LABEL.test(text) || /\balternate\b/.test(link.getAttribute('rel') ?? '');
    return isTranslation ? undefined : target;
  }

  resolve(href: string): Target | undefined {
    const written = href.trim();
    const address = withoutAnchor(written);
    if (!this.#pages.has(address)) this.#pages.set(address, this.#pageAt(address));
    const page = this.#pages.get(address);
    return page && { ...page, hasAnchor: address !== written && anchorOf(written) !== '' };
  }

  #pageAt(href: string): Omit<Target, 'hasAnchor'> | undefined {
    // On a page that is a route, an anchor stays within that route.
    const address = href === '' ? withoutAnchor(this.#page.href) : href;
    if (!URL.canParse(address, this.#base)) return undefined;
    const target = new URL(address, this.#base);
    const { protocol, host, pathname, search, hash } = target;
    if (protocol !== this.#page.protocol || host !== this.#page.host) return undefined;
    if (NOT_A_PAGE_FILE.test(hash || pathname) || GENERATED_PAGE.test(pathname)) return undefined;
    // A page that is merely about an action stays in, so that the report can name it if it is refused.
    const isTopic = MANUAL_ADDRESS.test(pathname) || pathname.endsWith('.html');
    const acts = isActionAddress(isTopic ? search : pathname + search);
    if (acts || SERVICE_ADDRESS.test(pathname + search) || isOtherEdition(target, this.#page)) return undefined;
    const url = publicAddress(target.href);
    return { url, key: pageKey(url) };
  }
}

/** Tells whether two addresses part ways at a folder that names a language or a version. */
function isOtherEdition(target: URL, page: URL): boolean {
  const [theirs, ours] = [segmentsOf(target.href), segmentsOf(page.href)];
  const at = ours.findIndex((segment, index) => segment !== theirs[index]);
  const [their = '', our = ''] = [theirs[at], ours[at]];
  if (LANGUAGE_FOLDER.test(their) && LANGUAGE_FOLDER.test(our)) return true;
  if (!LANGUAGE_FOLDER.test(their) && !VERSION_FOLDER.test(their)) return false;
  const rest = theirs.slice(at + 1).join('/');
  // The default edition often has no folder.
  if (rest === ours.slice(at).join('/')) return true;
  // Release notes are also named by version, but they have no pages under them.
  return VERSION_FOLDER.test(our) && at < ours.length - 1 && (!rest || rest === ours.slice(at + 1).join('/'));
}
