// This file reads the links by which a page names its neighbours and its table of contents.

import {
  CONTENTS_FILE,
  CONTENTS_LABEL,
  ENTRANCE_LABEL,
  FEED_ADDRESS,
  NUMBERED_PAGE,
  PAGER_LABEL,
  PAGER_NAME,
} from '../lexicon/contents.ts';
import { safeElement } from '../shared/dom-clobbering.ts';
import { folderOf, isFolderIndex } from './folders.ts';
import type { Links, Target } from './links.ts';
import type { LoadedPage } from './types.ts';

export interface Relations {
  /** A frame that shows the contents beside the page. */
  frame?: Target | undefined;
  contents?: Target | undefined;
  /** The manual's first page, or else the page above this one. */
  above?: Target | undefined;
  /** The links by which a front page may lead into a manual. */
  entrances: Target[];
  /** The pages that the markup declares to be before and after. */
  previous?: Target | undefined;
  next?: Target | undefined;
  /** The keys of those two. */
  declaredNeighbours: Set<string>;
  /** The same, with those of links that only look so. */
  neighbours: Set<string>;
}

interface Link {
  target: Target;
  isInHead: boolean;
  /** The words of `rel`. */
  relations: string[];
  accessKey: string;
  label: string;
  names: string;
}

const MAX_LABEL_LENGTH = 40;

export function readRelations(page: LoadedPage, links: Links): Relations {
  const { document, url } = page;
  const all = [...document.querySelectorAll('link[rel][href], a[href]')].flatMap((link) => readLink(link, links) ?? []);
  const turns = all.filter(({ target }) => !isSameList(target.url, url));
  const previous = declaredNeighbour('prev', page, links);
  const next = declaredNeighbour('next', page, links);
  const declared = [previous, next].flatMap((target) => target?.key ?? []);
  const pagers = all.filter(({ label, names }) => PAGER_LABEL.test(label) || PAGER_NAME.test(names));
  // Any site has a home and an archive, but only the pages of a book also come in an order.
  const isInOrder = turns.some(({ isInHead, target }) => isInHead && declared.includes(target.key));
  const labelled = all.find(
    ({ label, target }) =>
      CONTENTS_LABEL.test(label) &&
      (isInOrder || pagers.length > 0 || CONTENTS_FILE.test(target.url) || isFolderIndex(target.url)),
  );
  // Forums and blogs call their front page or their archive the contents.
  const named = all.find(
    ({ relations, target }) =>
      relations.some((each) => each === 'contents' || each === 'toc') &&
      !FEED_ADDRESS.test(target.url) &&
      !/\.php$/.test(target.url),
  );
  const up = isInOrder ? linkUp(all, declared, url)?.target : undefined;
  return {
    frame: contentsFrame(document, links),
    contents: (named ?? labelled)?.target,
    above: up && !(up.url.startsWith('http') && FEED_ADDRESS.test(up.url)) ? up : undefined,
    entrances: all.filter(({ label }) => ENTRANCE_LABEL.test(label)).map(({ target }) => target),
    previous,
    next,
    declaredNeighbours: new Set(declared),
    neighbours: new Set([...declared, ...pagers.map(({ target }) => target.key)]),
  };
}

export function declaredNeighbour(
  side: 'prev' | 'next',
  { document, url }: LoadedPage,
  links: Links,
): Target | undefined {
  return [...document.querySelectorAll(`link[rel~=${side} i][href], a[rel~=${side} i][href]`)]
    .map((link) => readLink(link, links)?.target)
    .find((target) => target && !isSameList(target.url, url));
}

function readLink(link: Element, links: Links): Link | undefined {
  const target = links.resolve(link.getAttribute('href') ?? '');
  if (!target || target.key === links.key) return undefined;
  const text = (link.textContent ?? '').replace(/\s+/g, ' ').trim();
  return {
    target,
    isInHead: link.localName === 'link',
    relations: (link.getAttribute('rel') ?? '').toLowerCase().split(/\s+/),
    accessKey: link.getAttribute('accesskey')?.toLowerCase() ?? '',
    label: text.length <= MAX_LABEL_LENGTH ? text || (link.getAttribute('title') ?? '') : '',
    names: [link, link.parentElement].map((each) => each && safeElement(each).getAttribute('class')).join(' '),
  };
}

/** A long list or thread also declares its next page. */
function isSameList(target: string, url: string): boolean {
  return NUMBERED_PAGE.test(target) || NUMBERED_PAGE.test(url);
}

function linkUp(all: Link[], neighbours: string[], url: string): Link | undefined {
  // Blogs put `rel=home` on their logo, so it counts only in the head.
  const declared =
    all.find(({ relations, isInHead }) => isInHead && relations.includes('home')) ??
    all.find(({ relations }) => relations.includes('up'));
  // Keys for turning the page are a habit of manuals, and give the other keys their usual meaning.
  const hasKeys = all.some(({ accessKey, target }) => /^[np]$/.test(accessKey) && neighbours.includes(target.key));
  if (declared || !hasKeys) return declared;
  return (
    all.find(({ accessKey }) => accessKey === 'h') ??
    all.find(({ accessKey }) => accessKey === 'u') ??
    all.find(({ target }) => isFolderIndex(target.url) && url.startsWith(folderOf(target.url)))
  );
}

/** With scripts on, the parser leaves the content of a `noscript` as text. */
function contentsFrame(document: Document, links: Links): Target | undefined {
  for (const element of document.querySelectorAll('iframe[src], frame[src], noscript')) {
    const source =
      element.getAttribute('src') ?? /<iframe\b[^<>]*\ssrc=["']?([^\s"'>]+)/.exec(element.textContent ?? '')?.[1];
    const target = source ? links.resolve(source) : undefined;
    if (target && target.key !== links.key && CONTENTS_FILE.test(target.url)) return target;
  }
  return undefined;
}
