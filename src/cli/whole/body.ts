import { explainUnread } from '../../account/warnings.ts';
import type { SeriesPage } from '../../assemble/series.ts';
import { seriesPageOf } from '../../assemble/series-page.ts';
import { type ClipOptions, findBody } from '../../clip.ts';
import { declaredNextOf } from '../../contents/contents.ts';
import { type Anchors, anchorsOf } from '../../document/anchors.ts';
import { plainTextOf } from '../../document/contents.ts';
import type { DocumentNode } from '../../document/nodes.ts';
import { DEFAULT_STYLE } from '../../markdown/types.ts';
import type { Metadata } from '../../metadata/types.ts';
import type { LightDocument } from '../../node/document.ts';
import { openPages, withWarnings } from '../../node/open.ts';
import { optionsFor, type Settings } from '../convert.ts';
import { isBookFormat } from '../formats.ts';
import { checkFitsMemory } from '../memory.ts';
import { checkIsReadable } from '../readable.ts';
import { type Copies, copiesIn, withWholeAddresses } from './copies.ts';
import type { SitePage } from './site.ts';

/** What is kept of a page once it has been clipped. It has no DOM, so that hundreds fit in memory. */
export interface Body extends SeriesPage {
  meta: Metadata;
  nodes: DocumentNode[];
  anchors: Anchors;
  /** The address that the page's links were resolved against. A saved page may name one on the web. */
  ownUrl: string;
  /** Only a book needs these. */
  copies: Copies;
  /** The warnings, without that of the other pages. */
  warnings: string[];
  pagesWarning: string | undefined;
  declaredNext: string | undefined;
  /** A template's selectors need the page again. */
  page: SitePage | undefined;
}

export function parse(page: SitePage, settings: Settings, warnings = new Set<string>()): [Document, ClipOptions] {
  const [document, rest] = openPages(page.bytes, optionsFor(page, settings), warnings);
  const tree = document as unknown as LightDocument;
  checkFitsMemory(tree);
  const { url, fromRoot } = page;
  // A saved page that names its address on the web keeps that.
  if (fromRoot && document.URL) return [document, rest];
  if (fromRoot) moveLinks(tree, fromRoot);
  return [document, { ...rest, url: (fromRoot && rest.url) || url }];
}

function moveLinks({ elements }: LightDocument, fromRoot: (href: string) => string): void {
  for (const { attribs } of elements) {
    const { href, src, srcset } = attribs;
    if (href) attribs.href = fromRoot(href);
    if (src) attribs.src = fromRoot(src);
    if (srcset) attribs.srcset = srcset.replace(/(?<=^|,\s*)\/\S*/g, fromRoot);
  }
}

export function readBody(page: SitePage, settings: Settings): Body {
  const noticed = new Set<string>();
  const [document, options] = parse(page, settings, noticed);
  const { clipper, selection, meta, unread, warnings } = findBody(document, options);
  const { snapshot } = clipper;
  const isForBook = isBookFormat(settings.format);
  const built = clipper.document(selection, { ...DEFAULT_STYLE, inPageImages: isForBook });
  const nodes = isForBook ? withWholeAddresses(built, page.url) : built;
  const pages = unread.find(({ pager }) => pager);
  const own = [...warnings, ...unread.filter((each) => each !== pages).map((each) => explainUnread(each, snapshot))];
  const read = withWarnings({ text: plainTextOf(nodes), meta, warnings: own }, page.bytes, noticed);
  checkIsReadable(read);
  return {
    ...seriesPageOf(page.url, clipper, selection, pages?.pager),
    meta,
    nodes,
    anchors: anchorsOf(snapshot),
    ownUrl: snapshot.url,
    copies: isForBook ? copiesIn(snapshot, page.url) : new Map(),
    warnings: read.warnings,
    pagesWarning: pages && explainUnread(pages, snapshot),
    declaredNext: page.url ? declaredNextOf({ document, url: page.url }) : undefined,
    page: settings.format === 'note' ? page : undefined,
  };
}
