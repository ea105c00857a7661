import browser from 'webextension-polyfill';
import { SCRIPTS } from '../messaging/page-link.ts';
import { allowedMarkSites, markSitesRecord, patternOf } from '../storage/mark-sites.ts';

const SCRIPT_ID = 'marker';

/** The popup may be gone before the user has answered the browser, so the wish is stored first. */
export async function wishMarkSite(host: string, isWanted: boolean): Promise<void> {
  await markSitesRecord.update((hosts) => [...hosts.filter((other) => other !== host), ...(isWanted ? [host] : [])]);
  // The browser refuses where the host is one of all sites.
  if (!isWanted) await Promise.allSettled([browser.permissions.remove({ origins: [patternOf(host)] })]);
  await registerMarker();
}

/** Has the browser load the marker on the sites that the user allows, and on no other. */
export function registerMarker(): Promise<void> {
  return navigator.locks.request(SCRIPT_ID, async () => {
    const matches = (await allowedMarkSites()).map(patternOf);
    const [registered] = await browser.scripting.getRegisteredContentScripts();
    // The tabs that a starting browser restores would miss a script that is registered anew.
    if (String(registered?.matches?.toSorted() ?? []) === String(matches.toSorted())) return;
    await browser.scripting.unregisterContentScripts();
    if (matches.length > 0)
      await browser.scripting.registerContentScripts([{ id: SCRIPT_ID, matches, js: [SCRIPTS.marker] }]);
  });
}
