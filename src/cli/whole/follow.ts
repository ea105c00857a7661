// Joins the pages of a text, thread or list.
import { joinPages } from '../../assemble/join.ts';
import { missingNotice } from '../../assemble/notice.ts';
import { MAX_PAGES } from '../../assemble/requests.ts';
import { Series, type Stop } from '../../assemble/series.ts';
import { isDiverted } from '../../assemble/series-page.ts';
import { PAGE_STRIDE } from '../../document/move.ts';
import { publicAddress } from '../../shared/address/clean.ts';
import { noBodyError, type Settings } from '../convert.ts';
import { showProgress } from '../terminal.ts';
import { type Body, readBody } from './body.ts';
import { about, noteFailure } from './missing.ts';
import type { Site } from './site.ts';
import type { Assembled } from './write.ts';

export interface Followed extends Assembled {
  /** The pages that were joined, with what has been added to their blocks. */
  pages: { body: Body; address: string; offset: number }[];
}

export async function follow(site: Site, settings: Settings, maxPages = MAX_PAGES): Promise<Followed> {
  const start = readBody(site.start, settings);
  if (start.nodes.length === 0) throw noBodyError(settings, start.warnings);
  const series = new Series(start);
  const { slots } = series;

  async function load(url: string): Promise<Body> {
    const body = readBody(await site.open(url), settings);
    if (isDiverted(url, body)) throw new Error(`The site redirects it to ${publicAddress(body.url)}`);
    if (body.nodes.length === 0) throw new Error('No body text was found. Scripts may write it.');
    return body;
  }

  await series.follow({ load, maxPages, onProgress: () => showProgress(`${slots.length} pages`) });
  const { nodes } = joinPages(
    slots.map((slot, index) => {
      if ('error' in slot) return missingNotice(noteFailure(slot.error), slot.url);
      const { meta, nodes: own, pager } = slot.page;
      return { title: meta.title, nodes: own, offset: index * PAGE_STRIDE, pagerBlocks: pager?.blocks };
    }),
  );
  const warnings = [
    ...slots.flatMap((slot) => {
      const own = 'error' in slot ? [noteFailure(slot.error)] : slot.page.warnings;
      return slot === series.start ? own : own.map((warning) => about(slot.url, warning));
    }),
    ...series.stops.map((stop) => explainStop(stop, maxPages)),
  ];
  const next = series.pages.at(-1)?.pager?.next;
  const isCut = series.stops.some(({ reason, url }) => reason === 'limit' && url === next);
  const pages = slots.flatMap((slot, index) =>
    'error' in slot ? [] : { body: slot.page, address: slot.url, offset: index * PAGE_STRIDE },
  );
  return {
    ...(series.pages[0] as Body),
    nodes,
    pages,
    warnings,
    next: next && isCut ? publicAddress(next) : undefined,
  };
}

function explainStop({ reason, url }: Stop, maxPages: number): string {
  const address = publicAddress(url);
  if (reason === 'loop') return `The pages lead back to ${address}, so Pith stopped there.`;
  if (reason === 'repeat') return `${address} repeats another page, so Pith stopped there.`;
  return `Pith stopped at ${maxPages} pages, before ${address}. A higher --max-pages gets more.`;
}
