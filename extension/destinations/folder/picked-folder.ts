import { CodedError, rawMessageOf, SetUpError } from '../../i18n/errors.ts';
import type { MessageKey } from '../../i18n/ui-message.ts';
import type { Folder } from '../../save/files/folder.ts';
import { callOwnDocument } from '../../save/own-document.ts';
import type { Path } from '../../save/paths.ts';
import type { Entry } from '../locator.ts';
import { HANDLE, WRITING } from './settings.ts';

/** Maps a browser error's name to a message that takes the folder's name and the file's path. */
const ERROR_KEYS: Record<string, MessageKey> = {
  NotFoundError: 'folderMoved',
  NotAllowedError: 'folderNoAccess',
  SecurityError: 'folderNoAccess',
  QuotaExceededError: 'diskFull',
  NoModificationAllowedError: 'folderReadOnly',
  TypeError: 'folderBadName',
  TypeMismatchError: 'folderNameConflict',
};

/** Opens the user's folder in Chromium, through the File System Access API. */
export async function openPickedFolder(id: string): Promise<Folder> {
  const root = await rootOf(id);
  // A folder that is gone is otherwise noticed only after the images have been fetched.
  await withCodedErrors(root, [], () => root.keys().next());
  return folderOf(root);
}

export async function listPickedFolder(id: string, folder: Path): Promise<Entry[]> {
  const root = await rootOf(id);
  const entries: Entry[] = [];
  for await (const { name, kind } of (await parentOf(root, [...folder, ''], false)).values())
    entries.push({ name, isFolder: kind === 'directory' });
  return entries;
}

async function rootOf(id: string): Promise<FileSystemDirectoryHandle> {
  const root = await HANDLE.read(id);
  if (!root) throw new SetUpError('folderNotChosen');
  if ((await root.queryPermission(WRITING)) !== 'granted') throw new SetUpError('folderNoAccess', root.name);
  return root;
}

export function folderOf(root: FileSystemDirectoryHandle): Folder {
  const remove = (path: Path): Promise<void> =>
    unlessMissing(async () => (await parentOf(root, path, false)).removeEntry(path.at(-1) as string));
  return {
    name: root.name,
    actualPath: (path) => path,
    contains: (name) =>
      root.getDirectoryHandle(name).then(Boolean, (error: Error) => error.name === 'TypeMismatchError'),
    sizeOf: (path) => withCodedErrors(root, path, async () => (await read(root, path))?.size),
    create: (path, content) =>
      withCodedErrors(root, path, async () => !(await read(root, path)) && write(root, path, content).then(() => true)),
    update: (path, contentFor) => withCodedErrors(root, path, async () => write(root, path, await contentFor())),
    read: (path) => read(root, path),
    remove,
    async clearUp(paths) {
      await Promise.allSettled(paths.map((path) => remove(path.with(-1, `${path.at(-1)}.crswap`))));
    },
  };
}

async function withCodedErrors<T>({ name }: FileSystemHandle, path: Path, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof CodedError) throw error;
    const code = ERROR_KEYS[(error as Error).name] ?? 'folderFailed';
    throw new (code === 'folderNoAccess' ? SetUpError : CodedError)(code, name, path.join('/'), rawMessageOf(error));
  }
}

async function parentOf(
  root: FileSystemDirectoryHandle,
  path: Path,
  create: boolean,
): Promise<FileSystemDirectoryHandle> {
  let folder = root;
  for (const name of path.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create });
  return folder;
}

function read(root: FileSystemDirectoryHandle, path: Path): Promise<File | undefined> {
  return unlessMissing(async () =>
    (await (await parentOf(root, path, false)).getFileHandle(path.at(-1) as string)).getFile(),
  );
}

function unlessMissing<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  return work().catch((error: Error) => (error.name === 'NotFoundError' ? undefined : Promise.reject(error)));
}

/** The browser makes an empty file if there is none, writes a `.crswap` file beside it, and swaps that in on closing. */
async function write(root: FileSystemDirectoryHandle, path: Path, content: Blob): Promise<void> {
  // The permission goes with the last handle in memory, and a background that was stopped needs it to undo its writes.
  await callOwnDocument('hold', root);
  const file = await (await parentOf(root, path, true)).getFileHandle(path.at(-1) as string, { create: true });
  const stream = await file.createWritable();
  try {
    await stream.write(content);
    await stream.close();
  } catch (error) {
    await stream.abort().catch(() => {});
    throw error;
  }
}
