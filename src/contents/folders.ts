// These functions compare pages by the folders in their addresses.
import { INDEX_FILE } from '../lexicon/titles.ts';
import { pageKey } from './page-key.ts';

/** Returns the address up to its last slash. For a route, that is the last slash of the route. */
export function folderOf(url: string): string {
  const address = url.replace(/\?[^#]*/g, '');
  return address.slice(0, address.lastIndexOf('/') + 1);
}

/** Splits the key of an address at its slashes, without its query or route. */
export function segmentsOf(url: string): string[] {
  return pageKey(url).replace(/\?.*/s, '').split('/');
}

export function isFolderIndex(url: string): boolean {
  return url.endsWith('/') || INDEX_FILE.test(url) || /\/index\.[\w-]+\.html$/.test(url);
}

/** Returns the deepest folder that holds all the pages. */
export function commonFolder(urls: string[]): string {
  let folder = folderOf(urls[0] ?? '');
  for (const url of urls) while (!`${url}/`.startsWith(folder)) folder = folderOf(folder.slice(0, -1));
  return folder;
}
