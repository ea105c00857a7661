import type { Phrase } from '../../i18n/phrase.ts';
import type { Path } from '../place.ts';

/** The place on the user's disk that Pith writes under. A write that fails throws, and leaves the file as it was. */
export interface Folder {
  name: string | Phrase;
  /** Whether it is known to be an Obsidian vault. */
  isVault: boolean;
  /** The path under which a file will really be written. */
  spell(path: Path): Path;
  /** Gives nothing if there is no such file, or if only writing it can tell. */
  sizeOf(path: Path): Promise<number | undefined>;
  /** Gives the way to remove the file again. Gives nothing, and writes nothing, if the name is taken. */
  create(path: Path, content: Blob): Promise<Undo | undefined>;
  replace(path: Path, content: Blob): Promise<void>;
  /** Puts a blank line between the file's text and this. */
  append(path: Path, text: string): Promise<void>;
  /** Says that what was written so far will not be undone. */
  settle?(): Promise<unknown>;
}

export type Undo = () => Promise<unknown>;
