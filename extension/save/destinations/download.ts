import { distinctName } from '../../../src/note/file-name.ts';
import { type Phrase, phrase } from '../../i18n/phrase.ts';
import { settingsRecord } from '../../storage/settings.ts';
import type { Destination } from '../destination.ts';
import { relinkImages } from '../images/image-links.ts';
import { fetchImagesOf, imageReport } from '../images/note-images.ts';
import { eachNote, nameForSeveral } from '../several.ts';
import type { User } from '../user.ts';
import { zip } from '../zip.ts';

type Named = { fileName: string; note: string };

export const download: Destination = async (outlet, notes) => {
  if (notes.length > 1) return { outcome: 'handed-over', summary: await giveZip(outlet.user, notes) };
  const [{ fileName, note }] = notes;
  await outlet.download(fileName, note);
  return { outcome: 'handed-over', summary: phrase('fileHandedOver', fileName) };
};

export const downloadImages: Destination = async ({ user }, notes) => {
  const pathOf = (name: string): string => `images/${name}`;
  const fetched = await eachNote(user, notes, async (note, itsUser) => {
    const images = await fetchImagesOf(note, itsUser);
    return { fileName: note.fileName, note: relinkImages(note.note, images.names, pathOf), images };
  });
  const files = fetched.flatMap(({ images }) =>
    [...images.files].map(([name, bytes]) => [pathOf(name), bytes] as const),
  );
  const handedOver = await giveZip(user, fetched, files);
  const { count, problems } = imageReport(fetched.map(({ images }) => images));
  const lack = phrase((await settingsRecord.read()).value.style.images ? 'imagesNone' : 'imagesOff');
  return { outcome: 'handed-over', summary: phrase('twoSentences', handedOver, count ?? lack), problems };
};

async function giveZip(user: User, notes: Named[], images: (readonly [string, Uint8Array])[] = []): Promise<Phrase> {
  const name = `${notes.length === 1 ? notes[0]?.fileName.replace(/\.md$/, '') : nameForSeveral()}.zip`;
  const taken = new Set<string>();
  const texts = notes.map(({ fileName, note }) => [distinctName(fileName, taken), note] as const);
  user.giveFile(name, await zip([...texts, ...images]));
  return phrase('fileHandedOver', name);
}
