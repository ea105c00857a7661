import browser, { type Runtime } from 'webextension-polyfill';
import { faultOf } from '../i18n/errors.ts';
import { DESTINATIONS } from '../messaging/destinations.ts';
import type { Announcement, Progress } from '../messaging/save-port.ts';
import type { Attempt, SaveOrder } from '../messaging/save-result.ts';
import { attemptSave } from '../save/attempt.ts';
import { orderUnseen } from '../save/capture.ts';
import { chosenFolder } from '../save/folder/handle.ts';
import { backgroundOutlet } from '../save/outlets.ts';
import { absentUser, type User } from '../save/user.ts';
import { showAttempt, showBadge } from './badge.ts';
import { moveToTab } from './unfinished.ts';

/** The browser stops a background that has called nothing for 30 seconds, even while it fetches. */
const WAKE_INTERVAL = 10_000;

export async function saveInBackground(
  order: SaveOrder,
  isWatching = (): boolean => false,
  showProgress?: User['showProgress'],
): Promise<Attempt> {
  const waker = setInterval(() => browser.runtime.getPlatformInfo(), WAKE_INTERVAL);
  const outlet = backgroundOutlet(order.capture.tabId, absentUser(showProgress));
  return attemptSave(order, outlet, { isWatching, moveToTab }).finally(() => clearInterval(waker));
}

/** Serves one save of the popup's. Once that has closed, the badge reports in its place. */
export async function serveSavePort(port: Runtime.Port): Promise<void> {
  const { destination, tabId }: Announcement = JSON.parse(port.name);
  // The permission that the popup renews must not go with the popup's handle.
  if (DESTINATIONS[destination].setUp === 'folder') void chosenFolder();
  let isOpen = true;
  const tell = (news: Attempt | Progress): void => void (isOpen && port.postMessage(news));
  const sent = await new Promise<SaveOrder | null | undefined>((resolve) => {
    port.onMessage.addListener((message) => resolve(message as SaveOrder | null));
    port.onDisconnect.addListener(() => {
      isOpen = false;
      resolve(undefined);
    });
  });
  // The popup could not make the order, and has said why.
  if (sent === null) return;

  async function run(): Promise<Attempt> {
    await showBadge(tabId, 'busy');
    const order = sent ?? (await orderUnseen(await browser.tabs.get(tabId), undefined, destination));
    return saveInBackground(
      order,
      () => isOpen,
      (done, total) => tell({ done, total }),
    );
  }

  const attempt = await run().catch((error: unknown) => ({ fault: faultOf(error) }));
  tell(attempt);
  await showAttempt(tabId, attempt);
}
