import browser, { type Tabs } from 'webextension-polyfill';
import { pause } from '../../src/shared/pause.ts';
import { type MessageKey, type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import { findTab, tabOrThrow } from '../save/tabs.ts';

/** A loading tab is looked at again after each of these waits, and is then read as it is. */
const LOADING_WAITS_MS = [50, 100, 150, 300, 400];

/** The refusals that a browser gives for any tab whose address it hides, whatever that tab shows. */
const GUESSES: MessageKey[] =
  import.meta.env.MODE === 'firefox' ? ['errorBrowserPage'] : ['errorBlank', 'errorBlankOrFile'];

/** Returns a tab. While it loads, its address may still be that of the page before, so the caller `mayWait`. */
export async function loadedTab(tabId: number, mayWait: boolean): Promise<Tabs.Tab> {
  let tab = await tabOrThrow(tabId);
  for (const wait of mayWait ? LOADING_WAITS_MS : []) {
    if (tab.status !== 'loading') break;
    await pause(wait);
    tab = await tabOrThrow(tabId);
  }
  return tab;
}

/** The popup's reasons assume that the toolbar button has granted the tab, which in the panel it may not have. */
export async function reasonInPanel(refusal: UiMessage, tabId: number, wasPressed: boolean): Promise<UiMessage> {
  const [tab, ownPages] = await Promise.all([findTab(tabId), browser.runtime.getContexts({ tabIds: [tabId] })]);
  if (ownPages.length > 0) return uiMessage('errorOwnPage');
  return !wasPressed && !tab?.url && GUESSES.includes(refusal.code) ? uiMessage('pressButton') : refusal;
}
