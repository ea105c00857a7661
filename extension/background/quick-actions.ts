import browser, { type Tabs } from 'webextension-polyfill';
import { CodedError } from '../i18n/errors.ts';
import { describeError, inWords, t } from '../i18n/translate.ts';
import type { PageLink } from '../messaging/page-link.ts';
import { openTask } from '../messaging/task.ts';
import { captureUnseen, withPage } from '../save/capture.ts';
import { composeNote } from '../save/compose.ts';
import { CLIPBOARD } from '../save/permissions.ts';
import { showBadge } from './badge.ts';
import { markdownLink } from './markdown-link.ts';
import { recordSave } from './record-save.ts';

/** What was done, and what went wrong on the way without costing the clip. */
interface Outcome {
  message: string;
  warning?: string;
}

const ACTIONS = {
  'copy-page': (page, tab) => save(page, tab, 'copy', false),
  'download-page': (page, tab) => save(page, tab, 'download', false),
  'copy-selection': (page, tab) => save(page, tab, 'copy', true),
  'download-selection': (page, tab) => save(page, tab, 'download', true),
  'copy-link': async (page, { title = '', url = '' }) => {
    await copy(page, markdownLink(title, url));
    return { message: t('copiedLink') };
  },
} satisfies Record<string, (page: PageLink, tab: Tabs.Tab) => Promise<Outcome>>;

/** The names of the manifest's commands and of the menu items. */
export type QuickAction = keyof typeof ACTIONS;

export async function runQuickAction(name: string, tab: Tabs.Tab): Promise<void> {
  const tabId = tab.id as number;
  await showBadge(tabId, 'busy');
  try {
    const { message, warning }: Outcome = await withPage(tab, (page) => ACTIONS[name as QuickAction](page, tab));
    await showBadge(tabId, warning ? 'failed' : 'done', warning ? `${message} ${warning}` : message);
  } catch (error) {
    await showBadge(tabId, 'failed', describeError(error));
  }
}

async function save(page: PageLink, tab: Tabs.Tab, how: 'copy' | 'download', selectionOnly: boolean): Promise<Outcome> {
  const capture = await captureUnseen(page, tab, selectionOnly);
  // An earlier edit of the page's note must not stand in for what is selected now.
  const draft = selectionOnly ? { ...capture.draft, note: undefined } : capture.draft;
  const { note, fileName, warnings } = await composeNote({ ...capture, draft });
  await (how === 'copy' ? copy(page, note) : page.call('download', fileName, note));
  const storageWarnings = await recordSave(capture, tab.incognito);
  return {
    message: how === 'copy' ? t('copiedNote') : t('savedFile', fileName),
    warning: [...warnings, ...storageWarnings].map(inWords).join(' '),
  };
}

/** A page may copy for a moment after the user has touched it. Beyond that it takes a permission. */
async function copy(page: PageLink, text: string): Promise<void> {
  if (await page.call('copy', text)) return;
  if (await browser.permissions.contains(CLIPBOARD)) throw new CodedError('errorClipboard');
  await openTask({ name: 'clipboard' });
  throw new CodedError('clipboardReason');
}
