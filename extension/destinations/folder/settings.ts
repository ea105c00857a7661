import type { Permissions } from 'webextension-polyfill';
import { Secret } from '../../storage/access.ts';

declare global {
  interface FileSystemHandle {
    queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
    requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  }
}

/** Firefox has no folder picker. It can write under the download folder, with this permission, and read nothing. */
export const CAN_PICK = import.meta.env.MODE !== 'firefox';
export const DOWNLOADS = { permissions: ['downloads'] } satisfies Permissions.Permissions;

export const WRITING = { mode: 'readwrite' } as const;

/** Chromium's handle for the folder that the user has picked. */
export const HANDLE = new Secret<FileSystemDirectoryHandle>('folder');

/** The permission lapses at a restart, and when a tab of Pith's closes. Asking for it again takes a click. */
export async function renewAccess(id: string): Promise<void> {
  // A failure is ignored here, because the save that follows reports it.
  await (await HANDLE.read(id))?.requestPermission(WRITING).catch(() => {});
}
