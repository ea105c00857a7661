import browser, { type Tabs } from 'webextension-polyfill';

export const READER_PATH = '/extension/reader/index.html';

/** A shortcut or an item of the context menu, which the background passes on to the reading view that it was used in. */
export interface ReaderCommand {
  name: string;
  /** The address of the image that the menu was opened on. */
  picture: string;
}

/** Opens the reading view of a tab beside it. Closing the view then leads back to that tab. */
export async function openReader({ id, index, windowId, incognito }: Tabs.Tab): Promise<void> {
  // Chromium opens the extension's pages in ordinary windows only.
  const isBeside = !incognito || import.meta.env.MODE === 'firefox';
  const beside = isBeside && { windowId, index: index + 1, openerTabId: id };
  await browser.tabs.create({ url: `${READER_PATH}?tab=${id}`, ...beside });
}
