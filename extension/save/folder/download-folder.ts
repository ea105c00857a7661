import browser, { type Downloads } from 'webextension-polyfill';
import { CodedError, messageOf } from '../../i18n/errors.ts';
import { phrase } from '../../i18n/phrase.ts';
import { DOWNLOADS } from '../permissions.ts';
import type { Path } from '../place.ts';
import { pause } from '../progress.ts';
import type { Folder, Undo } from './folder.ts';

const NAME = phrase('downloadFolder');
const CHECK_INTERVAL = 15;

/** Firefox lets an extension write under the download folder and nowhere else, and read nothing. */
export async function openDownloadFolder(): Promise<Folder> {
  if (!(await browser.permissions.contains(DOWNLOADS))) throw new CodedError('folderNeedsDownloads');
  return new DownloadFolder();
}

class DownloadFolder implements Folder {
  readonly name = NAME;
  readonly isVault = false;
  readonly #started: number[] = [];

  spell(path: Path): Path {
    return path.map((name) => name.replaceAll('%', '_'));
  }

  async sizeOf(): Promise<undefined> {}

  async create(path: Path, content: Blob): Promise<Undo | undefined> {
    const { id, filename } = await this.#write(path, content, 'uniquify');
    const remove = (): Promise<void> => browser.downloads.removeFile(id);
    return filename.split(/[/\\]/).at(-1) === path.at(-1) ? remove : void (await remove());
  }

  /** Firefox would put a cut-off file in the old one's place, so a trial beside it first shows that there is room. */
  async replace(path: Path, content: Blob): Promise<void> {
    await browser.downloads.removeFile((await this.#write(path, content, 'uniquify')).id);
    await this.#write(path, content, 'overwrite');
  }

  append(): Promise<void> {
    throw new CodedError('folderCannotAppend');
  }

  /** Every image would be a line in the browser's list of downloads. */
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
        const words = messageOf(error);
        throw new CodedError(
          /illegal characters/.test(words) ? 'folderBadName' : 'folderFailed',
          NAME,
          filename,
          words,
        );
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
    await pause(CHECK_INTERVAL);
  }
}
