// Makes chapters for `--follow` and `--contents`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Chapter } from '../../assemble/chapters.ts';
import { asChapters } from '../../assemble/manual.ts';
import { mapRuns } from '../../document/nodes.ts';
import { Format, textRun } from '../../document/runs.ts';
import type { Flags } from '../arguments.ts';
import type { Settings } from '../convert.ts';
import type { Body } from '../whole/body.ts';
import { follow } from '../whole/follow.ts';
import { readManual } from '../whole/manual.ts';
import { openSite } from '../whole/open-site.ts';
import type { Site } from '../whole/site.ts';
import { archivedPictures, linkedPageOf } from './article.ts';
import type { Clipped } from './clipped.ts';

type Read = Pick<Clipped, 'meta' | 'chapters' | 'warnings'> & { bodies: Body[] };

export async function readWhole(source: string, settings: Settings, { contents, maxPages }: Flags): Promise<Clipped> {
  const site = await openSite(source, settings.options.encoding);
  const { bodies, chapters, ...rest } = await (contents ? readChapters : readJoined)(site, settings, maxPages);
  const copies = new Map(bodies.flatMap((body) => [...body.copies]));
  return {
    ...rest,
    chapters: site.root ? chapters.map(withoutPaths) : chapters,
    url: site.start.url,
    copies,
    archived: archivedPictures(
      site.start,
      chapters.flatMap(({ nodes }) => nodes),
      copies,
    ),
    folder: site.root && rootOf(site.start.url, site.root, bodies),
    visit: site.visit,
  };
}

async function readJoined(site: Site, settings: Settings, maxPages: number | undefined): Promise<Read> {
  const { meta, nodes, warnings, pages } = await follow(site, settings, maxPages);
  const linked = pages.map(({ body, address, offset }) => linkedPageOf(body, address, offset));
  return {
    meta,
    warnings,
    chapters: [{ meta, nodes, depth: 0, pages: linked }],
    bodies: pages.map(({ body }) => body),
  };
}

async function readChapters(site: Site, settings: Settings, maxPages: number | undefined): Promise<Read> {
  const { entries, pageAt, bodies, head } = await readManual(site, settings, maxPages);
  const chapters = asChapters(entries, pageAt, head.meta);
  const last = chapters.at(-1);
  // The notice that Pith stopped early goes where the missing pages would follow.
  if (last) last.nodes = [...last.nodes, ...head.nodes];
  const read = [...bodies.values()].filter((body) => typeof body !== 'string');
  return { meta: head.meta, warnings: head.warnings, chapters, bodies: read };
}

/**
 * Returns the folder that holds a site on disk. Its pages choose their own links, so a folder above the start page's
 * counts only if it has a front page.
 */
function rootOf(start: string, linkedRoot: string, bodies: readonly Body[]): string {
  const own = new URL('.', start).href;
  let shared = own;
  for (const { url } of bodies)
    while (!url.startsWith(shared) && new URL('..', shared).href !== shared) shared = new URL('..', shared).href;
  const roots = [linkedRoot, shared].filter(
    (folder) => own.startsWith(folder) && existsSync(join(fileURLToPath(folder), 'index.html')),
  );
  return fileURLToPath(roots.sort((one, other) => one.length - other.length)[0] ?? own);
}

/** The notice of a missing page shows its address. A book may be shared, so it names a file without its folders. */
function withoutPaths(chapter: Chapter): Chapter {
  const nodes = mapRuns(chapter.nodes, (run) =>
    run.kind === 'text' && run.formats === Format.link && run.text === run.href && run.href.startsWith('file:')
      ? textRun(run.text.replace(/.*\/(?!$)/, ''))
      : run,
  );
  return { ...chapter, nodes };
}
