import { realpathSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { fileWithin, isWithin, OUTSIDE, readLimited } from '../../node/saved/file-within.ts';

/** A page from the web that names no address has its pictures at the root of the disk. */
const ADVICE = 'If the page is from the web, give its address with --url.';

/** Reads a `file:` address, but only within `folder`, so that a page cannot put any other file into a book. */
export function readPictureFile(url: string, folder: string | undefined): Uint8Array {
  if (folder === undefined) throw new Error('It is a local file, and the page is not.');
  // The path is first checked as it is written, since even a look at a network drive would contact its server.
  if (new URL(url).host !== pathToFileURL(folder).host || !isWithin(folder, fileURLToPath(url)))
    throw new Error(`${OUTSIDE} ${ADVICE}`);
  return readLimited(fileWithin(realpathSync(folder), fileURLToPath(url)));
}
