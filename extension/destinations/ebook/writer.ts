import pMap from 'p-map';
import type { Chapter } from '../../../src/assemble/chapters.ts';
import { imagesOf } from '../../../src/document/contents.ts';
import type { DocumentNode } from '../../../src/document/nodes.ts';
import type { Book, Picture } from '../../../src/html/book.ts';
import { escapeUrl } from '../../../src/markdown/escape.ts';
import { NO_METADATA } from '../../../src/metadata/types.ts';
import { withRemark } from '../../../src/note/remark.ts';
import { uiMessage } from '../../i18n/ui-message.ts';
import type { ComposedNote } from '../../save/compose.ts';
import { download } from '../../save/download.ts';
import { fetchForEach, fetchImagesOf, giveUpOn, type NoteImages } from '../../save/images/note-images.ts';
import { pagesOf } from '../../save/link-notes.ts';
import { nameForSeveral } from '../../save/multiple-notes.ts';
import { callOwnDocument } from '../../save/own-document.ts';
import type { BookFormat } from '../../save/write-book.ts';
import type { Notes, Prepared, SaveContext, Writer } from '../../save/writer.ts';
import { metaOf } from './meta.ts';

export default { open: async (context) => (notes) => prepare(notes, context) } satisfies Writer;

/** A book is written from the documents. A template gives it only its file name. */
async function prepare(notes: Notes, { action, user }: SaveContext): Promise<Prepared> {
  const chapters = new Map(await pMap(notes, async (note) => [note, await chaptersOf(note)] as const));
  const sourcesOf = (note: ComposedNote): string[] => [
    ...new Set(chapters.get(note)?.flatMap(({ nodes }) => imagesOf(nodes))),
  ];
  const images = await fetchForEach(notes, user, (note, asked) =>
    fetchImagesOf(note, asked, sourcesOf(note).map(escapeUrl)),
  );
  const [{ fileName }] = notes;
  const book: Book = {
    meta: notes.length === 1 ? metaOf(notes[0]) : { ...NO_METADATA, title: nameForSeveral() },
    tags: [...new Set(notes.flatMap((note) => note.input.tags))],
    chapters: [...chapters.values()].flat(),
    pictures: new Map(notes.flatMap((note, index) => picturesOf(sourcesOf(note), images[index] as NoteImages))),
    created: new Date(),
  };
  const { file, linked } = await callOwnDocument('writeBookFile', book, action.name as BookFormat);
  for (const fetched of images)
    for (const name of linked.flatMap((src) => fetched.names.get(escapeUrl(src)) ?? []))
      giveUpOn(fetched, name, uiMessage('imageUnfit'));
  const name = notes.length === 1 ? fileName.replace(/\.md$/, '') : book.meta.title;
  const path = `${name}.${action.name}`;
  return { outcome: 'handed-over', location: { path }, images, commit: () => download(path, file) };
}

async function chaptersOf(composed: ComposedNote): Promise<Chapter[]> {
  const { capture, note, input } = composed;
  const { chapters, document, quotations, draft } = capture;
  const meta = metaOf(composed);
  const read = async (markdown: string): Promise<DocumentNode[]> =>
    markdown ? callOwnDocument('readNote', markdown, meta.title) : [];
  if (draft.note !== undefined) return [{ meta, nodes: await read(note), depth: 0, pages: pagesOf(capture) }];
  const remark = await read(withRemark('', input.remark ?? ''));
  if (chapters) return remark.length > 0 ? [{ meta, nodes: remark, depth: 0 }, ...chapters] : chapters;
  return [{ meta, nodes: [...remark, ...document, ...(await read(quotations))], depth: 0, pages: pagesOf(capture) }];
}

function picturesOf(sources: string[], { names, files }: NoteImages): [string, Picture][] {
  return sources.flatMap((src) => {
    const name = names.get(escapeUrl(src)) ?? '';
    const bytes = files.get(name);
    return bytes ? [[src, { bytes, extension: name.slice(name.lastIndexOf('.') + 1) }]] : [];
  });
}
