import { CodedError } from '../../i18n/errors.ts';
import type { MessageKey } from '../../i18n/ui-message.ts';
import type { Path } from '../../save/paths.ts';
import { displayHost } from '../../storage/sites.ts';

/** A request may take this long, and more for what it uploads. */
const REQUEST_SECONDS = 30;
const SLOW_BYTES_PER_SECOND = 50_000;

/** Maps a status to a message that takes the host, the path and the status. */
const ERROR_KEYS: Record<number, MessageKey> = {
  403: 'webdavForbidden',
  413: 'webdavTooLarge',
  423: 'webdavBusy',
  429: 'webdavUnavailable',
  503: 'webdavUnavailable',
  507: 'diskFull',
};

/** Jianguoyun answers 409, not 404, for anything in a folder that does not exist. */
const MISSING = [404, 409];

const PROPERTIES =
  '<?xml version="1.0"?><propfind xmlns="DAV:"><prop><resourcetype/><getcontentlength/><getetag/></prop></propfind>';

export interface Answer {
  ok: boolean;
  status: number;
  headers: Headers;
  body: Blob;
}

export interface Stat {
  isFolder: boolean;
  size: number;
  /** This is empty if the server gives no entity tag. */
  etag: string;
}

/** Sends WebDAV requests for paths under one folder, and to no other place. */
export class DavClient {
  readonly host: string;
  readonly #root: string;
  readonly #authorization: Record<string, string>;

  constructor(root: URL, user: string, password: string) {
    this.host = displayHost(root.hostname);
    this.#root = root.origin + root.pathname;
    const bytes = new TextEncoder().encode(`${user}:${password}`);
    this.#authorization = user || password ? { Authorization: `Basic ${btoa(String.fromCharCode(...bytes))}` } : {};
  }

  /** A path that ends in an empty name is a folder's, whose address ends in a slash. */
  urlOf(path: Path): string {
    return this.#root + path.map(encodeURIComponent).join('/');
  }

  /** Throws unless the server has answered, and has accepted the password. */
  async send(method: string, path: Path, headers: Record<string, string> = {}, body?: Blob | string): Promise<Answer> {
    const seconds = REQUEST_SECONDS + Math.round((body instanceof Blob ? body.size : 0) / SLOW_BYTES_PER_SECOND);
    const signal = AbortSignal.timeout(seconds * 1000);
    const request: RequestInit = { method, body, signal, headers: { ...this.#authorization, ...headers } };
    let response: Response;
    let content: Blob;
    try {
      // Cookies would override the password on Nextcloud, and a redirect could take it elsewhere.
      response = await fetch(this.urlOf(path), {
        ...request,
        credentials: 'omit',
        cache: 'no-store',
        redirect: 'manual',
      });
      content = await response.blob();
    } catch {
      throw signal.aborted
        ? new CodedError('webdavTimedOut', this.host, seconds)
        : new CodedError('webdavUnreachable', this.host);
    }
    if (response.type === 'opaqueredirect' || (response.status >= 300 && response.status < 400))
      throw new CodedError('webdavRedirected', this.host);
    if (response.status === 401) {
      const schemes = response.headers.get('www-authenticate') ?? 'Basic';
      throw new CodedError(/\bBasic\b/i.test(schemes) ? 'webdavBadPassword' : 'webdavNoBasic', this.host);
    }
    return { ok: response.ok, status: response.status, headers: response.headers, body: content };
  }

  errorFor({ status }: Answer, path: Path): CodedError {
    return new CodedError(ERROR_KEYS[status] ?? 'webdavFailed', this.host, path.join('/') || '/', String(status));
  }

  /** Resolves to undefined if there is nothing at the path. */
  async unlessMissing(
    method: string,
    path: Path,
    headers?: Record<string, string>,
    body?: string,
  ): Promise<Answer | undefined> {
    const answer = await this.send(method, path, headers, body);
    if (MISSING.includes(answer.status)) return undefined;
    if (!answer.ok) throw this.errorFor(answer, path);
    return answer;
  }

  /** Gives the server's XML about a path, and with a `depth` of 1 about what is in it. A missing path gives nothing. */
  async describe(path: Path, depth: 0 | 1): Promise<string | undefined> {
    const headers = { Depth: String(depth), 'Content-Type': 'application/xml' };
    const answer = await this.unlessMissing('PROPFIND', path, headers, PROPERTIES);
    if (answer && answer.status !== 207) throw new CodedError('webdavNoFolder', this.host);
    return answer?.body.text();
  }

  /** A GET would not do, since a server that compresses its answer also changes the entity tag. */
  async stat(path: Path): Promise<Stat | undefined> {
    // A service worker has no XML parser, and these three values need none.
    const xml = (await this.describe(path, 0)) ?? '';
    // Some servers put the status of a missing file inside such an answer.
    if (!/>\s*HTTP\S+ 200\b/.test(xml)) return undefined;
    const property = (name: string): string =>
      new RegExp(`<(?:[\\w-]+:)?${name}(?: [^>]*)?(?<!/)>([^<]*)`).exec(xml)?.[1]?.trim() ?? '';
    return {
      isFolder: /<(?:[\w-]+:)?collection[\s/>]/.test(xml),
      size: Number(property('getcontentlength')),
      etag: property('getetag').replace(/&(?:quot|#34|#x22);/g, '"'),
    };
  }
}
