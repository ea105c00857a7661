// This file reads the links by which a page names its neighbours and its table of contents.
import { CONTENTS_FILE, CONTENTS_LABEL, PAGER_LABEL, PAGER_NAME } from '../lexicon/contents.ts';
import { folderOf, isFolderIndex } from './folders.ts';
import type { Links, Target } from './links.ts';
import type { LoadedPage } from './types.ts';

export interface Relations {
  /** A frame that shows the contents beside the page. */
  frame?: Target | undefined;
  contents?: Target | undefined;
  /** The manual's first page and the page above, best first. */
  above: Target[];
  /** The index pages of the folders around this page that it links to, outermost first. */
  folders: Target[];
  /** The page that the markup declares to be next. */
  next?: Target | undefined;
  /** The keys of the pages that the markup declares to be before and after. */
  declaredNeighbours: Set<string>;
  /** The same, with those of links that only look so. */
  neighbours: Set<string>;
}

const MAX_LABEL_LENGTH = 40;
const ACCESS_KEYS: Record<string, string> = { n: 'next', p: 'prev', u: 'up', h: 'home' };

export function readRelations({ document, url }: LoadedPage, links: Links): Relations {
  const found = new Map<string, Target>();
  const neighbours = new Set<string>();
  const folders = new Map<string, Target>();
  for (const link of document.querySelectorAll('link[rel][href], a[href]')) {
    const target = links.resolve(link.getAttribute('href') ?? '');
    if (!target || target.key === links.key) continue;
    const text = (link.textContent ?? '').replace(/\s+/g, ' ').trim();
    const label = text.length <= MAX_LABEL_LENGTH ? text || (link.getAttribute('title') ?? '') : '';
    for (const relation of relationsOf(link)) if (!found.has(relation)) found.set(relation, target);
    if (CONTENTS_LABEL.test(label) && !found.has('label')) found.set('label', target);
    const names = `${link.getAttribute('class')} ${link.getAttribute('rel')} ${link.parentElement?.getAttribute('class')}`;
    if (PAGER_LABEL.test(label) || PAGER_NAME.test(names)) neighbours.add(target.key);
    if (isFolderIndex(target.url) && url.startsWith(folderOf(target.url))) folders.set(target.key, target);
  }
  const all = (...relations: string[]): Target[] => relations.flatMap((relation) => found.get(relation) ?? []);
  const declared = all('next', 'prev').map(({ key }) => key);
  return {
    frame: contentsFrame(document, links),
    contents: all('contents', 'toc', 'label')[0],
    // Any site has a home, but only the pages of a book also come in an order.
    above: declared.length > 0 ? all('home', 'up') : [],
    folders: [...folders.values()].sort((one, other) => one.key.length - other.key.length),
    next: found.get('next'),
    declaredNeighbours: new Set(declared),
    neighbours: new Set([...declared, ...neighbours]),
  };
}

function relationsOf(link: Element): string[] {
  const named = (link.getAttribute('rel') ?? '').toLowerCase().split(/\s+/);
  // Blogs put `rel=home` on their logo.
  const relations = link.localName === 'a' ? named.filter((relation) => relation !== 'home') : named;
  const byKey = ACCESS_KEYS[link.getAttribute('accesskey')?.toLowerCase() ?? ''];
  return typeof byKey === 'string' ? [...relations, byKey] : relations;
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
