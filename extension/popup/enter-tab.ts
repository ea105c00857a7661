import browser, { type Tabs } from 'webextension-polyfill';
import { HIGHLIGHT_CSS } from '../messaging/highlight-style.ts';
import { insertHighlightStyle } from '../messaging/insert-style.ts';
import { linkToMarker, linkToPage } from '../messaging/page-link.ts';
import type { PageLink } from '../messaging/page-port.ts';
import { loadSetup } from '../storage/setup.ts';

type EnteredTab = Awaited<ReturnType<typeof loadSetup>> & { tab: Tabs.Tab; page: PageLink };

/** All that must happen before the active tab's page can be read, and no more: the highlight waits for it. */
export async function enterTab(): Promise<EnteredTab> {
  // The marks are for the benchmark.
  performance.mark('start');
  const [tab] = (await browser.tabs.query({ active: true, currentWindow: true })) as [Tabs.Tab];
  const linking = linkToPage(tab);
  insertHighlightStyle(tab.id as number, HIGHLIGHT_CSS);
  const [page, stored] = await Promise.all([linking, loadSetup(tab)]);
  performance.mark('linked');
  if (stored.marks.value.length > 0) await linkToMarker(tab);
  return { ...stored, tab, page };
}
