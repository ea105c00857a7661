// Reads the files that a saved page names. The page chooses the names, so only one folder is open to it.
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { checkInputSize } from './decode.ts';

export const OUTSIDE = "It is outside the page's folder.";

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Returns the real path of a plain file under `realFolder`. A pipe is refused, since it might never end. */
export function fileWithin(realFolder: string, path: string): string {
  const real = realpathSync(path);
  if (!isWithin(realFolder, real)) throw new Error(OUTSIDE);
  if (!statSync(real).isFile()) throw new Error('It is not a file.');
  return real;
}

export function readLimited(path: string): Uint8Array {
  checkInputSize(statSync(path).size);
  return readFileSync(path);
}
