import type { Tabs } from 'webextension-polyfill';
import { CodedError } from '../i18n/errors.ts';
import type { Capture } from '../messaging/page-api.ts';
import { linkToPage, type PageLink } from '../messaging/page-link.ts';
import { loadSetup } from '../storage/setup.ts';

/** Links to a tab for the length of one job. */
export async function withPage<T>(tab: Tabs.Tab, job: (page: PageLink) => Promise<T>): Promise<T> {
  const page = await linkToPage(tab);
  try {
    return await job(page);
  } finally {
    page.close();
  }
}

/** The clip that the popup would show, corrections and edits included, with no highlight. */
export async function captureUnseen(page: PageLink, tab: Tabs.Tab, selectionOnly = false): Promise<Capture> {
  const { setup } = await loadSetup(tab);
  const { view } = await page.call('open', setup, { highlight: false, selectionOnly });
  if (selectionOnly && !view.hasSelection) throw new CodedError('errorNoSelection');
  return page.call('capture');
}
