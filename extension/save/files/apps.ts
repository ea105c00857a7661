// Tells from a folder's contents which note app it belongs to.
import { type UiMessage, uiMessage } from '../../i18n/ui-message.ts';
import type { NoteApp } from '../adapt.ts';
import type { Folder } from './folder.ts';
import { ASSUMED_APP, type FileSettings, pathsForLogseq } from './settings.ts';

const OWN_SUBFOLDERS: [NoteApp, string][] = [
  ['obsidian', '.obsidian'],
  ['logseq', 'logseq'],
];

type Contents = Pick<Folder, 'name' | 'contains'>;

/** One folder can be both a vault and a graph. */
export async function appsOf(folder: Contents, { app }: FileSettings): Promise<NoteApp[]> {
  if (app) return app === 'other' ? [] : [app];
  if (!folder.contains) return [ASSUMED_APP];
  const found = await Promise.all(
    OWN_SUBFOLDERS.map(async ([name, own]) => ((await folder.contains?.(own)) ? [name] : [])),
  );
  return found.flat();
}

/** Logseq's database version keeps a graph in this one file, and reads no Markdown beside it. */
export async function databaseWarning(folder: Contents): Promise<UiMessage | undefined> {
  return (await folder.contains?.('db.sqlite')) ? uiMessage('logseqDatabase', folder.name) : undefined;
}

/** Returns the settings that suit a folder that the user has just chosen. */
export async function settingsFor(folder: Contents, settings: FileSettings): Promise<Partial<FileSettings>> {
  return (await appsOf(folder, settings)).includes('logseq') ? pathsForLogseq(settings) : {};
}
