import browser, { type Tabs } from 'webextension-polyfill';
import { CodedError, faultOf } from '../i18n/errors.ts';
import { phrase } from '../i18n/phrase.ts';
import { describeError } from '../i18n/translate.ts';
import type { MainDestination } from '../messaging/background-api.ts';
import type { OpenOptions } from '../messaging/page-api.ts';
import { linkToPage, type PageLink, withLink } from '../messaging/page-link.ts';
import type { SaveResult } from '../messaging/save-result.ts';
import { openTask } from '../messaging/task.ts';
import { captureUnseen } from '../save/capture.ts';
import { MAIN_DESTINATIONS } from '../save/main-destinations.ts';
import { backgroundOutlet } from '../save/outlets.ts';
import { CLIPBOARD } from '../save/permissions.ts';
import { inOneLine } from '../save/report.ts';
import { save } from '../save/save.ts';
import { showBadge } from './badge.ts';
import { markdownLink } from './markdown-link.ts';

type Action = (page: PageLink, tab: Tabs.Tab) => Promise<SaveResult>;

const ACTIONS = {
  'copy-page': saveTo('copy', 'page'),
  'download-page': saveTo('download', 'page'),
  'copy-selection': saveTo('copy', 'selection'),
  'download-selection': saveTo('download', 'selection'),
  'copy-link': copyLink,
} satisfies Record<string, Action>;

/** The names of the manifest's commands and of the menu items. */
export type QuickAction = keyof typeof ACTIONS;

export async function runQuickAction(name: string, tab: Tabs.Tab): Promise<void> {
  const tabId = tab.id as number;
  await showBadge(tabId, 'busy');
  try {
    const action = ACTIONS[name as QuickAction];
    const result = await withLink(await linkToPage(tab), (page) => action(page, tab)).catch(askForClipboard);
    const state = result.outcome === 'handed-over' ? result.outcome : 'done';
    await showBadge(tabId, result.warnings.length > 0 ? 'failed' : state, inOneLine(result));
  } catch (error) {
    await showBadge(tabId, 'failed', describeError(error));
  }
}

function saveTo(destination: MainDestination, part: OpenOptions['part']): Action {
  return async (page, tab) =>
    save(MAIN_DESTINATIONS[destination], backgroundOutlet(page), await captureUnseen(page, tab, { part }));
}

/** A link is no note: it has no template and leaves no record. */
async function copyLink(page: PageLink, { title = '', url = '' }: Tabs.Tab): Promise<SaveResult> {
  await backgroundOutlet(page).copy(markdownLink(title, url));
  return { outcome: 'copied', summary: phrase('copiedLink'), warnings: [] };
}

/** A page may copy for a moment after the user has touched it. Beyond that it takes a permission. */
async function askForClipboard(error: unknown): Promise<never> {
  if (faultOf(error).code !== 'errorClipboard' || (await browser.permissions.contains(CLIPBOARD))) throw error;
  await openTask({ name: 'clipboard' });
  throw new CodedError('clipboardReason');
}
