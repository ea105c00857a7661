import type { Zippable } from 'fflate';
import { distinctName } from '../../../src/note/file-name.ts';
import { type UiMessage, uiMessage } from '../../i18n/ui-message.ts';
import { settingsRecord } from '../../storage/settings.ts';
import type { Destination } from '../destination.ts';
import { relinkImages } from '../images/image-links.ts';
import { fetchImagesOf, imageReport } from '../images/note-images.ts';
import { eachNote, nameForSeveral } from '../multiple-notes.ts';
import type { User } from '../user.ts';

type Named = { fileName: string; note: string };

export const download: Destination = async (context, notes) => {
  if (notes.length > 1) return { outcome: 'handed-over', summary: await giveZip(context.user, notes) };
  const [{ fileName, note }] = notes;
  await context.download(fileName, note);
  return { outcome: 'handed-over', summary: uiMessage('fileSent', fileName) };
};

export const downloadImages: Destination = async ({ user }, notes) => {
  const pathOf = (name: string): string => `images/${name}`;
  const fetched = await eachNote(user, notes, async (note, noteUser) => {
    const images = await fetchImagesOf(note, noteUser);
    return { fileName: note.fileName, note: relinkImages(note.note, images.names, pathOf), images };
  });
  const files = fetched.flatMap(({ images }) =>
    [...images.files].map(([name, bytes]) => [pathOf(name), bytes] as const),
  );
  const sent = await giveZip(user, fetched, files);
  const { count, problems } = imageReport(fetched.map(({ images }) => images));
  const noImages = uiMessage((await settingsRecord.read()).value.style.images ? 'imagesNone' : 'imagesOff');
  return { outcome: 'handed-over', summary: uiMessage('twoSentences', sent, count ?? noImages), problems };
};

async function giveZip(user: User, notes: Named[], images: (readonly [string, Uint8Array])[] = []): Promise<UiMessage> {
  const name = `${notes.length === 1 ? notes[0]?.fileName.replace(/\.md$/, '') : nameForSeveral()}.zip`;
  const taken = new Set<string>();
  const texts = notes.map(({ fileName, note }) => [distinctName(fileName, taken), note] as const);
  user.giveFile(name, await zip([...texts, ...images]));
  return uiMessage('fileSent', name);
}

/** Debian's `unzip` reads the names of files that come from DOS in an old code page, whatever their flags say. */
const FROM_UNIX = { os: 3, attrs: 0o100644 * 0x10000 };

/** Compresses the texts. Byte arrays are images, which are compressed already. */
async function zip(files: (readonly [path: string, content: string | Uint8Array])[]): Promise<Blob> {
  // Only a task tab makes zips, so the library is loaded on demand.
  const { strToU8, zipSync } = await import('fflate');
  const entries: Zippable = {};
  for (const [path, content] of files) {
    entries[path] = typeof content === 'string' ? strToU8(content) : [content, { level: 0 }];
  }
  return new Blob([zipSync(entries, FROM_UNIX) as BlobPart], { type: 'application/zip' });
}
