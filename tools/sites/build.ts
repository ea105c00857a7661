import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pMap from 'p-map';
import { SITES_FOLDER, write } from './files.ts';
import { postsFor, type WrittenPost } from './posts/posts.ts';
import type { BuiltSite, Site } from './types.ts';

export interface ReadySite extends BuiltSite {
  site: Site;
  posts: WrittenPost[];
}

/** Builds each site, unless it is already built from the same posts and `again` is false. */
export function buildSites(sites: Site[], again = false): Promise<ReadySite[]> {
  // Two builds at once could install the same program.
  return pMap(sites, (site) => buildSite(site, again), { concurrency: 1 });
}

async function buildSite(site: Site, again: boolean): Promise<ReadySite> {
  const posts = postsFor(site);
  const folder = join(SITES_FOLDER, 'built', site.name);
  const sources = JSON.stringify(posts.map(({ expected, phrases, ...post }) => post));
  const record = join(folder, `built-${createHash('md5').update(sources).digest('hex')}.json`);
  if (again || !existsSync(record)) {
    console.error(`Building ${site.name}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    write(record, JSON.stringify(await site.build(posts, folder)));
  }
  return { ...(JSON.parse(readFileSync(record, 'utf8')) as BuiltSite), site, posts };
}
