import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { refusalOf } from '../../assemble/requests.ts';
import { openPages } from '../../node/open.ts';
import { PAGE_EXTENSION } from '../inputs.ts';
import { readInput, readPage } from '../read.ts';
import type { Site } from './site.ts';
import { siteRootOnDisk } from './site-root.ts';

/** A server gives these files for an address that names none. Debian compresses its larger ones. */
const ENDINGS = ['', '.html', '/index.html', '/index.htm', '.gz'];

/** `source` is a page's file, or a folder with an `index.html`. */
export async function openDiskSite(source: string, encoding: string | undefined): Promise<Site> {
  const path = resolve(source);
  const first = (await stat(path)).isDirectory() ? await firstFile(ENDINGS.slice(2).map((end) => path + end)) : path;
  if (!first) throw new Error('The folder has no index.html. Name one of its pages.');
  const [page, url] = [await readPage(first, encoding), pathToFileURL(first).href];
  const { folder: root, fromRoot } = siteRootOnDisk(openPages(page.bytes, { encoding }, new Set())[0], url);
  const start = { ...page, url, fromRoot };

  return {
    start,
    root,
    async open(url) {
      if (refusalOf(url, start.url)) throw new Error('It is not a file, and Pith fetches nothing for a saved page.');
      const file = await find(url);
      if (!PAGE_EXTENSION.test(file)) throw new Error('It is not an HTML file.');
      return { ...(await readPage(file, encoding)), url: pathToFileURL(file).href, fromRoot };
    },
    image: async (url) => (refusalOf(url, start.url) ? undefined : (await readInput(await find(url))).bytes),
  };
}

async function find(url: string): Promise<string> {
  const named = resolve(fileURLToPath(url));
  const file = await firstFile(ENDINGS.map((ending) => named + ending));
  if (!file) throw new Error('No such file or directory.');
  return file;
}

async function firstFile(paths: string[]): Promise<string | undefined> {
  for (const path of paths) if ((await stat(path).catch(() => undefined))?.isFile()) return resolve(path);
  return undefined;
}
