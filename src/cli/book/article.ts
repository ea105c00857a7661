// Makes one page a chapter. The threads load this file, so it imports neither of the writers.
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { LinkedPage } from '../../assemble/links.ts';
import { imagesOf } from '../../document/contents.ts';
import type { DocumentNode } from '../../document/nodes.ts';
import { archivedFiles, isArchive } from '../../node/saved/archive.ts';
import { unpacked } from '../../node/saved/source.ts';
import { type Job, noBodyError, type Settings } from '../convert.ts';
import type { Page } from '../page.ts';
import { type Body, readBody } from '../whole/body.ts';
import type { Copies } from '../whole/copies.ts';
import type { Clipped } from './clipped.ts';

export async function readArticle(job: Job, settings: Settings): Promise<Clipped> {
  if (job.bytes.length === 0) throw new Error('The input is empty.');
  const isFile = job.url === undefined && job.source !== '-';
  // A file's own address lets the links between saved pages work, unless the page or `--url` names another.
  const url = job.url ?? (isFile ? pathToFileURL(job.source).href : '');
  const body = readBody({ ...job, url, fromRoot: job.url ? undefined : (href) => href }, settings);
  const { meta, nodes, copies, pagesWarning } = body;
  const warnings = pagesWarning ? [...body.warnings, pagesWarning] : body.warnings;
  if (nodes.length === 0) throw noBodyError(settings, warnings);
  return {
    meta,
    chapters: [{ meta, nodes, depth: 0, pages: [linkedPageOf(body, job.source)] }],
    warnings,
    url,
    copies,
    archived: archivedPictures(job, nodes, copies),
    folder: isFile ? dirname(job.source) : undefined,
  };
}

/** `asked` is the address or path by which the page was opened. */
export function linkedPageOf({ url, ownUrl, meta, anchors }: Body, asked: string, offset = 0): LinkedPage {
  const others = [url, asked, meta.url].filter((address) => URL.canParse(address));
  // `ownUrl` counts even if it is empty, since the links within such a page are bare fragments.
  return { addresses: [ownUrl, ...others], anchors, offset };
}

export function archivedPictures({ bytes }: Page, nodes: readonly DocumentNode[], copies: Copies): Clipped['archived'] {
  const addresses = new Set(imagesOf(nodes).flatMap((src) => [src, ...(copies.get(src) ?? [])]));
  const source = unpacked(bytes);
  return addresses.size > 0 && isArchive(source) ? archivedFiles(source, addresses) : new Map();
}
