// Chromium's handle of the folder that the user has picked.
import { readAccess } from '../../storage/access.ts';

declare global {
  interface FileSystemHandle {
    queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
    requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  }
}

export const WRITING = { mode: 'readwrite' } as const;

/** The browser drops its permission along with the last handle in memory. */
let held: FileSystemDirectoryHandle | undefined;

export async function chosenFolder(): Promise<FileSystemDirectoryHandle | undefined> {
  held = await readAccess('folder');
  return held;
}

/** The permission lapses at a restart, and when a tab of Pith's closes. Asking for it again takes a click. */
export async function renewFolderAccess(): Promise<void> {
  // The save that follows says so if this fails.
  await (await chosenFolder())?.requestPermission(WRITING).catch(() => {});
}

export function hasSubfolder(folder: FileSystemDirectoryHandle, name: string): Promise<boolean> {
  return folder.getDirectoryHandle(name).then(Boolean, () => false);
}
