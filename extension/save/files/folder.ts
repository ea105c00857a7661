import type { UiMessage } from '../../i18n/ui-message.ts';
import type { Path } from '../paths.ts';

/** The place that Pith writes files under. A write that fails throws, and leaves an existing file as it was. */
export interface Folder {
  name: string | UiMessage;
  /** Returns the path as it will really be written. */
  actualPath(path: Path): Path;
  /** Whether the folder itself has a file or a subfolder of this name. This is absent if it cannot be read. */
  contains?(name: string): Promise<boolean>;
  /** Resolves to undefined if the file does not exist, or if that cannot be told. */
  sizeOf(path: Path): Promise<number | undefined>;
  /** Resolves to undefined if the file does not exist. This too is absent if the folder cannot be read. */
  read?(path: Path): Promise<Blob | undefined>;
  /** Resolves to false, and writes nothing, if the name is taken. */
  create(path: Path, content: Blob): Promise<boolean>;
  /** Writes a file whether or not it exists. `contentFor` is called again if someone else changes the file first. */
  update(path: Path, contentFor: () => Promise<Blob>): Promise<void>;
  /** A folder that cannot be read says instead whether a file of this size was written whole. */
  hasWritten?(path: Path, size: number): Promise<boolean>;
  /** Does nothing if the file does not exist. */
  remove(path: Path): Promise<void>;
  /** Removes the temporary files that unfinished writes to these paths have left. */
  clearUp(paths: Path[]): Promise<void>;
  /** Declares that the writes so far will not be undone. */
  finish?(): Promise<void>;
}
