import browser, { type Tabs } from 'webextension-polyfill';
import { escapeInline, escapeUrl } from '../../src/markdown/escape.ts';
import { publicAddress } from '../../src/shared/address/clean.ts';
import { withoutControls } from '../../src/shared/control-characters.ts';
import { uiMessageOf } from '../i18n/errors.ts';
import { uiMessage } from '../i18n/ui-message.ts';
import type { DestinationName } from '../messaging/destinations.ts';
import { linkToMarker, linkToPage } from '../messaging/page-link.ts';
import type { SaveStatus } from '../messaging/save-result.ts';
import { openTask } from '../messaging/task.ts';
import { requestFromTab } from '../save/capture.ts';
import { backgroundContext } from '../save/contexts.ts';
import { absentUser, CLIPBOARD } from '../save/user.ts';
import { showBadge, showStatus } from './badge.ts';
import { saveInBackground } from './saving.ts';

export type PagePart = 'page' | 'selection';

/** The name of a manifest command or menu item. `save` uses the destination of the popup's main button. */
export type QuickAction =
  `${DestinationName | 'save'}-${PagePart}` | 'copy-link' | `highlight-${'selection' | 'picture'}`;

/** `picture` is the address of the image that the context menu was opened on. */
export async function runQuickAction(name: string, tab: Tabs.Tab, picture = ''): Promise<void> {
  const tabId = tab.id as number;
  await showBadge(tabId, 'busy');
  const status = await start(name, tab, picture).catch((error: unknown) => ({ error: uiMessageOf(error) }));
  await showStatus(tabId, await askForClipboard(status));
}

function start(name: string, tab: Tabs.Tab, picture: string): Promise<SaveStatus> {
  if (name === 'copy-link') return copyLink(tab);
  return name.startsWith('highlight-')
    ? mark(tab, name === 'highlight-picture' ? picture : undefined)
    : savePart(name, tab);
}

async function mark(tab: Tabs.Tab, picture: string | undefined): Promise<SaveStatus> {
  const call = await linkToMarker(tab);
  const isNew = await (picture === undefined ? call('markSelection') : call('markPicture', picture));
  return isNew ? { result: { outcome: 'stored', summary: uiMessage('markStored'), warnings: [] } } : { moved: true };
}

async function savePart(name: string, tab: Tabs.Tab): Promise<SaveStatus> {
  const [destination, part] = name.split(/-(?=\w+$)/) as [DestinationName | 'save', PagePart];
  return saveInBackground(await requestFromTab(tab, part, destination === 'save' ? undefined : destination));
}

/** Copies a Markdown link to the tab. Unlike a note, it uses no template and is not added to the history. */
async function copyLink(tab: Tabs.Tab): Promise<SaveStatus> {
  // The content script is injected first, since it may have to do the copying.
  (await linkToPage(tab)).close();
  await backgroundContext(tab.id as number, absentUser()).copy(markdownLink(tab.title ?? '', tab.url ?? ''));
  return { result: { outcome: 'copied', summary: uiMessage('copiedLink'), warnings: [] } };
}

/** Asks for the clipboard permission after a refused copy. Without it, a page may copy only just after user input. */
async function askForClipboard(status: SaveStatus): Promise<SaveStatus> {
  const isRefused = 'error' in status && status.error.code === 'errorClipboard';
  if (!isRefused || (await browser.permissions.contains(CLIPBOARD))) return status;
  await openTask({ name: 'clipboard' });
  return { error: uiMessage('clipboardReason') };
}

export function markdownLink(title: string, pageUrl: string): string {
  const url = publicAddress(pageUrl);
  return `[${escapeInline(withoutControls(title).replace(/\s+/g, ' ').trim() || url)}](${escapeUrl(url)})`;
}
