import type { UiMessage } from '../../i18n/ui-message.ts';
import type { Path } from '../paths.ts';

/** The place on the user's disk that Pith writes under. A write that fails throws, and leaves the file as it was. */
export interface Folder {
  name: string | UiMessage;
  /** True if the folder is known to be an Obsidian vault. */
  isVault: boolean;
  /** Returns the path as the browser will really write it. */
  actualPath(path: Path): Path;
  /** Resolves to undefined if the file does not exist, or if the browser cannot tell. */
  sizeOf(path: Path): Promise<number | undefined>;
  /** Resolves to a function that removes the new file. If the name is taken, it writes nothing and gives undefined. */
  create(path: Path, content: Blob): Promise<Undo | undefined>;
  replace(path: Path, content: Blob): Promise<void>;
  /** Appends `text` after a blank line. */
  append(path: Path, text: string): Promise<void>;
  /** Declares that the writes so far will not be undone. */
  settle?(): Promise<unknown>;
}

export type Undo = () => Promise<unknown>;
