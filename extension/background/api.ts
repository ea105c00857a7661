import browser, { type Runtime, type Tabs } from 'webextension-polyfill';
import { addressesOf } from '../../src/marks/changes.ts';
import { pause } from '../../src/shared/pause.ts';
import { CodedError } from '../i18n/errors.ts';
import type { ApiForContentScripts, ApiForExtensionPages } from '../messaging/background-api.ts';
import { insertHighlightStyle } from '../messaging/highlight-style.ts';
import { MARK_CSS } from '../messaging/mark-style.ts';
import { emulatedTracksIn, inject } from '../messaging/page-link.ts';
import { answer, type Reply, type Request } from '../messaging/rpc.ts';
import { SCRIPT_NAMES } from '../messaging/scripts.ts';
import { PROMPTS_API } from '../prompts/asking.ts';
import { CLIP_STORE } from '../storage/clips.ts';
import { keepDestination, readyDestinations, removeDestination } from '../storage/destinations.ts';
import { changeMarks, marksNear } from '../storage/marks.ts';
import { settingsRecord } from '../storage/settings.ts';
import { rememberSite, siteOf, undoRemember } from '../storage/sites.ts';
import { SYNC_API } from '../sync/commands.ts';
import { readFrames } from './frames.ts';
import { setMarkSite } from './mark-sites.ts';
import { createMenus } from './menus.ts';
import { startSave } from './saves.ts';

const FOR_EXTENSION_PAGES: ApiForExtensionPages = {
  ...SYNC_API,
  ...CLIP_STORE,
  ...PROMPTS_API,
  readyDestinations,
  // A destination may have become ready through its secret alone, of which storage gives no news.
  keepDestination: (destination) => keepDestination(destination).then(createMenus),
  removeDestination,
  setMarkSite,
  async changeSettings(change: object): Promise<void> {
    await settingsRecord.update((stored) => ({ ...stored, ...change }));
  },
};

/** Answers with only those methods that the sender may call. */
export function answerSender(request: Request, sender: Runtime.MessageSender): Promise<Reply> {
  const { id, url = '', tab, frameId } = sender;
  if (isOwnPage(sender)) return answer(FOR_EXTENSION_PAGES, request);
  if (id === browser.runtime.id && tab && frameId === 0) return answer(forContentScript(tab, url), request);
  return answer({}, request);
}

export function isOwnPage({ id, url = '' }: Runtime.MessageSender = {}): boolean {
  return id === browser.runtime.id && url.startsWith(browser.runtime.getURL(''));
}

/** A page could compromise its content script, so the tab and the site come from the browser, never the request. */
function forContentScript(tab: Tabs.Tab, url: string): ApiForContentScripts {
  const site = siteOf(url);

  function storableSite(): string {
    allowIf(site !== '' && !tab.incognito);
    return site;
  }

  /** Only origins are compared: an app changes its address, and the browser may still report the first one. */
  function ownAddress(address: string): string {
    const originOf = (each: string): string => `${new URL(each).protocol}//${new URL(each).host}`;
    allowIf(originOf(address) === originOf(url));
    return address;
  }

  return {
    save: (target, capture) => {
      allowIf(siteOf(capture.pageUrl) === site);
      const tabId = tab.id as number;
      // Only a manual's notes have a path of their own, and a page must not choose one.
      const own = { ...capture, isPrivate: tab.incognito, tabId, path: undefined };
      return startSave({ target, tabIds: [tabId], capture: own }, false);
    },
    rememberSite: (added, withdrawn) => rememberSite(storableSite(), added, withdrawn),
    undoRemember: (change) => undoRemember(storableSite(), change),
    readMarks: async (address) => {
      const { value: marks, error } = await marksNear(ownAddress(address));
      return { marks, error, isPrivate: tab.incognito };
    },
    changeMarks: (changes) => {
      if (tab.incognito) throw new CodedError('marksPrivate');
      addressesOf(changes).forEach(ownAddress);
      return changeMarks(changes);
    },
    readFrames: (places, images) => readFrames(tab.id as number, places, images),
    styleMarks: () => insertHighlightStyle(tab.id as number, MARK_CSS),
    async inject(script) {
      if (!SCRIPT_NAMES.includes(script)) throw new CodedError('errorNotAllowed');
      await inject(tab.id as number, script);
    },
    emulatedTracks: () => emulatedTracksIn(tab.id as number),
    pause,
  };
}

function allowIf(isAllowed: boolean): void {
  if (!isAllowed) throw new CodedError('errorNotAllowed');
}
