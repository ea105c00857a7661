import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { zipSync } from 'fflate';

/** The contents of files by path, with `/` between folders. */
export type Files = Record<string, Uint8Array>;

/** The modification time is fixed, so that the same files give the same zip. */
const MODIFIED = new Date(2000, 0, 1);

/** Reads every file under `folder`, keyed by its path from `base`. */
export async function readFiles(folder: string, base: string = folder): Promise<Files> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const files: Files = {};
  for (const path of paths.sort()) files[relative(base, path).replaceAll(sep, '/')] = await readFile(path);
  return files;
}

export function zip(files: Files): Uint8Array {
  return zipSync(files, { level: 9, mtime: MODIFIED });
}
