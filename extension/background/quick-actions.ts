import browser, { type Tabs } from 'webextension-polyfill';
import { faultOf } from '../i18n/errors.ts';
import { phrase } from '../i18n/phrase.ts';
import type { DestinationName } from '../messaging/destinations.ts';
import { linkToMarker, linkToPage } from '../messaging/page-link.ts';
import type { Attempt } from '../messaging/save-result.ts';
import { openTask } from '../messaging/task.ts';
import { orderUnseen } from '../save/capture.ts';
import { backgroundOutlet } from '../save/outlets.ts';
import { CLIPBOARD } from '../save/permissions.ts';
import { absentUser } from '../save/user.ts';
import { showAttempt, showBadge } from './badge.ts';
import { markdownLink } from './markdown-link.ts';
import { saveInBackground } from './saving.ts';

export type Part = 'page' | 'selection';

/** The names of the manifest's commands and of the menu items. `save` goes where the main button would. */
export type QuickAction = `${DestinationName | 'save'}-${Part}` | 'copy-link' | `highlight-${'selection' | 'picture'}`;

/** `picture` is the address of the one that the menu was opened on. */
export async function runQuickAction(name: string, tab: Tabs.Tab, picture = ''): Promise<void> {
  const tabId = tab.id as number;
  await showBadge(tabId, 'busy');
  const attempt = await start(name, tab, picture).catch((error: unknown) => ({ fault: faultOf(error) }));
  await showAttempt(tabId, await askForClipboard(attempt));
}

function start(name: string, tab: Tabs.Tab, picture: string): Promise<Attempt> {
  if (name === 'copy-link') return copyLink(tab);
  return name.startsWith('highlight-')
    ? mark(tab, name === 'highlight-picture' ? picture : undefined)
    : savePart(name, tab);
}

async function mark(tab: Tabs.Tab, picture: string | undefined): Promise<Attempt> {
  const call = await linkToMarker(tab);
  const isNew = await (picture === undefined ? call('markSelection') : call('markPicture', picture));
  return isNew ? { result: { outcome: 'stored', summary: phrase('markStored'), warnings: [] } } : { moved: true };
}

async function savePart(name: string, tab: Tabs.Tab): Promise<Attempt> {
  const [destination, part] = name.split(/-(?=\w+$)/) as [DestinationName | 'save', Part];
  return saveInBackground(await orderUnseen(tab, part, destination === 'save' ? undefined : destination));
}

/** A link is no note: it has no template and leaves no record. */
async function copyLink(tab: Tabs.Tab): Promise<Attempt> {
  // The page may have to do the copying.
  (await linkToPage(tab)).close();
  await backgroundOutlet(tab.id as number, absentUser()).copy(markdownLink(tab.title ?? '', tab.url ?? ''));
  return { result: { outcome: 'copied', summary: phrase('copiedLink'), warnings: [] } };
}

/** A page may copy for a moment after the user has touched it. Beyond that it takes a permission. */
async function askForClipboard(attempt: Attempt): Promise<Attempt> {
  const isRefused = 'fault' in attempt && attempt.fault.code === 'errorClipboard';
  if (!isRefused || (await browser.permissions.contains(CLIPBOARD))) return attempt;
  await openTask({ name: 'clipboard' });
  return { fault: phrase('clipboardReason') };
}
