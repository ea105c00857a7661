import browser, { type Tabs } from 'webextension-polyfill';
import { escapeInline, escapeUrl } from '../../src/markdown/escape.ts';
import { publicAddress } from '../../src/shared/address/clean.ts';
import { withoutControls } from '../../src/shared/control-characters.ts';
import { CodedError, uiMessageOf } from '../i18n/errors.ts';
import { uiMessage } from '../i18n/ui-message.ts';
import type { OpenOptions } from '../messaging/page-api.ts';
import { linkToMarker, linkToPage, withLink } from '../messaging/page-link.ts';
import { openReader, READER_PATH, type ReaderCommand } from '../messaging/reader.ts';
import type { SaveStatus } from '../messaging/save-result.ts';
import { openTask } from '../messaging/task.ts';
import { showBadge, showStatus } from '../save/badge.ts';
import { callOwnDocument } from '../save/own-document.ts';
import { CLIPBOARD } from '../save/permissions.ts';
import { startSave } from './saves.ts';

/**
 * `name` is that of a manifest command or a menu item. A save is `TARGET-page` or `TARGET-selection`, where the target
 * `save` is that of the popup's main button. `picture` is the address of the image that the menu was opened on.
 */
export async function runQuickAction(name: string, tab: Tabs.Tab, picture = ''): Promise<void> {
  const tabId = tab.id as number;
  if (await isReader(tabId)) return browser.tabs.sendMessage(tabId, { name, picture } satisfies ReaderCommand);
  if (name === 'read-page') return openReader(tab);
  const other = {
    'copy-link': () => copyLink(tab),
    'highlight-selection': () => mark(tab, undefined),
    'highlight-picture': () => mark(tab, picture),
  }[name];
  await askForClipboard(tabId, await (other ? withBadge(tabId, other) : savePart(name, tabId)));
}

async function isReader(tabId: number): Promise<boolean> {
  const contexts = await browser.runtime.getContexts({ tabIds: [tabId] });
  return contexts.some(({ documentUrl }) => documentUrl?.startsWith(browser.runtime.getURL(READER_PATH)));
}

async function withBadge(tabId: number, work: () => Promise<SaveStatus>): Promise<SaveStatus> {
  await showBadge(tabId, 'busy');
  const status = await work().catch((error: unknown) => ({ error: uiMessageOf(error) }));
  await showStatus(tabId, status);
  return status;
}

async function mark(tab: Tabs.Tab, picture: string | undefined): Promise<SaveStatus> {
  const call = await linkToMarker(tab);
  const isNew = await (picture === undefined ? call('markSelection') : call('markPicture', picture));
  return isNew ? { result: { outcome: 'stored', summary: uiMessage('markStored'), warnings: [] } } : { moved: true };
}

function savePart(name: string, tabId: number): Promise<SaveStatus> {
  const [target, part] = name.split(/-(?=\w+$)/) as [string, OpenOptions['part']];
  return startSave({ target: target === 'save' ? undefined : target, tabIds: [tabId], part }, true);
}

/** Copies a Markdown link to the tab. Unlike a note, it uses no template and is not added to the history. */
async function copyLink(tab: Tabs.Tab): Promise<SaveStatus> {
  const link = markdownLink(tab.title ?? '', tab.url ?? '');
  // Without the clipboard permission, Pith's own document may be refused, unlike a page with recent user input.
  const isCopied = await withLink(
    await linkToPage(tab),
    async (page) => (await callOwnDocument('copy', link)) || page.call('copy', link),
  );
  if (!isCopied) throw new CodedError('errorClipboard');
  return { result: { outcome: 'copied', summary: uiMessage('copiedLink'), warnings: [] } };
}

/** Asks for the clipboard permission after a refused copy. Without it, a page may copy only just after user input. */
async function askForClipboard(tabId: number, status: SaveStatus): Promise<void> {
  const isRefused = 'error' in status && status.error.code === 'errorClipboard';
  if (!isRefused || (await browser.permissions.contains(CLIPBOARD))) return;
  await openTask({ name: 'clipboard' });
  await showStatus(tabId, { error: uiMessage('clipboardReason') });
}

export function markdownLink(title: string, pageUrl: string): string {
  const url = publicAddress(pageUrl);
  return `[${escapeInline(withoutControls(title).replace(/\s+/g, ' ').trim() || url)}](${escapeUrl(url)})`;
}
