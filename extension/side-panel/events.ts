import browser from 'webextension-polyfill';
import { panelName } from '../messaging/side-panel.ts';
import type { Panel } from './panel.ts';

/** Passes on what can change the tab that a window's panel follows, its access to that tab, or the stored data. */
export function listenToBrowser(panel: Panel, windowId: number): void {
  const follow = (): void => void panel.follow();
  const retry = (): void => void panel.current?.retry('browsing');

  browser.tabs.onActivated.addListener((active) => active.windowId === windowId && follow());
  browser.tabs.onDetached.addListener((tabId) => panel.giveUp(tabId));
  browser.tabs.onUpdated.addListener((tabId, { status }) => status && tabId === panel.current?.tabId && retry());
  // Chromium keeps a panel's document while it shows another panel in its place.
  document.addEventListener('visibilitychange', follow);

  window.name = panelName(windowId);
  addEventListener('message', ({ origin }) => origin === location.origin && panel.follow('button'));
  // A shortcut and the context menu grant a tab too.
  for (const event of [browser.commands.onCommand, browser.contextMenus.onClicked, browser.permissions.onAdded])
    event.addListener(retry);

  browser.storage.local.onChanged.addListener((changes) => panel.onStored(Object.keys(changes)));
}
