import browser, { type Downloads } from 'webextension-polyfill';
import { CodedError, messageOf } from '../../i18n/errors.ts';
import { type MessageKey, phrase } from '../../i18n/phrase.ts';
import { DOWNLOADS } from '../permissions.ts';
import type { Path } from '../place.ts';
import type { Folder, Undo } from './folder.ts';

const NAME = phrase('downloadFolder');
const CHECK_INTERVAL = 15;
/** By the browser's reason, or a part of its words. */
const FAULTS: [RegExp, MessageKey][] = [
  [/NO_SPACE|NO_DEVICE_SPACE/, 'diskFull'],
  [/ACCESS_DENIED|READ_ONLY/, 'folderReadOnly'],
  [/illegal characters|NAME_TOO_LONG/, 'folderBadName'],
];

/** Firefox lets an extension write under the download folder and nowhere else, and read nothing. */
export async function openDownloadFolder(): Promise<Folder> {
  if (!(await browser.permissions.contains(DOWNLOADS))) throw new CodedError('folderNeedsDownloads');
  const started: number[] = [];
  return {
    name: NAME,
    isVault: false,
    spell: (path) => path.map((name) => name.replaceAll('%', '_')),
    sizeOf: async () => undefined,
    async create(path: Path, content: Blob): Promise<Undo | undefined> {
      const { id, filename } = await write(path, content, 'uniquify', started);
      const remove = (): Promise<void> => browser.downloads.removeFile(id);
      return filename.split(/[/\\]/).at(-1) === path.at(-1) ? remove : void (await remove());
    },
    async replace(path: Path, content: Blob): Promise<void> {
      await write(path, content, 'overwrite', started);
    },
    append: () => Promise.reject(new CodedError('folderCannotAppend')),
    // Every image would be a line in the browser's list of downloads.
    settle: () => Promise.allSettled(started.splice(0).map((id) => browser.downloads.erase({ id }))),
  };
}

async function write(
  path: Path,
  content: Blob,
  conflictAction: Downloads.FilenameConflictAction,
  started: number[],
): Promise<Downloads.DownloadItem> {
  const url = URL.createObjectURL(content);
  try {
    const id = await browser.downloads.download({ url, filename: path.join('/'), conflictAction, saveAs: false });
    started.push(id);
    const item = await ended(id);
    if (item.state === 'complete') return item;
    // This removes the part that was written.
    await browser.downloads.cancel(id).catch(() => {});
    throw new Error(item.error);
  } catch (error) {
    const words = messageOf(error);
    const [, code = 'folderFailed'] = FAULTS.find(([sign]) => sign.test(words)) ?? [];
    throw new CodedError(code, NAME, path.join('/'), words);
  } finally {
    URL.revokeObjectURL(url);
  }
}

async function ended(id: number): Promise<Downloads.DownloadItem> {
  for (;;) {
    const [item] = await browser.downloads.search({ id });
    if (!item) throw new Error('USER_CANCELED');
    if (item.state === 'complete' || item.error) return item;
    await new Promise((resolve) => setTimeout(resolve, CHECK_INTERVAL));
  }
}
