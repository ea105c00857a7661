import { uiMessageOf } from '../i18n/errors.ts';
import type { UiMessage } from '../i18n/ui-message.ts';
import type { Clip } from '../messaging/clip-store.ts';
import type { Capture } from '../messaging/page-api.ts';
import { CLIP_STORE } from '../storage/clips.ts';
import { addFingerprint } from '../storage/fingerprints.ts';
import { addRecent, destinationsRecord, tagsRecord } from '../storage/history.ts';
import { settingsRecord } from '../storage/settings.ts';
import { siteOf } from '../storage/sites.ts';

export interface SavedPage extends Pick<Capture, 'pageUrl' | 'fingerprint' | 'isPrivate'> {
  /** This is absent if the page should not be added to the history. */
  clip?: Clip;
  tags: string[];
  /** This is absent if the target should not be remembered as the user's last choice. */
  target?: string;
}

/** Adds a saved page to the history, the fingerprints and the recent lists. Returns the errors, if any. */
export async function recordSave(page: SavedPage): Promise<UiMessage[]> {
  const { pageUrl, clip, fingerprint, isPrivate, tags, target } = page;
  if (isPrivate) return [];
  const { value: settings, error } = await settingsRecord.read();
  // Settings that cannot be read may well have these records turned off.
  if (error) return [error];
  const site = siteOf(pageUrl);
  const results = await Promise.allSettled([
    settings.history && clip && CLIP_STORE.addClips([clip]),
    settings.dropRepeats && site && fingerprint && addFingerprint(site, fingerprint),
    addRecent(tagsRecord, tags),
    target && addRecent(destinationsRecord, [target]),
  ]);
  const failure = results.find((result) => result.status === 'rejected');
  return failure ? [uiMessageOf(failure.reason)] : [];
}
