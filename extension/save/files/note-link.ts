import type { NoteApp } from '../adapt.ts';
import type { Path } from '../paths.ts';
import type { Folder } from './folder.ts';

/** Returns the address that opens the note at a path, if there is one. */
export type LinkToNote = (path: Path) => string | undefined;

/** Without a vault, Obsidian takes the one that was used last. It would read the part after a `#` as a heading. */
export function obsidianLink(vault: string, file: string): string | undefined {
  if (file.includes('#')) return undefined;
  return `obsidian://open?${vault && `vault=${encodeURIComponent(vault)}&`}file=${encodeURIComponent(file)}`;
}

/** Both apps name a vault or a graph after its folder. A folder further inside does not tell that name. */
export async function appLinks(folder: Folder, apps: NoteApp[]): Promise<LinkToNote | undefined> {
  const { name } = folder;
  if (typeof name !== 'string' || !folder.contains) return undefined;
  if (apps.includes('obsidian') && (await folder.contains('.obsidian')))
    return (path) => obsidianLink(name, path.join('/'));
  // Logseq leaves an escaped `?` or `#` in a graph's name as it is, and its database version reads no files.
  if (
    apps.includes('logseq') &&
    !/[?#]/.test(name) &&
    (await folder.contains('logseq')) &&
    !(await folder.contains('db.sqlite'))
  )
    return (path) => `logseq://graph/${encodeURI(name)}?file=${encodeURIComponent(path.join('/'))}`;
  return undefined;
}
