import browser from 'webextension-polyfill';
import { scriptPath } from '../messaging/scripts.ts';
import { allowedMarkSites, hostPattern, markSitesRecord } from '../storage/marks.ts';

const SCRIPT_ID = 'marker';

/** Stores the choice before the permission is granted, since the browser's prompt may close the popup. */
export async function setMarkSite(host: string, isWanted: boolean): Promise<void> {
  await markSitesRecord.update((hosts) => [...hosts.filter((other) => other !== host), ...(isWanted ? [host] : [])]);
  // The browser refuses to remove one host while all sites are allowed.
  if (!isWanted) await Promise.allSettled([browser.permissions.remove({ origins: [hostPattern(host)] })]);
  await registerMarker();
}

/** Registers the marker script for exactly the sites that the user allows. */
export function registerMarker(): Promise<void> {
  return navigator.locks.request(SCRIPT_ID, async () => {
    const matches = (await allowedMarkSites()).map(hostPattern);
    const [registered] = await browser.scripting.getRegisteredContentScripts();
    // Registering again would make the script miss the tabs that the browser restores at startup.
    if (String(registered?.matches?.toSorted() ?? []) === String(matches.toSorted())) return;
    await browser.scripting.unregisterContentScripts();
    if (matches.length > 0)
      await browser.scripting.registerContentScripts([{ id: SCRIPT_ID, matches, js: [scriptPath('marker')] }]);
  });
}
