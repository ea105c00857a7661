import type { UiMessage } from '../i18n/ui-message.ts';
import type { SavedPage } from '../messaging/background-api.ts';
import type { SaveResult } from '../messaging/save-result.ts';
import type { ComposedNote } from './compose.ts';
import type { User } from './user.ts';

/** The operations that a save needs, which the background and the extension's pages each implement differently. */
export interface SaveContext {
  user: User;
  copy(text: string): Promise<void>;
  download(fileName: string, text: string): Promise<void>;
  /** This is absent where no window can show the browser's prompt. The prompt may close the popup. */
  openApp?(url: string): Promise<void>;
  toPlainText(note: string): Promise<string>;
  /** Records the save, and returns the errors if that failed. */
  record(page: SavedPage): Promise<UiMessage[]>;
}

export type Notes = [ComposedNote, ...ComposedNote[]];

export interface Delivery extends Omit<SaveResult, 'warnings'> {
  /** The notes that were not delivered, each with its reason. */
  failed?: Map<ComposedNote, UiMessage>;
  /** A last step that may close the calling page, so the save is sent to be recorded before it runs. */
  finish?(): Promise<void>;
}

/** Delivers notes to one place, and throws if none arrives. */
export type Destination = (context: SaveContext, notes: Notes) => Promise<Delivery>;
