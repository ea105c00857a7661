import browser from 'webextension-polyfill';
import type { Note } from '../../src/note/note.ts';
import type { Capture, SiteRule } from './page-api.ts';
import { createCaller } from './rpc.ts';

export type SavedPage = Pick<Capture, 'pageUrl' | 'fingerprint'>;

/** Work that needs storage or the template engine, or that must finish even if the caller closes. */
export interface BackgroundApi {
  composeNote(capture: Capture): Promise<Note>;
  /** Notes a saved clip in the history and the fingerprints. Gives a warning if it could not, or else ''. */
  recordSave(page: SavedPage, isPrivate: boolean): Promise<string>;
  /** Adds to the site's rule, and gives the result. */
  rememberSite(site: string, rule: SiteRule): Promise<SiteRule>;
}

export const callBackground = createCaller<BackgroundApi>((request) => browser.runtime.sendMessage(request));

/** Sends only what is recorded, since the rest of a capture can be too large for a message. */
export function reportSave({ pageUrl, fingerprint }: SavedPage, isPrivate: boolean): Promise<string> {
  return callBackground('recordSave', { pageUrl, fingerprint }, isPrivate);
}
