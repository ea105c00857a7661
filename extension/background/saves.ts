// Keeps the background running while it has a save, and takes up the saves that it had when it was stopped.
import browser, { type Runtime } from 'webextension-polyfill';
import type { SaveRequest, SaveStatus } from '../messaging/save-result.ts';
import { returnAllSites } from '../save/images/all-sites.ts';
import { unfinishedSaves } from '../save/journal.ts';
import { Save } from '../save/save.ts';
import type { SavePortInfo } from '../save/watch.ts';

/** Browsers stop a background script after 30 seconds without an API call, even during a fetch. */
const KEEP_AWAKE_MS = 10_000;
/** This alarm starts a background that was stopped anyway. Chrome stretches the period to 30 seconds. */
const ALARM = { name: 'saving', periodInMinutes: 0.05 };

const running = new Map<string, Save>();
/** Settles once the interrupted saves are in `running`. A new save waits, so that it is not taken for one of them. */
let listing: Promise<unknown> = Promise.resolve();

async function keepRunning(save: Save, work: () => Promise<void>): Promise<void> {
  running.set(save.id, save);
  const waker = setInterval(() => browser.runtime.getPlatformInfo(), KEEP_AWAKE_MS);
  void browser.alarms.create(ALARM.name, { periodInMinutes: ALARM.periodInMinutes });
  try {
    await listing;
    await work();
  } finally {
    clearInterval(waker);
    running.delete(save.id);
    endAlarmIfIdle();
  }
}

export function endAlarmIfIdle(): void {
  void listing.then(() => running.size === 0 && browser.alarms.clear(ALARM.name));
}

export function recoverSaves(): void {
  const recovering = unfinishedSaves().then((unfinished) => {
    for (const { id, request = { tabIds: [] }, commit } of unfinished) {
      const save = new Save(id, request);
      void keepRunning(save, () => save.recover(commit));
    }
  });
  listing = Promise.allSettled([recovering, returnAllSites()]);
}

/** Runs a save that no window watches. */
export function startSave(request: SaveRequest): Promise<SaveStatus> {
  const save = new Save(crypto.randomUUID(), request);
  void keepRunning(save, () => save.run());
  return save.status;
}

/** Starts a save for the popup or a task tab, or lets that window watch one that is running. */
export function serveSavePort(port: Runtime.Port): void {
  const { id, isTab, request }: SavePortInfo = JSON.parse(port.name);
  if (request) {
    const save = new Save(id, request, true);
    save.watchers.add(port, isTab);
    void keepRunning(save, () => save.run());
    return;
  }
  let isOpen = true;
  port.onDisconnect.addListener(() => {
    isOpen = false;
  });
  void listing.then(() => {
    if (!isOpen) return;
    const save = running.get(id);
    if (save) save.watchers.add(port, isTab);
    else port.disconnect();
  });
}
