import type { Tabs } from 'webextension-polyfill';
import type { Capture, OpenOptions } from '../messaging/page-api.ts';
import type { PageLink } from '../messaging/page-link.ts';
import { loadSetup } from '../storage/setup.ts';

/** What the popup would save, corrections and edits included, with no highlight. */
export async function captureUnseen(
  page: PageLink,
  tab: Tabs.Tab,
  { part, inPageImages = false }: Pick<OpenOptions, 'part'> & { inPageImages?: boolean },
): Promise<Capture> {
  const { setup } = await loadSetup(tab);
  await page.call('open', setup, { isShown: false, part });
  return page.call('capture', inPageImages);
}
