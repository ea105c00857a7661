import browser from 'webextension-polyfill';
import { uiMessage } from '../i18n/ui-message.ts';
import type { PageApi } from './page-api.ts';
import { type Link, linkOver } from './port.ts';

/** An open connection to a tab's content script. */
export type PageLink = Link<PageApi>;

/** Connects to a tab's content script. If none is listening, every call fails. */
export function openPort(tabId: number, frameId = 0): PageLink {
  return linkOver<PageApi>(browser.tabs.connect(tabId, { frameId }), uiMessage('errorPageGone'));
}
