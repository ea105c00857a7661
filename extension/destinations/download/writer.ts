import { strToU8, type Zippable, zipSync } from 'fflate';
import { distinctName } from '../../../src/note/file-name.ts';
import { type UiMessage, uiMessage } from '../../i18n/ui-message.ts';
import { adaptNote } from '../../save/adapt.ts';
import type { ComposedNote } from '../../save/compose.ts';
import { fetchImagesOf, linksOf, type NoteImages } from '../../save/images/note-images.ts';
import { nameForSeveral } from '../../save/multiple-notes.ts';
import { callOwnDocument } from '../../save/own-document.ts';
import { mapWithProgress } from '../../save/progress.ts';
import { type User, withoutProgress } from '../../save/user.ts';
import type { Notes, Prepared, Writer } from '../../save/writer.ts';

type Named = { fileName: string; note: string };

export default {
  async open({ user, action }) {
    return async (notes) => {
      if (action.takesImages) return withImages(notes, user);
      const [{ fileName, note }] = notes;
      const commit = (): Promise<UiMessage> => (notes.length > 1 ? downloadZip(notes) : download(fileName, note));
      return { outcome: 'handed-over', commit };
    };
  },
} satisfies Writer;

async function withImages(notes: Notes, user: User): Promise<Prepared> {
  async function fetchFor(composed: ComposedNote, noteUser: User): Promise<Named & { images: NoteImages }> {
    const images = await fetchImagesOf(composed, noteUser);
    return {
      fileName: composed.fileName,
      note: await adaptNote(composed, { links: linksOf(images, imagePath) }),
      images,
    };
  }

  const fetched =
    notes.length === 1
      ? [await fetchFor(notes[0], user)]
      : await mapWithProgress(notes, 1, user, (note) => fetchFor(note, withoutProgress(user)));
  const images = fetched.map((each) => each.images);
  const hasImages = images.some(({ names, failures }) => names.size + failures.length > 0);
  const noImages = uiMessage(notes[0].capture.style.images ? 'imagesNone' : 'imagesOff');
  return {
    outcome: 'handed-over',
    images,
    commit: () =>
      downloadZip(fetched, images).then((sent) => (hasImages ? sent : uiMessage('twoSentences', sent, noImages))),
  };
}

function imagePath(name: string): string {
  return `images/${name}`;
}

/** Debian's `unzip` reads the names of files that come from DOS in an old code page, whatever their flags say. */
const FROM_UNIX = { os: 3, attrs: 0o100644 * 0x10000 };

function downloadZip(notes: Named[], images: NoteImages[] = []): Promise<UiMessage> {
  const entries: Zippable = {};
  const taken = new Set<string>();
  for (const { fileName, note } of notes) entries[distinctName(fileName, taken)] = strToU8(note);
  // Images are compressed already.
  for (const [name, bytes] of images.flatMap(({ files }) => [...files]))
    entries[imagePath(name)] = [bytes, { level: 0 }];
  const name = notes.length === 1 ? notes[0]?.fileName.replace(/\.md$/, '') : nameForSeveral();
  return download(`${name}.zip`, new Blob([zipSync(entries, FROM_UNIX) as BlobPart], { type: 'application/zip' }));
}

async function download(fileName: string, content: string | Blob): Promise<UiMessage> {
  await callOwnDocument('download', fileName, content);
  return uiMessage('fileSent', fileName);
}
