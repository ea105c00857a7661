import type { Phrase } from '../i18n/phrase.ts';
import type { SavedPage } from '../messaging/background-api.ts';
import type { SaveResult } from '../messaging/save-result.ts';
import type { ComposedNote } from './compose.ts';
import type { User } from './user.ts';

/** What every browser context that saves can do, each in its own way. */
export interface Outlet {
  user: User;
  copy(text: string): Promise<void>;
  download(fileName: string, text: string): Promise<void>;
  /** Absent where no window can put the browser's question about it. That question may close the popup. */
  openApp?(url: string): Promise<void>;
  toPlainText(note: string): Promise<string>;
  /** Gives the reasons if it could not. */
  record(page: SavedPage): Promise<Phrase[]>;
}

export type Notes = [ComposedNote, ...ComposedNote[]];

export interface Delivery extends Omit<SaveResult, 'warnings'> {
  /** Those of several notes that did not arrive, each with its reason. */
  failed?: Map<ComposedNote, Phrase>;
  /** A last step that may close the caller. The record of the save is sent off before it. */
  finish?(): Promise<void>;
}

/** Takes notes to one place, and throws if none gets there. */
export type Destination = (outlet: Outlet, notes: Notes) => Promise<Delivery>;
