import browser, { type Runtime } from 'webextension-polyfill';
import { uiMessageOf } from '../i18n/errors.ts';
import type { PendingSave } from '../messaging/background-api.ts';
import { DESTINATIONS } from '../messaging/destinations.ts';
import type { Progress, SavePortInfo } from '../messaging/save-port.ts';
import type { SaveRequest, SaveStatus } from '../messaging/save-result.ts';
import { openTask } from '../messaging/task.ts';
import { requestFromTab } from '../save/capture.ts';
import { backgroundContext } from '../save/contexts.ts';
import { chosenFolder } from '../save/folder/handle.ts';
import { trySave } from '../save/try-save.ts';
import { absentUser, type User } from '../save/user.ts';
import { showBadge, showStatus } from './badge.ts';

/** Browsers stop a background script after 30 seconds without an API call, even during a fetch. */
const KEEP_AWAKE_MS = 10_000;

export async function saveInBackground(
  request: SaveRequest,
  isWatching = (): boolean => false,
  showProgress?: User['showProgress'],
): Promise<SaveStatus> {
  const waker = setInterval(() => browser.runtime.getPlatformInfo(), KEEP_AWAKE_MS);
  const { tabId, fromFrames } = request.capture;
  const context = backgroundContext(fromFrames ? undefined : tabId, absentUser(showProgress));
  return trySave(request, context, { isWatching, moveToTab }).finally(() => clearInterval(waker));
}

/** Runs one save for the popup. The badge shows the result too, since the popup may have closed. */
export async function serveSavePort(port: Runtime.Port): Promise<void> {
  const { destination, tabId }: SavePortInfo = JSON.parse(port.name);
  // Holding a handle here keeps the folder's permission alive after the popup has closed.
  if (DESTINATIONS[destination].setUp === 'folder') void chosenFolder();
  let isOpen = true;
  const tell = (news: SaveStatus | Progress): void => void (isOpen && port.postMessage(news));
  const sent = await new Promise<SaveRequest | null | undefined>((resolve) => {
    port.onMessage.addListener((data) => resolve(data as SaveRequest | null));
    port.onDisconnect.addListener(() => {
      isOpen = false;
      resolve(undefined);
    });
  });
  // `null` means that the popup could not build the request, and has shown the error.
  if (sent === null) return;

  async function run(): Promise<SaveStatus> {
    await showBadge(tabId, 'busy');
    const request = sent ?? (await requestFromTab(await browser.tabs.get(tabId), undefined, destination));
    const showProgress: User['showProgress'] = (done, total) => tell({ done, total });
    return saveInBackground(request, () => isOpen, showProgress);
  }

  const status = await run().catch((error: unknown) => ({ error: uiMessageOf(error) }));
  tell(status);
  await showStatus(tabId, status);
}

/** Holds each save until its task tab has loaded. A note is too large for a URL, and must not be stored. */
const waiting = new Map<string, PendingSave>();

export async function moveToTab(save: PendingSave): Promise<void> {
  const id = crypto.randomUUID();
  waiting.set(id, save);
  await openTask({ name: 'save', id });
}

export function takePendingSave(id: string): PendingSave | undefined {
  const save = waiting.get(id);
  waiting.delete(id);
  return save;
}
