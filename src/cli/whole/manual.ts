// Reads the pages of a table of contents.
import pMap from 'p-map';
import { linkNotes } from '../../assemble/links.ts';
import { addressesIn, asOneDocument, gapsAfter, type PageAt, withOnly } from '../../assemble/manual.ts';
import { missingNotice } from '../../assemble/notice.ts';
import { MAX_MANUAL_PAGES, PAGES_AT_ONCE } from '../../assemble/requests.ts';
import { type Contents, type Entry, type LoadedPage, readContents } from '../../contents/contents.ts';
import { pageKey } from '../../contents/page-key.ts';
import type { DocumentNode } from '../../document/nodes.ts';
import type { Settings } from '../convert.ts';
import { showProgress } from '../terminal.ts';
import { type Body, parse, readBody } from './body.ts';
import { about, noteFailure } from './missing.ts';
import type { Site, SitePage } from './site.ts';
import type { Assembled } from './write.ts';

export interface Manual {
  entries: Entry[];
  /** Each entry's page, or the sentence that says why it is missing. */
  bodies: Map<string, Body | string>;
  pageAt: PageAt;
  /** The manual's title and warnings, with the notice of what it lacks as a whole. */
  head: Assembled;
}

export async function readManual(site: Site, settings: Settings, maxPages = MAX_MANUAL_PAGES): Promise<Manual> {
  /** The pages that have been opened for their contents, so that none is requested twice. */
  const opened = new Map([[pageKey(site.start.url), site.start]]);
  const open = async (url: string): Promise<SitePage> => opened.get(pageKey(url)) ?? site.open(url);
  const loaded = (page: SitePage): LoadedPage => ({ document: parse(page, settings)[0], url: page.url });
  const contents = await readContents(loaded(site.start), (url) =>
    open(url)
      .then((page) => {
        opened.set(pageKey(url), page);
        return loaded(page);
      })
      .catch(() => undefined),
  );
  if (!contents) throw new Error('No table of contents was found. If scripts write it, use the extension.');

  const all = addressesIn(contents.entries);
  const wanted = all.slice(0, maxPages);
  let done = 0;
  const read = async (url: string): Promise<[string, Body | string]> => {
    const body = await open(url)
      .then((page) => readBody(page, settings))
      .catch(noteFailure);
    showProgress(`${++done}/${wanted.length} pages`);
    return [url, body];
  };
  const bodies = new Map(await pMap(wanted, read, { concurrency: PAGES_AT_ONCE }));
  const pages = [...bodies.values()].filter((body) => typeof body !== 'string');
  for (const [{ warnings }, next] of gapsAfter(pages, all))
    warnings.push(`The page after this one is not in the table of contents, so it was left out: ${next}`);
  const pageAt: PageAt = (url) => {
    const body = bodies.get(url) as Body | string;
    return typeof body === 'string' ? body : { ...body, addresses: [url, body.url] };
  };
  const head = headOf(readBody(site.start, settings), contents, bodies, all.slice(maxPages));
  return { entries: withOnly(contents.entries, new Set(wanted)), bodies, pageAt, head };
}

export function asOneNote({ entries, pageAt, head }: Manual): Assembled {
  const { nodes, pages } = asOneDocument(entries, pageAt);
  const [linked] = linkNotes([{ title: head.meta.title, nodes: [...head.nodes, ...nodes], pages }], {});
  return { ...head, nodes: linked as DocumentNode[] };
}

function headOf(start: Body, { title, isPartial }: Contents, bodies: Manual['bodies'], left: string[]): Assembled {
  const cut = `Pith stopped at ${bodies.size} of ${bodies.size + left.length} pages.`;
  const warnings = [...bodies].flatMap(([url, body]) => warningsOf(body).map((warning) => about(url, warning)));
  if (isPartial) warnings.push('Part of the table of contents could not be read, so pages may be missing.');
  if (left[0]) warnings.push(`${cut} A higher --max-pages gets more.`);
  return {
    ...start,
    meta: { ...start.meta, title, description: '' },
    nodes: left[0] ? [missingNotice(`${cut} The next one is`, left[0])] : [],
    warnings,
    showsTitle: true,
  };
}

function warningsOf(body: Body | string): string[] {
  if (typeof body === 'string') return [body];
  const empty = body.nodes.length === 0 ? ['No body text was found. Scripts may write it.'] : [];
  return [...empty, ...body.warnings, ...(body.pagesWarning ? [body.pagesWarning] : [])];
}
