import browser, { type Menus } from 'webextension-polyfill';
import { t } from '../i18n/translate.ts';
import type { MessageKey } from '../i18n/ui-message.ts';
import { DESTINATIONS, MORE_DESTINATIONS } from '../messaging/destinations.ts';
import type { PagePart, QuickAction } from './quick-actions.ts';

type Item = [QuickAction, MessageKey, Menus.ContextType[]];

const PARTS: PagePart[] = ['page', 'selection'];
const ITEMS: Item[] = [
  ['highlight-selection', 'actionMarkSelection', ['selection']],
  ['highlight-picture', 'actionMarkPicture', ['image']],
  ['copy-page', 'actionCopyPage', ['page']],
  ['download-page', 'actionDownloadPage', ['page']],
  ['copy-selection', 'actionCopySelection', ['selection']],
  ['download-selection', 'actionDownloadSelection', ['selection']],
  ...PARTS.flatMap((part) =>
    MORE_DESTINATIONS.map((name): Item => [`${name}-${part}`, DESTINATIONS[name].label, [part]]),
  ),
  ['copy-link', 'actionCopyLink', ['page', 'selection']],
];

export async function createMenus(): Promise<void> {
  await browser.contextMenus.removeAll();
  for (const [id, title, contexts] of ITEMS) {
    // `onInstalled` and `onStartup` can both fire, so the error for a duplicate item is ignored.
    browser.contextMenus.create({ id, title: t(title), contexts }, () => browser.runtime.lastError);
  }
}
