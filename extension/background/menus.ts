import browser, { type Menus } from 'webextension-polyfill';
import type { MessageKey } from '../i18n/phrase.ts';
import { t } from '../i18n/translate.ts';
import { DESTINATIONS, OTHERS } from '../messaging/destinations.ts';
import type { Part, QuickAction } from './quick-actions.ts';

type Item = [QuickAction, MessageKey, Menus.ContextType[]];

const PARTS: Part[] = ['page', 'selection'];
const ITEMS: Item[] = [
  ['highlight-selection', 'actionMarkSelection', ['selection']],
  ['highlight-picture', 'actionMarkPicture', ['image']],
  ['copy-page', 'actionCopyPage', ['page']],
  ['download-page', 'actionDownloadPage', ['page']],
  ['copy-selection', 'actionCopySelection', ['selection']],
  ['download-selection', 'actionDownloadSelection', ['selection']],
  ...PARTS.flatMap((part) => OTHERS.map((name): Item => [`${name}-${part}`, DESTINATIONS[name].label, [part]])),
  ['copy-link', 'actionCopyLink', ['page', 'selection']],
];

export async function createMenus(): Promise<void> {
  await browser.contextMenus.removeAll();
  for (const [id, title, contexts] of ITEMS) {
    // Installing and starting can come together, and the second then finds its items made.
    browser.contextMenus.create({ id, title: t(title), contexts }, () => browser.runtime.lastError);
  }
}
