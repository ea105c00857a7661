import { CodedError, messageOf } from '../../i18n/errors.ts';
import type { MessageKey } from '../../i18n/phrase.ts';
import type { Path } from '../place.ts';
import type { Folder, Undo } from './folder.ts';
import { chosenFolder, hasSubfolder, WRITING } from './handle.ts';

/** By the name of the browser's error. Each takes the folder's name and the file's path. */
const FAULTS: Record<string, MessageKey> = {
  NotFoundError: 'folderMoved',
  NotAllowedError: 'folderNoAccess',
  SecurityError: 'folderNoAccess',
  QuotaExceededError: 'diskFull',
  NoModificationAllowedError: 'folderReadOnly',
  TypeError: 'folderBadName',
  TypeMismatchError: 'folderInTheWay',
};

/** Chromium's folder, through the File System Access API. */
export async function openPickedFolder(): Promise<Folder> {
  const root = await chosenFolder();
  if (!root) throw new CodedError('folderNotChosen');
  if ((await root.queryPermission(WRITING)) !== 'granted') throw new CodedError('folderNoAccess', root.name);
  // A folder that is gone is otherwise noticed only after the images have been fetched.
  await explained(root, [], () => root.keys().next());
  return {
    name: root.name,
    isVault: await hasSubfolder(root, '.obsidian'),
    spell: (path) => path,
    sizeOf: (path) => explained(root, path, async () => (await read(root, path))?.size),
    create: (path, content) =>
      explained(root, path, async () => ((await read(root, path)) ? undefined : write(root, path, content, true))),
    replace: (path, content) => rewrite(root, path, async () => content),
    append: (path, text) => rewrite(root, path, (file) => extended(file, text)),
  };
}

/** Writes a file whether or not it is there. */
function rewrite(
  root: FileSystemDirectoryHandle,
  path: Path,
  contentFor: (earlier: File | undefined) => Promise<Blob>,
): Promise<void> {
  return explained(root, path, async () => {
    const earlier = await read(root, path);
    await write(root, path, await contentFor(earlier), !earlier);
  });
}

async function explained<T>({ name }: FileSystemHandle, path: Path, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof CodedError) throw error;
    throw new CodedError(FAULTS[(error as Error).name] ?? 'folderFailed', name, path.join('/'), messageOf(error));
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

/** The browser writes beside the file, and puts that in its place on closing. */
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

/** The browser refuses to read `file` once it has changed, so no edit made meanwhile is lost. */
async function extended(file: File | undefined, text: string): Promise<Blob> {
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
