import browser, { type Tabs } from 'webextension-polyfill';
import { CodedError } from '../i18n/errors.ts';

/** Resolves to undefined if the tab has been closed. */
export function findTab(id: number): Promise<Tabs.Tab | undefined> {
  return browser.tabs.get(id).catch(() => undefined);
}

export async function tabOrThrow(id: number): Promise<Tabs.Tab> {
  const tab = await findTab(id);
  if (!tab) throw new CodedError('errorPageGone');
  return tab;
}
