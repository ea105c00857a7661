import browser from 'webextension-polyfill';
import type { Note } from '../../src/note/note.ts';
import type { Clip, SiteRule } from './page-api.ts';
import { createCaller } from './rpc.ts';

export type SavedPage = Pick<Clip, 'pageUrl' | 'print'>;

/** Work that needs storage or the template engine, or that must finish even if the caller closes. */
export interface BackgroundApi {
  composeNote(clip: Clip): Promise<Note>;
  /** Notes a saved clip in the history and the site template. Gives a warning if it could not, or else ''. */
  recordSave(page: SavedPage, isPrivate: boolean): Promise<string>;
  /** Adds to the site's rule, and gives the result. */
  rememberSite(site: string, rule: SiteRule): Promise<SiteRule>;
}

export const callBackground = createCaller<BackgroundApi>((request) => browser.runtime.sendMessage(request));

/** Sends only what is recorded, since the rest of a clip can be too large for a message. */
export function reportSave({ pageUrl, print }: SavedPage, isPrivate: boolean): Promise<string> {
  return callBackground('recordSave', { pageUrl, print }, isPrivate);
}
