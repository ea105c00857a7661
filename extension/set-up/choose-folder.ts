import browser from 'webextension-polyfill';
import { chosenFolder, hasSubfolder, renewFolderAccess, WRITING } from '../save/folder/handle.ts';
import { DOWNLOADS } from '../save/user.ts';
import { keepAccess } from '../storage/access.ts';
import { type FolderSettings, settingsRecord } from '../storage/settings.ts';

declare global {
  function showDirectoryPicker(options: { mode: 'readwrite'; id: string }): Promise<FileSystemDirectoryHandle>;
}

export const CAN_PICK = import.meta.env.MODE !== 'firefox';

/** Logseq keeps pages and images apart, under these names. */
const LOGSEQ: FolderSettings = { notes: 'pages', images: 'assets', appendTo: 'pages/Inbox' };

/** Opens the folder picker, and resolves to whether the user picked a folder. */
export async function chooseFolder(): Promise<boolean> {
  let folder: FileSystemDirectoryHandle;
  try {
    folder = await showDirectoryPicker({ ...WRITING, id: 'notes' });
  } catch (error) {
    if ((error as Error).name === 'AbortError') return false;
    throw error;
  }
  await keepAccess('folder', folder);
  if (await hasSubfolder(folder, 'logseq')) await settingsRecord.update((stored) => ({ folder: LOGSEQ, ...stored }));
  return true;
}

/** Asks for the folder or the permission that a save still lacks. This must be called from a click in a tab. */
export async function readyFolder(): Promise<void> {
  if (!CAN_PICK) await browser.permissions.request(DOWNLOADS);
  else if (await chosenFolder()) await renewFolderAccess();
  else await chooseFolder();
}
