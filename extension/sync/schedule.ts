import browser from 'webextension-polyfill';
import { SYNC_ALARM, setAlarm, syncNow } from './commands.ts';
import { isSynced } from './local.ts';
import { statusRecord } from './status.ts';

/** A run writes at most twice, and Chromium allows 120 writes a minute and 1,800 an hour. */
const QUIET_MS = 4000;

let timer: ReturnType<typeof setTimeout> | undefined;

/** This must run each time the background starts, since an event wakes it only if it listens from the start. */
export function listenForSync(): void {
  browser.storage.local.onChanged.addListener((changes) => Object.keys(changes).some(isSynced) && syncSoon());
  browser.storage.sync.onChanged.addListener(syncSoon);
  browser.alarms.onAlarm.addListener(({ name }) => name === SYNC_ALARM && syncNow());
  for (const event of [browser.runtime.onInstalled, browser.runtime.onStartup]) event.addListener(syncSoon);
}

/** Waits until the changes have ended, since the options save at each key and the browser delivers key by key. */
async function syncSoon(): Promise<void> {
  if (!(await statusRecord.read()).value) return;
  clearTimeout(timer);
  timer = setTimeout(syncNow, QUIET_MS);
  await setAlarm();
}
