import { parse } from 'node:path';
import type { Book } from '../../html/book.ts';
import type { Metadata } from '../../metadata/types.ts';
import { linkableName } from '../../note/file-name.ts';
import type { Flags } from '../arguments.ts';
import type { Settings } from '../convert.ts';
import { OutputFolder } from '../folder.ts';
import { EXTENSIONS } from '../formats.ts';
import type { Input } from '../inputs.ts';
import { reportFailure, save } from '../output.ts';
import { print, printable, report } from '../terminal.ts';
import { noteFailure } from '../whole/missing.ts';
import type { Clipped } from './clipped.ts';
import { collect, missingSection, nameInBook, type Section } from './collection.ts';
import { Pictures } from './pictures.ts';

/** Writes a book for each input into the folder that `--out` names, or else one book of them all. */
export class BookOutput {
  readonly #settings: Settings;
  readonly #flags: Flags;
  readonly #folder: OutputFolder | undefined;
  /** The one book's sections in the order of the inputs, its pictures, and the metadata of the inputs that were read. */
  readonly #sections: Section[] = [];
  readonly #pictures: Pictures;
  readonly #read: Metadata[] = [];
  #unfetched = 0;

  constructor(settings: Settings, flags: Flags) {
    this.#settings = settings;
    this.#flags = flags;
    this.#folder = flags.out === undefined ? undefined : new OutputFolder(flags.out);
    this.#pictures = this.#newPictures();
  }

  async add({ source, stem }: Input, clipped: Clipped): Promise<void> {
    for (const warning of clipped.warnings) report(warning, source);
    const section = titled(clipped, source);
    const isOwnBook = this.#folder && !this.#flags.bookName;
    const pictures = isOwnBook ? this.#newPictures() : this.#pictures;
    await pictures.gather(clipped, source);
    if (isOwnBook) {
      const name = (stem || linkableName(clipped.meta.title)) + EXTENSIONS[this.#settings.format];
      return this.#write(section, pictures, name, source);
    }
    this.#sections.push(section);
    this.#read.push(section.meta);
  }

  fail({ source }: Input, error: unknown): void {
    reportFailure(error, source);
    this.#sections.push(missingSection(source, noteFailure(error)));
  }

  /** Writes the one book, unless every input failed. `folderName` is that of the only input, if it is a folder. */
  async finish(folderName: string | undefined): Promise<void> {
    const { bookName = '' } = this.#flags;
    if (this.#read.length > 0) {
      const all = collect(this.#sections, this.#read, parse(bookName).name || folderName);
      await this.#write(all, this.#pictures, bookName).catch(reportFailure);
    }
    const count = this.#unfetched;
    if (count === 1) report('1 picture became a link. Add --images to fetch it.');
    else if (count > 1) report(`${count} pictures became links. Add --images to fetch them.`);
  }

  #newPictures(): Pictures {
    return new Pictures(this.#settings, this.#flags.images ?? false);
  }

  async #write({ meta, chapters }: Section, pictures: Pictures, name: string, source?: string): Promise<void> {
    const book: Book = { meta, chapters, tags: [], pictures: pictures.held, created: new Date() };
    const content =
      this.#settings.format === 'epub'
        ? (await import('../../epub/epub.ts')).writeEpub(book)
        : printable((await import('../../html/file.ts')).writeHtmlFile(book));
    if (this.#folder) save(this.#folder, name, content, source);
    else await print(content);
    this.#unfetched += pictures.reportMissing(book);
  }
}

/** A page with no title goes by its input's name, so that the table of contents can tell it from the others. */
function titled({ meta, chapters }: Clipped, source: string): Section {
  if (meta.title || source === '-') return { meta, chapters };
  const named = { ...meta, title: nameInBook(source) };
  return {
    meta: named,
    chapters: chapters.map((chapter) => (chapter.meta.title ? chapter : { ...chapter, meta: named })),
  };
}
