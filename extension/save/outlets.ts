import browser from 'webextension-polyfill';
import { CodedError } from '../i18n/errors.ts';
import { callBackground } from '../messaging/background-api.ts';
import type { PageLink } from '../messaging/page-link.ts';
import type { ClipboardOutlet, Outlet, PopupOutlet, TaskOutlet } from './destination.ts';
import { downloadFile } from './download-file.ts';
import type { User } from './progress.ts';
import { recordSave } from './record-save.ts';

/** The background has no document of its own, so it copies and downloads through the page. */
export function backgroundOutlet(page: PageLink): ClipboardOutlet {
  return {
    async copy(text: string): Promise<void> {
      if (!(await page.call('copy', text))) throw new CodedError('errorClipboard');
    },
    download: (fileName, text) => page.call('download', fileName, text),
    record: recordSave,
  };
}

const EXTENSION_PAGE: Outlet = {
  download: async (fileName, text) => downloadFile(fileName, text),
  // The background finishes this even if the page closes.
  record: (page) => callBackground('recordSave', page),
};

export function popupOutlet(tabId: number, toPlainText: (note: string) => string): PopupOutlet {
  return {
    ...EXTENSION_PAGE,
    copy: (text) => navigator.clipboard.writeText(text).catch(() => Promise.reject(new CodedError('errorClipboard'))),
    async openApp(url: string): Promise<void> {
      await browser.tabs.update(tabId, { url });
    },
    toPlainText,
  };
}

export function taskOutlet(user: User): TaskOutlet {
  return { ...EXTENSION_PAGE, user };
}
