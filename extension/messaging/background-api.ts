import browser from 'webextension-polyfill';
import type { Changed, MarkChange } from '../../src/marks/changes.ts';
import type { PageMark } from '../../src/marks/types.ts';
import type { UiMessage } from '../i18n/ui-message.ts';
import type { DestinationName } from './destinations.ts';
import type { FramePlace, FrameResult } from './frames.ts';
import type { Capture, RuleChange, SiteRule } from './page-api.ts';
import { createCaller } from './rpc.ts';
import type { SaveRequest, SaveResult, SaveStatus } from './save-result.ts';

export interface SavedPage
  extends Pick<Capture, 'pageUrl' | 'identity' | 'fingerprint' | 'isPrivate'>,
    Pick<SaveResult, 'outcome'> {
  tags: string[];
  /** This is absent if the destination should not be remembered as the user's last choice. */
  destination?: DestinationName;
}

/** A save that a task tab takes over. If it has an `error`, the tab shows that and waits for the user. */
export interface PendingSave extends SaveRequest {
  error?: UiMessage;
}

/** The background's methods for the extension's own pages, for work that must finish even if they close. */
export interface ApiForExtensionPages {
  /** Returns the errors, if recording failed. */
  recordSave(page: SavedPage): Promise<UiMessage[]>;
  downloadNote(fileName: string, text: string): Promise<void>;
  moveToTab(save: PendingSave): Promise<void>;
  /** Returns a pending save once, and then forgets it. */
  takePendingSave(id: string): PendingSave | undefined;
  /** Merges `change` into the stored settings. */
  changeSettings(change: object): Promise<void>;
  /** Sets whether marks show automatically on a host. The caller must ask for the host permission. */
  setMarkSite(host: string, isWanted: boolean): Promise<void>;
}

/** The background's methods for content scripts, which act only on the sender's own tab and site. */
export interface ApiForContentScripts {
  save(destination: DestinationName, capture: Capture): Promise<SaveStatus>;
  /** Adds to the site's rule, and takes the `withdrawn` selectors out of it. */
  rememberSite(added: SiteRule, withdrawn: string[]): Promise<RuleChange>;
  undoRemember(change: RuleChange): Promise<void>;
  /** Returns the marks of every address with the same path. `error` names a record that could not be read. */
  readMarks(address: string): Promise<{ marks: PageMark[]; error?: UiMessage; isPrivate: boolean }>;
  /** Stores the changes, and returns all marks of the affected addresses. */
  changeMarks(changes: MarkChange[]): Promise<Changed>;
  /** Reads the tab's frames at these places, where the user has allowed their host. */
  readFrames(places: FramePlace[], images: boolean): Promise<FrameResult[]>;
  /** Inserts the style sheet that colours the marks. */
  styleMarks(): Promise<void>;
}

export const callBackground = createCaller<ApiForExtensionPages & ApiForContentScripts>((request) =>
  browser.runtime.sendMessage(request),
);
