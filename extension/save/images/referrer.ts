import browser, { type Permissions, type WebRequest } from 'webextension-polyfill';

/**
 * `fetch` cannot name another site as its referrer. Firefox can set the header with optional permissions.
 * Chromium's way, declarativeNetRequest, has no effect when it is granted as an optional permission.
 */
export const CAN_SET_REFERRER = import.meta.env.MODE === 'firefox';

export function permissionsFor(hosts: string[]): Permissions.Permissions {
  return { origins: patternsOf(hosts), permissions: CAN_SET_REFERRER ? ['webRequest', 'webRequestBlocking'] : [] };
}

/** While `work` runs, this tab's requests to `hosts` carry `referrer`. No other tab is touched. */
export async function withReferrer(referrer: string, hosts: string[], work: () => Promise<void>): Promise<void> {
  function listener({ requestHeaders = [] }: WebRequest.OnBeforeSendHeadersDetailsType): WebRequest.BlockingResponse {
    return { requestHeaders: [...requestHeaders, { name: 'Referer', value: referrer }] };
  }
  const { id: tabId } = await browser.tabs.getCurrent();
  const event = browser.webRequest.onBeforeSendHeaders;
  event.addListener(listener, { urls: patternsOf(hosts), tabId }, ['blocking', 'requestHeaders']);
  // Calls reach the browser in order, so once this one is answered the listener is in place.
  await browser.tabs.getCurrent();
  await work().finally(() => event.removeListener(listener));
}

function patternsOf(hosts: string[]): string[] {
  return hosts.map((host) => `*://${host}/*`);
}
