import browser, { type Tabs } from 'webextension-polyfill';
import { CodedError } from '../i18n/errors.ts';
import { callBackground } from '../messaging/background-api.ts';
import type { PageLink } from '../messaging/page-link.ts';
import type { ClipboardOutlet, Outlet, PopupOutlet, TaskOutlet } from './destination.ts';
import { callOwnDocument } from './own-document.ts';
import type { User } from './progress.ts';
import { recordSave } from './record-save.ts';

export function backgroundOutlet(page: PageLink): ClipboardOutlet {
  return {
    async copy(text: string): Promise<void> {
      // Without the clipboard permission Pith's own document may be refused. A page that the user has just touched is not.
      const isCopied = (await callOwnDocument('copy', text)) || (await page.call('copy', text));
      if (!isCopied) throw new CodedError('errorClipboard');
    },
    download: (fileName, text) => callOwnDocument('download', fileName, text),
    record: recordSave,
  };
}

/** The background finishes these even if the page closes. */
const EXTENSION_PAGE: Outlet = {
  download: (fileName, text) => callBackground('downloadNote', fileName, text),
  record: (page) => callBackground('recordSave', page),
};

export function popupOutlet(tab: Tabs.Tab, toPlainText: (note: string) => string): PopupOutlet {
  return {
    ...EXTENSION_PAGE,
    copy: (text) => navigator.clipboard.writeText(text).catch(() => Promise.reject(new CodedError('errorClipboard'))),
    openApp: (url) => openApp(url, tab),
    toPlainText,
  };
}

/** Never in the page's own tab, where a missing app would put an error page in the article's place. */
async function openApp(url: string, { id, windowId, index }: Tabs.Tab): Promise<void> {
  // Chromium asks its question in a new tab, and then closes that. Firefox would leave the tab, but asks for a frame too.
  if (import.meta.env.MODE === 'firefox')
    document.body.append(Object.assign(document.createElement('iframe'), { hidden: true, src: url }));
  else await browser.tabs.create({ url, windowId, index: index + 1, openerTabId: id });
}

export function taskOutlet(user: User): TaskOutlet {
  return { ...EXTENSION_PAGE, user };
}
