import { strToU8, type Zippable, zipSync } from 'fflate';
import { distinctName } from '../../../src/note/file-name.ts';
import { linkBetween } from '../../../src/note/link-between.ts';
import { uiMessage } from '../../i18n/ui-message.ts';
import { adaptNote } from '../../save/adapt.ts';
import { download } from '../../save/download.ts';
import { fetchForEach, linksOf } from '../../save/images/note-images.ts';
import { linkedDocuments } from '../../save/link-notes.ts';
import { nameForSeveral } from '../../save/multiple-notes.ts';
import type { Path } from '../../save/paths.ts';
import type { Notes, Prepared, SaveContext, Writer } from '../../save/writer.ts';

/** Debian's `unzip` reads the names of files that come from DOS in an old code page, whatever their flags say. */
const FROM_UNIX = { os: 3, attrs: 0o100644 * 0x10000 };

export default { open: async (context) => (notes) => prepare(notes, context) } satisfies Writer;

async function prepare(notes: Notes, { action, user }: SaveContext): Promise<Prepared> {
  const taken = new Set<string>();
  const paths = notes.map(
    ({ subfolders, fileName }): Path => distinctName([...subfolders, fileName].join('/'), taken).split('/'),
  );
  const pathOf = (index: number): Path => paths[index] as Path;
  const imagePath = (name: string): Path => [...notes[0].subfolders, 'images', name];
  const linked = linkedDocuments(notes, { linkBetween: (from, to) => linkBetween(pathOf(from), pathOf(to)) });
  const images = action.takesImages ? await fetchForEach(notes, user) : [];
  const texts = await Promise.all(
    notes.map((note, index) => {
      const links = images[index] && linksOf(images[index], (name) => linkBetween(pathOf(index), imagePath(name)));
      return adaptNote(note, { links, linked });
    }),
  );
  const [{ fileName, subfolders, capture }] = notes;
  if (notes.length === 1 && !action.takesImages)
    return {
      outcome: 'handed-over',
      location: { path: fileName },
      commit: () => download(fileName, texts[0] as string),
    };

  const entries: Zippable = Object.fromEntries(texts.map((text, index) => [pathOf(index).join('/'), strToU8(text)]));
  // Images are compressed already.
  for (const [name, bytes] of images.flatMap(({ files }) => [...files]))
    entries[imagePath(name).join('/')] = [bytes, { level: 0 }];
  const name = subfolders[0] ?? (notes.length === 1 ? fileName.replace(/\.md$/, '') : nameForSeveral());
  const lacksImages = action.takesImages && images.every(({ names, failures }) => names.size + failures.length === 0);
  const noImages = uiMessage(capture.style.images ? 'imagesNone' : 'imagesOff');
  return {
    outcome: 'handed-over',
    location: { path: `${name}.zip` },
    images,
    async commit() {
      const zip = new Blob([zipSync(entries, FROM_UNIX) as BlobPart], { type: 'application/zip' });
      const sent = await download(`${name}.zip`, zip);
      return lacksImages ? uiMessage('twoSentences', sent, noImages) : sent;
    },
  };
}
