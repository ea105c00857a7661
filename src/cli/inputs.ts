import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pageFolderTest } from './page-folders.ts';
import { describeError } from './terminal.ts';

export const PAGE_EXTENSION = /\.(?:[msx]?html?|[mx]ht)(?:\.gz)?$/i;
export const WEB_ADDRESS = /^https?:\/\//i;

export interface Input {
  /** A path, a URL or `-`. */
  source: string;
  /** A file's path under `--out`, without its extension. */
  stem?: string;
  /** The reason that the input cannot be read, if listing it has already failed. */
  error?: string;
}

/** Replaces each folder by the saved pages under it, in order of name. `names` says which files count. */
export async function listInputs(sources: string[], names = PAGE_EXTENSION): Promise<Input[]> {
  const lists: Input[][] = [];
  for (const source of sources) {
    if (source === '-' || WEB_ADDRESS.test(source)) lists.push([{ source }]);
    else if ((await stat(source).catch(() => undefined))?.isDirectory()) {
      const files = await listFolder(source, '', names);
      lists.push(files.length > 0 ? files : [{ source, error: 'The folder holds no HTML files.' }]);
    } else lists.push([{ source, stem: stemOf(basename(source)) }]);
  }
  return lists.flat();
}

async function listFolder(folder: string, prefix: string, names: RegExp): Promise<Input[]> {
  try {
    const entries = await readdir(folder, { withFileTypes: true });
    const pages = entries.filter(({ name }) => PAGE_EXTENSION.test(name)).map(({ name }) => join(folder, name));
    const belongsToPage = pageFolderTest(pages);
    const lists: Input[][] = [];
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const source = join(folder, entry.name);
      const path = join(prefix, entry.name);
      // Hidden entries include the `._page.html` companions that macOS leaves on other file systems.
      if (entry.name.startsWith('.')) continue;
      if (entry.isDirectory()) {
        const inner = await listFolder(source, path, names);
        if (inner.length > 0 && !belongsToPage(entry.name)) lists.push(inner);
      } else if (names.test(path)) lists.push([{ source, stem: stemOf(path) }]);
    }
    return lists.flat();
  } catch (error) {
    return [{ source: folder, error: describeError(error) }];
  }
}

/** Control characters are replaced, not removed, since removing one could turn a folder's name into `..`. */
export function stemOf(path: string): string {
  return path.replace(PAGE_EXTENSION, '').replace(/\p{Cc}/gu, '_');
}
