import browser, { type Menus } from 'webextension-polyfill';
import { labelOf } from '../destinations/labels.ts';
import { targetsOf } from '../destinations/targets.ts';
import { t } from '../i18n/translate.ts';
import { readyDestinations } from '../storage/destinations.ts';

/** The id is a name for `runQuickAction`. */
type Item = [id: string, title: string, contexts: Menus.ContextType[]];

const PARTS = ['page', 'selection'] as const;

/** Most changes of the settings leave the items as they are. */
let created = '';

export function createMenus(): Promise<void> {
  // Several events can ask for this at once, and an item cannot be created twice.
  return navigator.locks.request('menus', async () => {
    const items = await listItems();
    if (JSON.stringify(items) === created) return;
    await browser.contextMenus.removeAll();
    for (const [id, title, contexts] of items) browser.contextMenus.create({ id, title, contexts });
    created = JSON.stringify(items);
  });
}

async function listItems(): Promise<Item[]> {
  const targets = targetsOf(await readyDestinations());
  const saves = PARTS.flatMap((part) =>
    targets.map((target): Item => {
      const { menu } = target.action;
      return [`${target.name}-${part}`, menu ? t(menu[part]) : labelOf(target), [part]];
    }),
  );
  return [
    ['highlight-selection', t('actionMarkSelection'), ['selection']],
    ['highlight-picture', t('actionMarkPicture'), ['image']],
    ['read-page', t('actionRead'), ['page']],
    ...saves,
    ['copy-link', t('actionCopyLink'), ['page', 'selection']],
  ];
}
