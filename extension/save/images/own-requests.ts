// Uses `webRequest` for two things that `fetch` cannot do: set another site's referrer, and see a redirect's target.
import browser, { type Events, type Permissions, type WebRequest } from 'webextension-polyfill';
import { hostPattern } from '../../storage/marks.ts';

/** Firefox can do both with optional permissions. In Chromium they have no effect when they are optional. */
export const CAN_WATCH_REQUESTS = import.meta.env.MODE === 'firefox';

export function permissionsFor(hosts: string[]): Permissions.Permissions {
  const origins = hosts.map(hostPattern);
  return { origins, permissions: CAN_WATCH_REQUESTS ? ['webRequest', 'webRequestBlocking'] : [] };
}

/** While `work` runs, Pith's requests to `hosts` carry `referrer`. */
export function withReferrer(referrer: string, hosts: string[], work: () => Promise<void>): Promise<void> {
  function listener({ requestHeaders = [] }: WebRequest.OnBeforeSendHeadersDetailsType): WebRequest.BlockingResponse {
    return { requestHeaders: [...requestHeaders, { name: 'Referer', value: referrer }] };
  }
  return listening(browser.webRequest.onBeforeSendHeaders, listener, ['blocking', 'requestHeaders'], hosts, work);
}

/** Returns the hosts that Pith's requests to `hosts` are redirected to while `work` runs. */
export async function redirectHosts(hosts: string[], work: () => Promise<void>): Promise<string[]> {
  const behind: string[] = [];
  function listener({ url, statusCode, responseHeaders = [] }: WebRequest.OnHeadersReceivedDetailsType): object {
    const target = responseHeaders.find(({ name }) => name.toLowerCase() === 'location')?.value;
    if (statusCode >= 300 && target && URL.canParse(target, url)) behind.push(new URL(target, url).hostname);
    return {};
  }
  await listening(browser.webRequest.onHeadersReceived, listener, ['blocking', 'responseHeaders'], hosts, work);
  return behind.filter(Boolean);
}

/** Listens to Pith's own requests while `work` runs. Requests of web pages are left alone. */
async function listening<Details extends { originUrl?: string }>(
  event: Events.Event<(details: Details) => unknown>,
  handle: (details: Details) => object,
  needs: string[],
  hosts: string[],
  work: () => Promise<void>,
): Promise<void> {
  const listener = (details: Details): object =>
    details.originUrl?.startsWith(location.origin) ? handle(details) : {};
  event.addListener(listener, { urls: hosts.map(hostPattern), tabId: browser.tabs.TAB_ID_NONE }, needs);
  // Calls reach the browser in order, so once this one is answered the listener is in place.
  await browser.runtime.getPlatformInfo();
  await work().finally(() => event.removeListener(listener));
}
