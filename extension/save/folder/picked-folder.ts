import { CodedError, rawMessageOf } from '../../i18n/errors.ts';
import type { MessageKey } from '../../i18n/ui-message.ts';
import type { Path } from '../paths.ts';
import type { Folder, Undo } from './folder.ts';
import { chosenFolder, hasSubfolder, WRITING } from './handle.ts';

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
export async function openPickedFolder(): Promise<Folder> {
  const root = await chosenFolder();
  if (!root) throw new CodedError('folderNotChosen');
  if ((await root.queryPermission(WRITING)) !== 'granted') throw new CodedError('folderNoAccess', root.name);
  // A folder that is gone is otherwise noticed only after the images have been fetched.
  await withCodedErrors(root, [], () => root.keys().next());
  return {
    name: root.name,
    isVault: await hasSubfolder(root, '.obsidian'),
    actualPath: (path) => path,
    sizeOf: (path) => withCodedErrors(root, path, async () => (await read(root, path))?.size),
    create: (path, content) =>
      withCodedErrors(root, path, async () =>
        (await read(root, path)) ? undefined : write(root, path, content, true),
      ),
    replace: (path, content) => rewrite(root, path, async () => content),
    append: (path, text) => rewrite(root, path, (file) => withAppended(file, text)),
  };
}

/** Writes a file whether or not it is there. */
function rewrite(
  root: FileSystemDirectoryHandle,
  path: Path,
  contentFor: (earlier: File | undefined) => Promise<Blob>,
): Promise<void> {
  return withCodedErrors(root, path, async () => {
    const earlier = await read(root, path);
    await write(root, path, await contentFor(earlier), !earlier);
  });
}

async function withCodedErrors<T>({ name }: FileSystemHandle, path: Path, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof CodedError) throw error;
    const code = ERROR_KEYS[(error as Error).name] ?? 'folderFailed';
    throw new CodedError(code, name, path.join('/'), rawMessageOf(error));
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

async function read(root: FileSystemDirectoryHandle, path: Path): Promise<File | undefined> {
  try {
    return await (await (await parentOf(root, path, false)).getFileHandle(path.at(-1) as string)).getFile();
  } catch (error) {
    if ((error as Error).name === 'NotFoundError') return undefined;
    throw error;
  }
}

/** The write is atomic: the browser writes a temporary file, and swaps it in on closing. */
async function write(root: FileSystemDirectoryHandle, path: Path, content: Blob, isNew: boolean): Promise<Undo> {
  const [parent, name] = [await parentOf(root, path, true), path.at(-1) as string];
  const file = await parent.getFileHandle(name, { create: true });
  const remove = (): Promise<void> => parent.removeEntry(name);
  let stream: FileSystemWritableFileStream | undefined;
  try {
    stream = await file.createWritable();
    await stream.write(content);
    await stream.close();
    return remove;
  } catch (error) {
    await stream?.abort().catch(() => {});
    if (isNew) await remove().catch(() => {});
    throw error;
  }
}

/** Returns the file with `text` appended. The browser refuses to read a changed `file`, so no other edit is lost. */
async function withAppended(file: File | undefined, text: string): Promise<Blob> {
  if (!file) return new Blob([text]);
  const bytes = await file.arrayBuffer();
  let earlier: string;
  try {
    earlier = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new CodedError('folderOtherEncoding', file.name);
  }
  const gap = earlier && '\n\n'.slice(/\n{0,2}$/.exec(earlier.slice(-4).replaceAll('\r', ''))?.[0].length);
  const added = gap + text;
  return new Blob([file, earlier.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added]);
}
