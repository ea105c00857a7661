import type { Phrase } from '../i18n/phrase.ts';
import type { SavedPage } from '../messaging/background-api.ts';
import type { PageLink } from '../messaging/page-link.ts';
import type { SaveResult } from '../messaging/save-result.ts';
import type { Settings } from '../storage/settings.ts';
import type { ComposedNote } from './compose.ts';
import type { User } from './progress.ts';

/** What every browser context that saves can do, each in its own way. */
export interface Outlet {
  download(fileName: string, text: string): Promise<void>;
  /** Gives the reasons if it could not. */
  record(page: SavedPage): Promise<Phrase[]>;
}

export interface ClipboardOutlet extends Outlet {
  copy(text: string): Promise<void>;
}

export interface PopupOutlet extends ClipboardOutlet {
  /** The browser's question about opening another app may close the popup. */
  openApp(url: string): Promise<void>;
  toPlainText(note: string): string;
}

/** A task's tab, which lasts and can ask for permissions. */
export interface TaskOutlet extends Outlet {
  user: User;
}

/** A task's tab that saves one page, and can still ask that page for things. */
export interface PageTaskOutlet extends TaskOutlet {
  page: PageLink;
}

export interface Delivery extends Omit<SaveResult, 'warnings'> {
  /** A last step that may close the caller. The record of the save is sent off before it. */
  finish?(): Promise<void>;
}

/** Takes notes to one place, and throws if it cannot. Its type says what outlet it needs, and how many notes it takes. */
export type Destination<Needs extends Outlet, Notes extends ComposedNote[] = [ComposedNote]> = (
  outlet: Needs,
  ...notes: Notes
) => Promise<Delivery>;

/** A destination's button under More in the popup. */
export type MenuItem = {
  name: string;
  group: 'formats' | 'apps';
  label(settings: Settings): Phrase;
} & (
  | { runsIn: 'popup'; destination: Destination<PopupOutlet> }
  | { runsIn: 'task'; destination: Destination<PageTaskOutlet> }
);
