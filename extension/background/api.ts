import browser, { type Runtime, type Tabs } from 'webextension-polyfill';
import { CodedError } from '../i18n/errors.ts';
import type { ApiForContentScripts, ApiForExtensionPages } from '../messaging/background-api.ts';
import { connectToPage, withLink } from '../messaging/page-link.ts';
import { answer, type Reply, type Request } from '../messaging/rpc.ts';
import { MAIN_DESTINATIONS } from '../save/main-destinations.ts';
import { backgroundOutlet } from '../save/outlets.ts';
import { callOwnDocument } from '../save/own-document.ts';
import { recordSave } from '../save/record-save.ts';
import { save } from '../save/save.ts';
import { settingsRecord } from '../storage/settings.ts';
import { rememberSite, siteOf, undoRemember } from '../storage/sites.ts';

const FOR_EXTENSION_PAGES: ApiForExtensionPages = {
  recordSave,
  downloadNote: (fileName, text) => callOwnDocument('download', fileName, text),
  async changeSettings(change: object): Promise<void> {
    await settingsRecord.update((stored) => ({ ...stored, ...change }));
  },
};

/** Answers with only those methods that the sender may call. */
export function answerSender(request: Request, { id, url = '', tab, frameId }: Runtime.MessageSender): Promise<Reply> {
  if (id === browser.runtime.id) {
    if (url.startsWith(browser.runtime.getURL(''))) return answer(FOR_EXTENSION_PAGES, request);
    if (tab && frameId === 0) return answer(forContentScript(tab, siteOf(url)), request);
  }
  return answer({}, request);
}

/** A content script shares its process with the page, so the browser's word on its tab and site outranks its own. */
function forContentScript(tab: Tabs.Tab, site: string): ApiForContentScripts {
  function storableSite(): string {
    allowIf(site !== '' && !tab.incognito);
    return site;
  }

  return {
    save: (destination, capture) => {
      allowIf(Object.hasOwn(MAIN_DESTINATIONS, destination) && siteOf(capture.pageUrl) === site);
      return withLink(connectToPage(tab.id as number), (page) =>
        save(MAIN_DESTINATIONS[destination], backgroundOutlet(page), { ...capture, isPrivate: tab.incognito }),
      );
    },
    rememberSite: (added, withdrawn) => rememberSite(storableSite(), added, withdrawn),
    undoRemember: (change) => undoRemember(storableSite(), change),
  };
}

function allowIf(isAllowed: boolean): void {
  if (!isAllowed) throw new CodedError('errorNotAllowed');
}
