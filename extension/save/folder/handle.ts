// Keeps Chromium's handle for the folder that the user has picked.
import { readAccess } from '../../storage/access.ts';

declare global {
  interface FileSystemHandle {
    queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
    requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  }
}

export const WRITING = { mode: 'readwrite' } as const;

/** The handle is held because the browser drops the permission along with the last handle in memory. */
let held: FileSystemDirectoryHandle | undefined;

export async function chosenFolder(): Promise<FileSystemDirectoryHandle | undefined> {
  held = await readAccess('folder');
  return held;
}

/** The permission lapses at a restart, and when a tab of Pith's closes. Asking for it again takes a click. */
export async function renewFolderAccess(): Promise<void> {
  // A failure is ignored here, because the save that follows reports it.
  await (await chosenFolder())?.requestPermission(WRITING).catch(() => {});
}

export function hasSubfolder(folder: FileSystemDirectoryHandle, name: string): Promise<boolean> {
  return folder.getDirectoryHandle(name).then(Boolean, () => false);
}
