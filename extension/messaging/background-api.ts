import browser from 'webextension-polyfill';
import type { Phrase } from '../i18n/phrase.ts';
import type { Capture, SiteRule } from './page-api.ts';
import { createCaller } from './rpc.ts';

export type SavedPage = Pick<Capture, 'pageUrl' | 'fingerprint'>;

/** Work that needs storage or the template engine, or that must finish even if the caller closes. */
export interface BackgroundApi {
  composeNote(capture: Capture): Promise<{ note: string; fileName: string; warnings: Phrase[] }>;
  /** Notes a saved clip in the history and the fingerprints. Gives the reasons if it could not. */
  recordSave(page: SavedPage, isPrivate: boolean): Promise<Phrase[]>;
  /** Adds to the site's rule, and gives the result. */
  rememberSite(site: string, rule: SiteRule): Promise<SiteRule>;
}

export const callBackground = createCaller<BackgroundApi>((request) => browser.runtime.sendMessage(request));

/** Sends only what is recorded, since the rest of a capture can be too large for a message. */
export function reportSave({ pageUrl, fingerprint }: SavedPage, isPrivate: boolean): Promise<Phrase[]> {
  return callBackground('recordSave', { pageUrl, fingerprint }, isPrivate);
}
