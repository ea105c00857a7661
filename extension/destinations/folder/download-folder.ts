import browser, { type Downloads } from 'webextension-polyfill';
import { pause } from '../../../src/shared/pause.ts';
import { CodedError, rawMessageOf, SetUpError } from '../../i18n/errors.ts';
import { uiMessage } from '../../i18n/ui-message.ts';
import type { Folder } from '../../save/files/folder.ts';
import type { Path } from '../../save/paths.ts';
import { DOWNLOADS } from './settings.ts';

const NAME = uiMessage('downloadFolder');
const POLL_MS = 15;
/** This key of session storage tells a commit that wrote nothing from one whose list was lost with the browser. */
const IS_LISTED = 'listsDownloads';

/** Firefox lets an extension write under the download folder and nowhere else, and read nothing. */
export async function openDownloadFolder(): Promise<Folder> {
  if (!(await browser.permissions.contains(DOWNLOADS))) throw new SetUpError('folderNeedsDownloads');
  return DOWNLOAD_FOLDER;
}

/** Until `finish`, the browser's list of downloads has the files of the current commit, and only those can be removed. */
const DOWNLOAD_FOLDER: Folder = {
  name: NAME,
  actualPath: downloadPath,
  sizeOf: async () => undefined,
  async create(path, content) {
    const item = await write(path, content, 'uniquify');
    if (!isAt(item, path)) await discard(item);
    return isAt(item, path);
  },
  /** On a full disk Firefox would overwrite the file with a truncated one, so a trial copy first checks for room. */
  async update(path, contentFor) {
    const content = await contentFor();
    await discard(await write(path, content, 'uniquify'));
    await write(path, content, 'overwrite');
  },
  hasWritten: async (path, size) =>
    (await ownDownloads()).some((item) => isAt(item, path) && item.state === 'complete' && item.fileSize === size),
  async remove(path) {
    for (const item of await ownDownloads()) if (isAt(item, path)) await discard(item);
  },
  async clearUp(paths) {
    for (const item of await ownDownloads())
      if (item.state !== 'complete' || !paths.some((path) => isAt(item, path))) await discard(item);
  },
  /** Erases the entries, or every image would be a line in the browser's list of downloads. */
  async finish() {
    await Promise.allSettled((await ownDownloads()).map(({ id }) => browser.downloads.erase({ id })));
    await browser.storage.session.remove(IS_LISTED);
  },
};

export function downloadPath(path: Path): Path {
  return path.map((name) => name.replaceAll('%', '_'));
}

async function ownDownloads(): Promise<Downloads.DownloadItem[]> {
  if (!(await browser.storage.session.get(IS_LISTED))[IS_LISTED])
    throw new Error('The downloads are no longer listed.');
  const items = await browser.downloads.search({ query: [`blob:${browser.runtime.getURL('')}`] });
  return items.filter(({ byExtensionId }) => byExtensionId === browser.runtime.id);
}

function isAt({ filename }: Downloads.DownloadItem, path: Path): boolean {
  return filename.split(/[/\\]/).at(-1) === path.at(-1);
}

/** Removes the file, or the part of it that was written. */
async function discard({ id, state }: Downloads.DownloadItem): Promise<void> {
  await (state === 'complete' ? browser.downloads.removeFile(id) : browser.downloads.cancel(id).catch(() => {}));
  await browser.downloads.erase({ id });
}

async function write(
  path: Path,
  content: Blob,
  conflictAction: Downloads.FilenameConflictAction,
): Promise<Downloads.DownloadItem> {
  await browser.storage.session.set({ [IS_LISTED]: true });
  const [filename, url] = [path.join('/'), URL.createObjectURL(content)];
  const item = await browser.downloads
    .download({ url, filename, conflictAction, saveAs: false })
    .then(ended)
    .catch((error: unknown) => {
      const words = rawMessageOf(error);
      const code = /illegal characters/.test(words) ? 'folderBadName' : 'folderFailed';
      throw new CodedError(code, NAME, filename, words);
    })
    .finally(() => URL.revokeObjectURL(url));
  // Firefox calls a download complete even if its last piece did not fit on the disk.
  if (item.state === 'complete' && item.fileSize === content.size) return item;
  await discard(item);
  throw item.state === 'complete'
    ? new CodedError('diskFull', NAME)
    : new CodedError('folderNotWritten', NAME, filename);
}

async function ended(id: number): Promise<Downloads.DownloadItem> {
  for (;;) {
    const [item] = await browser.downloads.search({ id });
    if (!item) throw new Error('USER_CANCELED');
    if (item.state === 'complete' || item.error) return item;
    await pause(POLL_MS);
  }
}
