import browser, { type Menus } from 'webextension-polyfill';
import type { MessageKey } from '../i18n/phrase.ts';
import { t } from '../i18n/translate.ts';
import type { QuickAction } from './quick-actions.ts';

const ITEMS: [QuickAction, MessageKey, Menus.ContextType[]][] = [
  ['copy-page', 'actionCopyPage', ['page']],
  ['download-page', 'actionDownloadPage', ['page']],
  ['copy-selection', 'actionCopySelection', ['selection']],
  ['download-selection', 'actionDownloadSelection', ['selection']],
  ['copy-link', 'actionCopyLink', ['page', 'selection']],
];

export async function createMenus(): Promise<void> {
  await browser.contextMenus.removeAll();
  for (const [id, title, contexts] of ITEMS) {
    // Installing and starting can come together, and the second then finds its items made.
    browser.contextMenus.create({ id, title: t(title), contexts }, () => browser.runtime.lastError);
  }
}
