// Writes a note's files so that the writes can be undone: first the images, and last the note.
import { CodedError } from '../../i18n/errors.ts';
import { digestOf } from '../digest.ts';
import type { Path } from '../paths.ts';
import { withAppended } from './append.ts';
import type { Folder } from './folder.ts';

/** Identifies the range of a file's bytes that holds the note, without holding them. */
interface Written {
  path: Path;
  isNew: boolean;
  start: number;
  end: number;
  digest: string;
}

export interface Trace {
  /** Sets the temporary files of this save apart from those of any other. */
  id: string;
  /** The images that the folder did not have before. */
  images: Path[];
  /** This is present once the note itself is being written. */
  note?: Written;
}

export class FileCommit {
  readonly #folder: Folder;
  readonly #log: (trace: Trace) => Promise<void>;
  #trace: Trace;

  constructor(folder: Folder, id: string, log: (trace: Trace) => Promise<void>) {
    this.#folder = folder;
    this.#log = log;
    this.#trace = { id, images: [] };
  }

  async addImages(images: [Path, Blob][]): Promise<void> {
    for (const [path, content] of images) {
      const size = await this.#folder.sizeOf(path);
      // An image is named by its hash, so an existing file is reused, unless it is empty.
      if (size) continue;
      await this.#expect({ images: [...this.#trace.images, path] });
      if (size === 0) await this.#folder.update(path, async () => content);
      else if (!(await this.#folder.create(path, content)))
        await this.#expect({ images: this.#trace.images.slice(0, -1) });
    }
  }

  /** Resolves to false if the name is taken. */
  async create(path: Path, text: string): Promise<boolean> {
    if ((await this.#folder.sizeOf(path)) !== undefined) return false;
    const content = new Blob([text]);
    const written = await this.#expectNote(path, content, 0, true);
    if (await this.#folder.create(path, content)) return true;
    // A browser repeats a request whose connection was cut, and the second one then finds the first one's file.
    if (await holds(this.#folder, written, await this.#folder.read?.(path))) return true;
    await this.#expect({ note: undefined });
    return false;
  }

  async replace(path: Path, text: string): Promise<void> {
    const content = new Blob([text]);
    await this.#expectNote(path, content, 0, false);
    await this.#folder.update(path, async () => content);
  }

  append(path: Path, text: string): Promise<void> {
    return this.#folder.update(path, async () => {
      if (!this.#folder.read) throw new CodedError('folderCannotAppend');
      const earlier = await this.#folder.read(path);
      const { note } = this.#trace;
      // The change that made the last try fail may have been that try itself.
      if (earlier && note && (await isWrittenIn(earlier, note))) return earlier;
      const content = await withAppended(earlier, text, path.at(-1) as string);
      await this.#expectNote(path, content, earlier?.size ?? 0, !earlier);
      return content;
    });
  }

  async #expectNote(path: Path, content: Blob, start: number, isNew: boolean): Promise<Written> {
    const note = { path, isNew, start, end: content.size, digest: await digestOf(content.slice(start)) };
    await this.#expect({ note });
    return note;
  }

  #expect(change: Partial<Trace>): Promise<void> {
    this.#trace = { ...this.#trace, ...change };
    return this.#log(this.#trace);
  }
}

/** Resolves to true if the note is whole. Otherwise it removes the commit's files, or throws if in doubt. */
export async function settleFiles(folder: Folder, { images, note }: Trace): Promise<boolean> {
  const file = note && (await folder.read?.(note.path));
  const isWhole = note !== undefined && (await holds(folder, note, file));
  if (!isWhole) {
    const text = await file?.text();
    // The note may have arrived, and been edited since.
    if (text && (note?.isNew || images.some((path) => text.includes(path.at(-1) as string))))
      throw new Error('The note has changed.');
    for (const path of note?.isNew && text === '' ? [...images, note.path] : images) await folder.remove(path);
  }
  await folder.clearUp(note ? [...images, note.path] : images);
  await folder.finish?.();
  return isWhole;
}

async function holds(folder: Folder, note: Written, file: Blob | undefined): Promise<boolean> {
  return folder.hasWritten?.(note.path, note.end) ?? isWrittenIn(file, note);
}

async function isWrittenIn(file: Blob | undefined, { start, end, digest }: Written): Promise<boolean> {
  return file !== undefined && (await digestOf(file.slice(start, end))) === digest;
}
