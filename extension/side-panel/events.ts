import browser from 'webextension-polyfill';
import { panelName } from '../messaging/side-panel.ts';
import { onClipsChanged } from '../storage/clips.ts';
import type { Panel } from './panel.ts';

/** Passes on what can change the tab that a window's panel follows, its access to that tab, or the stored data. */
export function listenToBrowser(panel: Panel, windowId: number): void {
  const retry = (): void => void panel.current?.retry('browsing');

  browser.tabs.onActivated.addListener((active) => active.windowId === windowId && panel.follow());
  browser.tabs.onDetached.addListener((tabId) => panel.giveUp(tabId));
  browser.tabs.onUpdated.addListener((tabId, { status }) => status && tabId === panel.current?.tabId && retry());
  // Chromium keeps a panel's document while another panel is in its place. A covered window is hidden too, but not focused.
  document.addEventListener('visibilitychange', async () => {
    const { focused } = await browser.windows.get(windowId);
    await panel.setReplaced(document.hidden && focused);
  });

  window.name = panelName(windowId);
  addEventListener('message', ({ origin }) => origin === location.origin && panel.follow('button'));
  // A shortcut and the context menu grant a tab too.
  for (const event of [browser.commands.onCommand, browser.contextMenus.onClicked, browser.permissions.onAdded])
    event.addListener(retry);

  // The bar says to leave it with Esc, but cannot take the focus from the panel.
  addEventListener('keydown', ({ key, isComposing }) => {
    const isFree = key === 'Escape' && !isComposing && !document.querySelector(':popover-open');
    if (isFree && panel.current?.state.view?.isAdjusting) panel.current.closeBar();
  });

  browser.storage.local.onChanged.addListener((changes) => panel.onStored(Object.keys(changes)));
  onClipsChanged(() => panel.all.map((presenter) => presenter.loadLastClip()));
}
