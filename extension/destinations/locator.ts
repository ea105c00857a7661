import type { MessageKey } from '../i18n/ui-message.ts';
import type { ComposedNote } from '../save/compose.ts';
import type { Path } from '../save/paths.ts';
import type { Action } from './descriptor.ts';
import type { Destination } from './destination.ts';

/** The part of a destination that tells the popup where a note would go. A kind that has no such place has none. */
export interface Locator<Settings = unknown> {
  /** The label of the folder's field. Without one, the user cannot choose a folder. */
  folderLabel?: MessageKey;
  /** True if a note is named by its title, and has no file name. */
  usesTitle?: true;
  /** Gives the path, which ends in the note's name, without any request. It is empty if the app alone knows. */
  locate(note: ComposedNote, action: Action<Settings>, destination: Destination<Settings>): Promise<Path>;
  /** Lists what a folder holds. This is called only once the user has opened the folder's field. */
  list?(destination: Destination<Settings>, folder: Path): Promise<Entry[]>;
}

export interface Entry {
  name: string;
  isFolder: boolean;
}
