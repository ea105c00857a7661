// Keeps the background running while it has a save, and takes up the saves that it had when it was stopped.
import browser, { type Runtime } from 'webextension-polyfill';
import type { SaveRequest, SaveStatus } from '../messaging/save-result.ts';
import { returnAllSites } from '../save/images/all-sites.ts';
import { unfinishedSaves } from '../save/journal.ts';
import { keepAwake } from '../save/keep-awake.ts';
import { Save } from '../save/save.ts';
import type { SavePortInfo } from '../save/watch.ts';

const running = new Map<string, Save>();
/** Settles once the interrupted saves are in `running`. A new save waits, so that it is not taken for one of them. */
let listing: Promise<unknown> = Promise.resolve();

async function keepRunning(save: Save, work: () => Promise<void>): Promise<void> {
  running.set(save.id, save);
  await keepAwake(() => listing.then(work)).finally(() => running.delete(save.id));
}

/** This must run each time the background starts. */
export function recoverSaves(): void {
  // An alarm starts only a background that listens for it.
  browser.alarms.onAlarm.addListener(() => {});
  const recovering = unfinishedSaves().then((unfinished) => {
    for (const { id, request = { tabIds: [] }, commit } of unfinished) {
      const save = new Save(id, request);
      void keepRunning(save, () => save.recover(commit));
    }
  });
  listing = Promise.allSettled([recovering, returnAllSites()]);
}

/** Runs a save that no window watches. */
export function startSave(request: SaveRequest, hasBadge: boolean): Promise<SaveStatus> {
  const save = new Save(crypto.randomUUID(), request, hasBadge);
  void keepRunning(save, () => save.run());
  return save.status;
}

/** Starts a save for the popup or a task tab, or lets that window watch one that is running. */
export function serveSavePort(port: Runtime.Port): void {
  const { id, isTab, request }: SavePortInfo = JSON.parse(port.name);
  if (request) {
    const save = new Save(id, request, false);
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
