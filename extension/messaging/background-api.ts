import browser from 'webextension-polyfill';
import type { Changed, MarkChange } from '../../src/marks/changes.ts';
import type { PageMark } from '../../src/marks/types.ts';
import type { Phrase } from '../i18n/phrase.ts';
import type { DestinationName } from './destinations.ts';
import type { Capture, RuleChange, SiteRule } from './page-api.ts';
import { createCaller } from './rpc.ts';
import type { Attempt, SaveOrder, SaveResult } from './save-result.ts';

export interface SavedPage
  extends Pick<Capture, 'pageUrl' | 'identity' | 'fingerprint' | 'isPrivate'>,
    Pick<SaveResult, 'outcome'> {
  tags: string[];
  /** Absent where it says nothing of what the user will want next. */
  destination?: DestinationName;
}

/** A save that a task's tab takes over. With a `fault`, the tab shows that and waits. */
export interface Unfinished extends SaveOrder {
  fault?: Phrase;
}

/** What the background does for the extension's own pages: work that must finish even if they close. */
export interface ApiForExtensionPages {
  /** Gives the reasons if it could not. */
  recordSave(page: SavedPage): Promise<Phrase[]>;
  downloadNote(fileName: string, text: string): Promise<void>;
  moveToTab(save: Unfinished): Promise<void>;
  /** Gives it once, to the tab that was opened for it. */
  takeUnfinished(id: string): Unfinished | undefined;
  /** The keys are those of the settings. */
  changeSettings(change: object): Promise<void>;
  /** Whether marks are to come back by themselves on a host. The caller asks for the permission. */
  wishMarkSite(host: string, isWanted: boolean): Promise<void>;
}

/** What it does for a content script, which has neither storage nor templates. It acts on the sender's tab and site. */
export interface ApiForContentScripts {
  save(destination: DestinationName, capture: Capture): Promise<Attempt>;
  /** Adds to the site's rule, and takes the `withdrawn` selectors out of it. */
  rememberSite(added: SiteRule, withdrawn: string[]): Promise<RuleChange>;
  undoRemember(change: RuleChange): Promise<void>;
  /** Those of every address with this one's path. `fault` names a record among them that cannot be read. */
  readMarks(address: string): Promise<{ marks: PageMark[]; fault?: Phrase; isPrivate: boolean }>;
  /** Gives the marks of the addresses that the changes concern. */
  changeMarks(changes: MarkChange[]): Promise<Changed>;
  /** Gives the marks their colours. */
  styleMarks(): Promise<void>;
}

export const callBackground = createCaller<ApiForExtensionPages & ApiForContentScripts>((request) =>
  browser.runtime.sendMessage(request),
);
