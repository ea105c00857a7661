import { readFile, realpath, stat } from 'node:fs/promises';
import { isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { checkInputSize } from '../../node/saved/decode.ts';

const OUTSIDE = "It is outside the page's folder.";
/** A page from the web that names no address has its pictures at the root of the disk. */
const ADVICE = 'If the page is from the web, give its address with --url.';

/** Reads a `file:` address, but only within `folder`, so that a page cannot put any other file into a book. */
export async function readPictureFile(url: string, folder: string | undefined): Promise<Uint8Array> {
  if (folder === undefined) throw new Error('It is a local file, and the page is not.');
  // The path is first checked as it is written, since even a look at a network drive would contact its server.
  if (new URL(url).host !== pathToFileURL(folder).host || !isWithin(folder, fileURLToPath(url)))
    throw new Error(`${OUTSIDE} ${ADVICE}`);
  const path = await realpath(fileURLToPath(url));
  if (!isWithin(await realpath(folder), path)) throw new Error(OUTSIDE);
  const file = await stat(path);
  if (!file.isFile()) throw new Error('It is not a file.');
  checkInputSize(file.size);
  return readFile(path);
}

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
