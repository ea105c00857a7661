import { STATUS_CODES } from 'node:http';
import { unescape as percentDecode } from 'node:querystring';
import { CookieJar } from 'tough-cookie';
import { type Dispatcher, request } from 'undici';
import { parseDocument } from '../../node/parse.ts';
import { checkInputSize, decompress, toText } from '../../node/saved/decode.ts';
import { withoutLogin } from '../../shared/address/clean.ts';
import { webUrl } from '../../shared/address/resolve.ts';
import { ClipError } from '../../shared/error.ts';
import { type Page, readStream } from '../page.ts';
import { describeError } from '../terminal.ts';
import { codingsIn, readContentType } from './content.ts';
import { isPrivateHost, PrivateAddressError } from './private.ts';
import { proxyHint, sharedDispatcher } from './proxy.ts';

const TIMEOUT_MS = 20_000;
const MAX_REDIRECTS = 20;
const REDIRECTS = [301, 302, 303, 307, 308];
const PARTIAL_CONTENT = 206;
const REFRESH = /^\s*([\d.]+)\s*[;,\s]\s*(?:url\s*=\s*)?(["']?)(.+?)\2?\s*$/is;
/** A page that waits longer before it refreshes is meant to be read, so it is not followed. */
const MAX_REFRESH_SECONDS = 10;
const HEADERS = {
  accept: 'text/html,application/xhtml+xml,*/*;q=0.5',
  'accept-encoding': 'gzip, br',
  'user-agent': 'Mozilla/5.0 (compatible; Pith)',
};

type HttpResponse = Dispatcher.ResponseData;

export interface DownloadOptions {
  timeoutMs?: number;
  /** Without a visit, cookies last only for this one download. */
  visit?: Visit;
  /** Throws if an address must not be requested. It is given each redirect too. */
  check?(url: string): void;
  /** These headers replace or add to those of a request for a page. */
  headers?: Record<string, string>;
  /** Says whether an address must lead to the public internet. It is given each redirect too. */
  mustBePublic?(url: URL): boolean;
}

export class StatusError extends Error {
  readonly status: number;
  readonly retryAfter: string | undefined;

  constructor(status: number, retryAfter: string | undefined) {
    super(`The server answered HTTP ${`${status} ${STATUS_CODES[status] ?? ''}`.trim()}.`);
    this.status = status;
    this.retryAfter = retryAfter;
  }
}

/** Fetches a page, and follows redirects as a browser does. */
export async function download(address: string, options: DownloadOptions = {}): Promise<Page> {
  const { timeoutMs = TIMEOUT_MS, visit = new Visit(), check } = options;
  if (!URL.canParse(address)) throw new Error('The URL is not valid.');
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    let result: Page | URL = new URL(address);
    for (let redirects = 0; redirects <= MAX_REDIRECTS && result instanceof URL; redirects++) {
      check?.(result.href);
      result = await visit.open(result, signal, options);
    }
    if (result instanceof URL) throw new Error(`The page redirects more than ${MAX_REDIRECTS} times.`);
    return result;
  } catch (error) {
    throw signal.aborted ? new Error(`The request timed out after ${timeoutMs / 1000} seconds.`) : error;
  }
}

/** The cookies and logins that a series of requests shares. */
export class Visit {
  readonly #cookies = new CookieJar(undefined, { looseMode: true });
  /** Logins are kept by origin, so that no other site receives one. */
  readonly #logins = new Map<string, string>();
  readonly #refreshed = new Set<string>();

  /** Returns the page, or the address that it redirects to. */
  async open(url: URL, signal: AbortSignal, options: DownloadOptions): Promise<Page | URL> {
    const response = await this.#request(url, signal, options);
    try {
      const { statusCode: status } = response;
      const location = headerOf(response, 'location');
      if (REDIRECTS.includes(status) && location) return redirectTarget(location, url);
      if (status >= 300 || status === PARTIAL_CONTENT) throw new StatusError(status, headerOf(response, 'retry-after'));
      const page = await readResponse(response, url);
      const target = page.otherType ? undefined : refreshTarget(page, url, headerOf(response, 'refresh'));
      if (!target) return page;
      // A page may reload itself once, to see its cookie come back. If it reloads again, it is the page to clip.
      const repeats = this.#refreshed.has(url.href) && target.href === url.href;
      this.#refreshed.add(url.href);
      return repeats ? page : target;
    } finally {
      // An unread body would hold its connection, and the process, open.
      response.body.on('error', () => undefined).destroy();
    }
  }

  async #request(url: URL, signal: AbortSignal, options: DownloadOptions): Promise<HttpResponse> {
    const isPublicOnly = options.mustBePublic?.(url) ?? false;
    if (isPublicOnly && isPrivateHost(url.hostname)) throw new PrivateAddressError();
    const { origin, username, password } = url;
    if (username || password) this.#logins.set(origin, percentDecode(`${username}:${password}`));
    const address = withoutLogin(url.href);
    const login = this.#logins.get(origin);
    const headers = {
      ...HEADERS,
      ...options.headers,
      cookie: this.#cookies.getCookieStringSync(address) || undefined,
      authorization: login && `Basic ${Buffer.from(login).toString('base64')}`,
    };
    const response = await request(address, { headers, signal, dispatcher: sharedDispatcher(isPublicOnly) }).catch(
      (error: unknown) => {
        throw error instanceof PrivateAddressError ? error : new Error(describeError(error) + proxyHint());
      },
    );
    for (const cookie of [response.headers['set-cookie'] ?? []].flat())
      this.#cookies.setCookieSync(cookie, address, { ignoreError: true });
    return response;
  }
}

function headerOf({ headers }: HttpResponse, name: string): string | undefined {
  return [headers[name]].flat().at(-1);
}

function redirectTarget(location: string, from: URL): URL {
  // Headers are decoded as one character per byte, but servers write UTF-8 into `Location`.
  const address = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  const target = webUrl(address, from);
  if (target) return target;
  throw new Error('The page redirects to an address that is not on the web.');
}

async function readResponse(response: HttpResponse, url: URL): Promise<Page> {
  checkInputSize(Number(headerOf(response, 'content-length')));
  const sent = await readStream(response.body).catch((error: unknown) => {
    throw error instanceof ClipError ? error : new Error('The answer was cut off.');
  });
  const codings = codingsIn([response.headers['content-encoding'] ?? []].flat().join());
  return {
    bytes: sent.length > 0 ? codings.reduceRight(decompress, sent) : sent,
    url: withoutLogin(url.href).replace(/#.*/, ''),
    ...readContentType(headerOf(response, 'content-type') ?? ''),
  };
}

/** Returns the address that a `Refresh` header or a `meta` element redirects to, if any. */
function refreshTarget({ bytes, encoding }: Page, url: URL, header: string | undefined): URL | undefined {
  const [, seconds, , address] = REFRESH.exec(header ?? declaredRefresh(toText(bytes, encoding))) ?? [];
  if (!address || Number(seconds) > MAX_REFRESH_SECONDS) return undefined;
  return webUrl(address, url);
}

function declaredRefresh(html: string): string {
  if (!/http-equiv\s*=\s*["']?refresh/i.test(html)) return '';
  return parseDocument(html).querySelector('meta[http-equiv=refresh i]')?.getAttribute('content') ?? '';
}
