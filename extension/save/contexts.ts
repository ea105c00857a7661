import browser from 'webextension-polyfill';
import { CodedError } from '../i18n/errors.ts';
import { uiMessage } from '../i18n/ui-message.ts';
import { callBackground } from '../messaging/background-api.ts';
import { returnToPage, withLink } from '../messaging/page-link.ts';
import type { SaveContext } from './destination.ts';
import { callOwnDocument, DOCUMENT_API } from './own-document.ts';
import { recordSave } from './record-save.ts';
import { CLIPBOARD, type User } from './user.ts';

const IS_FIREFOX = import.meta.env.MODE === 'firefox';

/** `tabId` names the page that may help with copying. It is undefined for a note that the page must not see. */
export function backgroundContext(tabId: number | undefined, user: User): SaveContext {
  return {
    user,
    async copy(text: string): Promise<void> {
      // Without the clipboard permission, Pith's own document may be refused, unlike a page with recent user input.
      if (await callOwnDocument('copy', text)) return;
      const isCopied =
        tabId === undefined
          ? (await user.ask(CLIPBOARD, uiMessage('clipboardReason'))) && (await callOwnDocument('copy', text))
          : await withLink(returnToPage(tabId), (page) => page.call('copy', text));
      if (!isCopied) throw new CodedError('errorClipboard');
    },
    download: (fileName, text) => callOwnDocument('download', fileName, text),
    openApp: IS_FIREFOX ? undefined : openApp,
    toPlainText: (note) => callOwnDocument('toPlainText', note),
    record: recordSave,
  };
}

/** The context of the popup and task tabs. Downloads and records go to the background, in case the page closes. */
export function pageContext(user: User): SaveContext {
  const write = (text: string): Promise<boolean> =>
    navigator.clipboard.writeText(text).then(
      () => true,
      () => DOCUMENT_API.copy(text),
    );
  return {
    user,
    async copy(text: string): Promise<void> {
      // A long save outlasts the click that allowed copying, so the permission may be needed.
      const isCopied =
        (await write(text)) || ((await user.ask(CLIPBOARD, uiMessage('clipboardReason'))) && (await write(text)));
      if (!isCopied) throw new CodedError('errorClipboard');
    },
    download: (fileName, text) => callBackground('downloadNote', fileName, text),
    openApp,
    toPlainText: DOCUMENT_API.toPlainText,
    record: (page) => callBackground('recordSave', page),
  };
}

/** Opens an app's URL outside the article's tab, where a missing app would replace the article with an error page. */
async function openApp(url: string): Promise<void> {
  // Chromium prompts in a new tab and then closes it. Firefox would leave that tab open, so it gets an iframe.
  if (IS_FIREFOX) document.body.append(Object.assign(document.createElement('iframe'), { hidden: true, src: url }));
  else {
    const [opener] = await browser.tabs.query({ active: true, lastFocusedWindow: true });
    const besideOpener = opener && { windowId: opener.windowId, index: opener.index + 1, openerTabId: opener.id };
    await browser.tabs.create({ url, ...besideOpener });
  }
}
