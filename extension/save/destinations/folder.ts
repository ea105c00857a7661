import { distinctName } from '../../../src/note/file-name.ts';
import { phrase } from '../../i18n/phrase.ts';
import type { Answer } from '../../messaging/save-result.ts';
import { DEFAULT_FOLDER, type FolderSettings, settingsRecord } from '../../storage/settings.ts';
import { type ComposedNote, withJoinedTags } from '../compose.ts';
import type { Destination } from '../destination.ts';
import { openDownloadFolder } from '../folder/download-folder.ts';
import type { Folder, Undo } from '../folder/folder.ts';
import { openPickedFolder } from '../folder/picked-folder.ts';
import { relinkImages } from '../images/image-links.ts';
import { fetchImagesOf, type NoteImages } from '../images/note-images.ts';
import { imageFolder, linkBetween, type Path, pathOfNew, pathToAppend } from '../place.ts';
import { asSections, storeEach } from '../several.ts';
import type { User } from '../user.ts';

interface Target {
  folder: Folder;
  settings: FolderSettings;
}

/** A note with its images, fetched and not yet written. */
interface Parcel {
  text: string;
  images: NoteImages;
  imagesPath: Path;
}

export const saveInFolder: Destination = async ({ user }, notes) => {
  const target = await openTarget();
  const { folder, settings } = target;
  /** In lower case. Of two tabs with one title, the second never replaces the first. */
  const written = new Set<string>();
  let answer: Answer | undefined;

  async function decide(path: Path): Promise<Answer> {
    if (written.has(path.join('/').toLowerCase())) return 'keepBoth';
    const text = phrase(notes.length > 1 ? 'namesTaken' : 'nameTaken', path.join('/'));
    answer ??= await user.choose({ text, answers: ['keepBoth', 'replace'] });
    return answer;
  }

  return storeEach(user, notes, folder.name, async (note, itsUser) => {
    const wanted = folder.spell(await pathOfNew(note, settings.notes));
    // Asking before the images are fetched keeps nobody waiting.
    let ifTaken = (await folder.sizeOf(wanted)) === undefined ? undefined : await decide(wanted);
    const parcel = await pack(target, note, wanted, itsUser);
    const write = (): Promise<Path | undefined> =>
      withImages(folder, parcel, () => writeNote(folder, wanted, new Blob([parcel.text]), ifTaken));
    let path = await write();
    while (!path) {
      ifTaken = await decide(wanted);
      path = await write();
    }
    written.add(path.join('/').toLowerCase());
    const summary = phrase(ifTaken === 'replace' ? 'folderReplaced' : 'folderStored', path.join('/'), folder.name);
    return { summary, images: parcel.images };
  });
};

export const appendInFolder: Destination = async ({ user }, notes) => {
  const target = await openTarget();
  const { folder, settings } = target;
  return storeEach(user, notes, folder.name, async (note, itsUser) => {
    const path = await pathToAppend(note, settings.notes, settings.appendTo);
    const parcel = await pack(target, note, path, itsUser);
    await withImages(folder, parcel, () => folder.append(path, asSections([parcel.text])).then(() => path));
    return { summary: phrase('folderAppended', path.join('/'), folder.name), images: parcel.images };
  });
};

async function openTarget(): Promise<Target> {
  const folder = await (import.meta.env.MODE === 'firefox' ? openDownloadFolder() : openPickedFolder());
  return { folder, settings: (await settingsRecord.readSound()).folder ?? DEFAULT_FOLDER };
}

async function pack({ folder, settings }: Target, note: ComposedNote, path: Path, user: User): Promise<Parcel> {
  const imagesPath = folder.spell(await imageFolder(settings.images, path, note.input));
  const images = await fetchImagesOf(note, user);
  const text = folder.isVault ? await withJoinedTags(note) : note.note;
  const linkTo = (name: string): string => linkBetween(path, [...imagesPath, name]);
  return { text: relinkImages(text, images.names, linkTo), images, imagesPath };
}

/** Writes the images and then the note. If that gives no path, the new images are removed again. */
function withImages(
  folder: Folder,
  { images, imagesPath }: Parcel,
  writeText: () => Promise<Path | undefined>,
): Promise<Path | undefined> {
  // Another save must not take a name, or count on an image, between two of these steps.
  return navigator.locks.request('folder', async () => {
    const created: (Undo | undefined)[] = [];
    let path: Path | undefined;
    try {
      for (const [name, bytes] of images.files) {
        const [file, content] = [[...imagesPath, name], new Blob([bytes])];
        // Its name says what it holds. An empty one is from a save that the browser's exit cut short.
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

/** Gives the path that it used, or nothing if the name is taken and the user has not said what then. */
async function writeNote(folder: Folder, wanted: Path, content: Blob, ifTaken?: Answer): Promise<Path | undefined> {
  if (ifTaken === 'replace') return folder.replace(wanted, content).then(() => wanted);
  const tried = new Set<string>();
  do {
    const path = wanted.with(-1, distinctName(wanted.at(-1) as string, tried));
    if (await folder.create(path, content)) return path;
  } while (ifTaken === 'keepBoth');
  return undefined;
}
