import type { Tabs } from 'webextension-polyfill';
import { CodedError } from '../i18n/errors.ts';
import type { Capture } from '../messaging/page-api.ts';
import type { PageLink } from '../messaging/page-link.ts';
import { loadSetup } from '../storage/setup.ts';

/** What the popup would save, corrections and edits included, with no highlight. */
export async function captureUnseen(page: PageLink, tab: Tabs.Tab, selectionOnly = false): Promise<Capture> {
  const { setup } = await loadSetup(tab);
  const { view } = await page.call('open', setup, { highlight: false, selectionOnly });
  if (selectionOnly && !view.hasSelection) throw new CodedError('errorNoSelection');
  return page.call('capture');
}
