import type { FileSettings } from '../../save/files/settings.ts';
import { type Path, pathOfNote } from '../../save/paths.ts';
import type { Destination } from '../destination.ts';
import type { Entry, Locator } from '../locator.ts';
import { downloadPath } from './download-folder.ts';
import { listPickedFolder } from './picked-folder.ts';
import { CAN_PICK, renewAccess } from './settings.ts';

export default {
  folderLabel: 'folderField',
  async locate(note, action, { settings }) {
    const path = await pathOfNote(note, action, settings.notes, settings.appendTo);
    return CAN_PICK ? path : downloadPath(path);
  },
  ...(CAN_PICK && { list }),
} satisfies Locator<FileSettings>;

async function list({ id }: Destination, folder: Path): Promise<Entry[]> {
  await renewAccess(id);
  return listPickedFolder(id, folder);
}
