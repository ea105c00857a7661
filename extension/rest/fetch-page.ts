import sniffEncoding from 'html-encoding-sniffer';
import { orBusy } from '../../src/assemble/requests.ts';
import type { LoadedPage } from '../../src/contents/contents.ts';
import { CodedError } from '../i18n/errors.ts';

export const PAGE_SECONDS = 30;
const MAX_PAGE_MB = 20;

/** Fetches and parses a page of this origin. Resolves to undefined if no request gets through. */
export async function fetchPage(url: string, stop: AbortSignal): Promise<LoadedPage | undefined> {
  const timeout = AbortSignal.timeout(PAGE_SECONDS * 1000);
  const init: RequestInit = {
    mode: 'same-origin',
    headers: { accept: 'text/html,application/xhtml+xml,*/*;q=0.5' },
    signal: AbortSignal.any([stop, timeout]),
  };
  try {
    const response = await request(url, init);
    return response && (await pageOf(response, url));
  } catch (error) {
    throw timeout.aborted ? new CodedError('pageTooSlow', PAGE_SECONDS) : error;
  }
}

/** The browser gives one error for a request that is barred, and for a redirect to another origin. */
async function request(url: string, init: RequestInit): Promise<Response | undefined> {
  // Firefox's `fetch` returns a promise of the page's, through which an error of Pith's cannot pass.
  const first = await fetch(url, { ...init, redirect: 'manual' }).catch(() => undefined);
  init.signal?.throwIfAborted();
  if (first?.type !== 'opaqueredirect') return first;
  const followed = await fetch(url, init).catch(() => undefined);
  if (!followed) throw new CodedError('pageElsewhere');
  return followed;
}

async function pageOf(response: Response, asked: string): Promise<LoadedPage> {
  const { ok, status, headers } = response;
  const type = headers.get('content-type') ?? 'text/html';
  if (!ok) throw orBusy(new CodedError('pageRefused', String(status)), status, headers.get('retry-after'));
  const isTooLarge = Number(headers.get('content-length')) > MAX_PAGE_MB * 2 ** 20;
  if (!/html/i.test(type) || isTooLarge) {
    void response.body?.cancel();
    throw isTooLarge ? new CodedError('pageTooLarge', MAX_PAGE_MB) : new CodedError('pageNotHtml');
  }
  const body = await response.arrayBuffer().catch(() => undefined);
  if (!body) throw new CodedError('pageUnreachable');
  const encoding = sniffEncoding(new Uint8Array(body), {
    transportLayerEncodingLabel: /charset="?([\w.:-]+)/i.exec(type)?.[1],
    defaultEncoding: document.characterSet,
  });
  const html = new TextDecoder(encoding).decode(body);
  // A response's address has no fragment, which an app's route is in.
  return { document: new DOMParser().parseFromString(html, 'text/html'), url: response.url + new URL(asked).hash };
}
