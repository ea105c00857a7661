import { faultOf } from '../i18n/errors.ts';
import type { Phrase } from '../i18n/phrase.ts';
import type { SavedPage } from '../messaging/background-api.ts';
import { addFingerprint } from '../storage/fingerprints.ts';
import { addToHistory } from '../storage/history.ts';
import { addRecent, destinationsRecord, tagsRecord } from '../storage/recent.ts';
import { settingsRecord } from '../storage/settings.ts';
import { siteOf } from '../storage/sites.ts';

/** Adds a saved page to the history, the fingerprints and what was last used. Gives the reasons if it could not. */
export async function recordSave(page: SavedPage): Promise<Phrase[]> {
  const { pageUrl, identity, fingerprint, isPrivate, outcome, tags, destination } = page;
  if (isPrivate) return [];
  const { value: settings, fault } = await settingsRecord.read();
  // Settings that cannot be read may well have these records turned off.
  if (fault) return [fault];
  const site = siteOf(pageUrl);
  const results = await Promise.allSettled([
    settings.history && addToHistory(identity, outcome),
    settings.siteTemplate && site && fingerprint && addFingerprint(site, fingerprint),
    addRecent(tagsRecord, tags),
    destination && addRecent(destinationsRecord, [destination]),
  ]);
  const failure = results.find((result) => result.status === 'rejected');
  return failure ? [faultOf(failure.reason)] : [];
}
