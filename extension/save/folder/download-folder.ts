import browser, { type Downloads } from 'webextension-polyfill';
import { pause } from '../../../src/shared/pause.ts';
import { CodedError, rawMessageOf } from '../../i18n/errors.ts';
import { uiMessage } from '../../i18n/ui-message.ts';
import type { Path } from '../paths.ts';
import { DOWNLOADS } from '../user.ts';
import type { Folder, Undo } from './folder.ts';

const NAME = uiMessage('downloadFolder');
const POLL_MS = 15;

/** Firefox lets an extension write under the download folder and nowhere else, and read nothing. */
export async function openDownloadFolder(): Promise<Folder> {
  if (!(await browser.permissions.contains(DOWNLOADS))) throw new CodedError('folderNeedsDownloads');
  return new DownloadFolder();
}

class DownloadFolder implements Folder {
  readonly name = NAME;
  readonly isVault = false;
  readonly #started: number[] = [];

  actualPath(path: Path): Path {
    return path.map((name) => name.replaceAll('%', '_'));
  }

  async sizeOf(): Promise<undefined> {}

  async create(path: Path, content: Blob): Promise<Undo | undefined> {
    const { id, filename } = await this.#write(path, content, 'uniquify');
    const remove = (): Promise<void> => browser.downloads.removeFile(id);
    return filename.split(/[/\\]/).at(-1) === path.at(-1) ? remove : void (await remove());
  }

  /** On a full disk Firefox would overwrite the file with a truncated one, so a trial copy first checks for room. */
  async replace(path: Path, content: Blob): Promise<void> {
    await browser.downloads.removeFile((await this.#write(path, content, 'uniquify')).id);
    await this.#write(path, content, 'overwrite');
  }

  append(): Promise<void> {
    throw new CodedError('folderCannotAppend');
  }

  /** Erases the entries, or every image would be a line in the browser's list of downloads. */
  settle(): Promise<unknown> {
    return Promise.allSettled(this.#started.splice(0).map((id) => browser.downloads.erase({ id })));
  }

  async #write(
    path: Path,
    content: Blob,
    conflictAction: Downloads.FilenameConflictAction,
  ): Promise<Downloads.DownloadItem> {
    const [filename, url] = [path.join('/'), URL.createObjectURL(content)];
    const item = await browser.downloads
      .download({ url, filename, conflictAction, saveAs: false })
      .then((id) => {
        this.#started.push(id);
        return ended(id);
      })
      .catch((error: unknown) => {
        const words = rawMessageOf(error);
        const code = /illegal characters/.test(words) ? 'folderBadName' : 'folderFailed';
        throw new CodedError(code, NAME, filename, words);
      })
      .finally(() => URL.revokeObjectURL(url));
    if (item.state !== 'complete') {
      // This removes the part that was written.
      await browser.downloads.cancel(item.id).catch(() => {});
      throw new CodedError('folderNotWritten', NAME, filename);
    }
    // Firefox calls a download complete even if its last piece did not fit on the disk.
    if (item.fileSize === content.size) return item;
    await browser.downloads.removeFile(item.id);
    throw new CodedError('diskFull', NAME);
  }
}

async function ended(id: number): Promise<Downloads.DownloadItem> {
  for (;;) {
    const [item] = await browser.downloads.search({ id });
    if (!item) throw new Error('USER_CANCELED');
    if (item.state === 'complete' || item.error) return item;
    await pause(POLL_MS);
  }
}
