import browser from 'webextension-polyfill';
import type { Phrase } from '../i18n/phrase.ts';
import type { Capture, RuleChange, SiteRule } from './page-api.ts';
import { createCaller } from './rpc.ts';
import type { SaveResult } from './save-result.ts';

export type SavedPage = Pick<Capture, 'pageUrl' | 'fingerprint' | 'isPrivate'> & Pick<SaveResult, 'outcome'>;

/** The destinations that have a button of their own in the popup and the bar, and shortcuts. */
export type MainDestination = 'copy' | 'download';

/** What the background does for the extension's own pages: work that must finish even if they close. */
export interface ApiForExtensionPages {
  /** Gives the reasons if it could not. */
  recordSave(page: SavedPage): Promise<Phrase[]>;
  downloadNote(fileName: string, text: string): Promise<void>;
  /** The keys are those of the settings. */
  changeSettings(change: object): Promise<void>;
}

/** What it does for a content script, which has neither storage nor templates. It acts on the sender's tab and site. */
export interface ApiForContentScripts {
  save(destination: MainDestination, capture: Capture): Promise<SaveResult>;
  /** Adds to the site's rule, and takes the `withdrawn` selectors out of it. */
  rememberSite(added: SiteRule, withdrawn: string[]): Promise<RuleChange>;
  undoRemember(change: RuleChange): Promise<void>;
}

export const callBackground = createCaller<ApiForExtensionPages & ApiForContentScripts>((request) =>
  browser.runtime.sendMessage(request),
);
