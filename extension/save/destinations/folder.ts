import { distinctName } from '../../../src/note/file-name.ts';
import { uiMessage } from '../../i18n/ui-message.ts';
import type { Answer } from '../../messaging/save-result.ts';
import { DEFAULT_FOLDER, type FolderSettings, settingsRecord } from '../../storage/settings.ts';
import { type ComposedNote, withJoinedTags } from '../compose.ts';
import type { Destination } from '../destination.ts';
import { openDownloadFolder } from '../folder/download-folder.ts';
import type { Folder, Undo } from '../folder/folder.ts';
import { openPickedFolder } from '../folder/picked-folder.ts';
import { relinkImages } from '../images/image-links.ts';
import { fetchImagesOf, type NoteImages } from '../images/note-images.ts';
import { asSections, storeEach } from '../multiple-notes.ts';
import { imageFolder, linkBetween, type Path, pathOfNew, pathToAppend } from '../paths.ts';
import type { User } from '../user.ts';

interface OpenFolder {
  folder: Folder;
  settings: FolderSettings;
}

/** A note with its images, fetched and not yet written. */
interface PreparedNote {
  text: string;
  images: NoteImages;
  imagesPath: Path;
}

export const saveInFolder: Destination = async ({ user }, notes) => {
  const target = await openTarget();
  const { folder, settings } = target;
  /** The paths written so far, in lower case, so that a second tab with the same title never replaces the first. */
  const written = new Set<string>();
  let answer: Answer | undefined;

  async function decide(path: Path): Promise<Answer> {
    if (written.has(path.join('/').toLowerCase())) return 'keepBoth';
    const text = uiMessage(notes.length > 1 ? 'namesTaken' : 'nameTaken', path.join('/'));
    answer ??= await user.choose({ text, answers: ['keepBoth', 'replace'] });
    return answer;
  }

  return storeEach(user, notes, folder.name, async (note, noteUser) => {
    const wanted = folder.actualPath(await pathOfNew(note, settings.notes));
    // The question comes before the images are fetched, so that the user does not wait for it.
    let ifTaken = (await folder.sizeOf(wanted)) === undefined ? undefined : await decide(wanted);
    const prepared = await prepare(target, note, wanted, noteUser);
    const write = (): Promise<Path | undefined> =>
      withImages(folder, prepared, () => writeNote(folder, wanted, new Blob([prepared.text]), ifTaken));
    let path = await write();
    while (!path) {
      ifTaken = await decide(wanted);
      path = await write();
    }
    written.add(path.join('/').toLowerCase());
    const summary = uiMessage(ifTaken === 'replace' ? 'folderReplaced' : 'folderStored', path.join('/'), folder.name);
    return { summary, images: prepared.images };
  });
};

export const appendInFolder: Destination = async ({ user }, notes) => {
  const target = await openTarget();
  const { folder, settings } = target;
  return storeEach(user, notes, folder.name, async (note, noteUser) => {
    const path = await pathToAppend(note, settings.notes, settings.appendTo);
    const prepared = await prepare(target, note, path, noteUser);
    await withImages(folder, prepared, () => folder.append(path, asSections([prepared.text])).then(() => path));
    return { summary: uiMessage('folderAppended', path.join('/'), folder.name), images: prepared.images };
  });
};

async function openTarget(): Promise<OpenFolder> {
  const folder = await (import.meta.env.MODE === 'firefox' ? openDownloadFolder() : openPickedFolder());
  return { folder, settings: (await settingsRecord.readOrThrow()).folder ?? DEFAULT_FOLDER };
}

async function prepare(
  { folder, settings }: OpenFolder,
  note: ComposedNote,
  path: Path,
  user: User,
): Promise<PreparedNote> {
  const imagesPath = folder.actualPath(await imageFolder(settings.images, path, note.input));
  const images = await fetchImagesOf(note, user);
  const text = folder.isVault ? await withJoinedTags(note) : note.note;
  const linkTo = (name: string): string => linkBetween(path, [...imagesPath, name]);
  return { text: relinkImages(text, images.names, linkTo), images, imagesPath };
}

/** Writes the images and then the note. If `writeText` returns no path, the new images are removed again. */
function withImages(
  folder: Folder,
  { images, imagesPath }: PreparedNote,
  writeText: () => Promise<Path | undefined>,
): Promise<Path | undefined> {
  // The lock keeps another save from taking a name, or relying on an image, between these steps.
  return navigator.locks.request('folder', async () => {
    const created: (Undo | undefined)[] = [];
    let path: Path | undefined;
    try {
      for (const [name, bytes] of images.files) {
        const [file, content] = [[...imagesPath, name], new Blob([bytes])];
        // An image is named by its hash, so an existing file is reused. An empty one is left from an interrupted save.
        if ((await folder.sizeOf(file)) === 0) await folder.replace(file, content);
        else created.push(await folder.create(file, content));
      }
      path = await writeText();
      return path;
    } finally {
      if (!path) await Promise.allSettled(created.map((undo) => undo?.()));
      await folder.settle?.();
    }
  });
}

/** Returns the path that was written, or undefined if the name is taken and `ifTaken` has no answer. */
async function writeNote(folder: Folder, wanted: Path, content: Blob, ifTaken?: Answer): Promise<Path | undefined> {
  if (ifTaken === 'replace') return folder.replace(wanted, content).then(() => wanted);
  const tried = new Set<string>();
  do {
    const path = wanted.with(-1, distinctName(wanted.at(-1) as string, tried));
    if (await folder.create(path, content)) return path;
  } while (ifTaken === 'keepBoth');
  return undefined;
}
