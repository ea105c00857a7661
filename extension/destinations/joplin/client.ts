import { CodedError } from '../../i18n/errors.ts';

/** Joplin listens on the first of these ports that is free. */
const PORTS = Array.from({ length: 11 }, (_, index) => String(41184 + index));
const PING_SECONDS = 3;
const REQUEST_SECONDS = 60;
const REASON_LENGTH = 200;

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

class Missing extends CodedError {}

/** A client for Joplin's Data API on this computer. */
export class JoplinClient {
  readonly #port: string;
  readonly #token: string | undefined;

  constructor(port: string, token?: string) {
    this.#port = port;
    this.#token = token;
  }

  /** Reads every page of a list, without the items in the trash. */
  async list<Item>(path: string, fields: string): Promise<Item[]> {
    type Page = { items: (Item & { deleted_time?: number })[]; has_more: boolean };
    const items: Item[] = [];
    for (let page = 1, hasMore = true; hasMore; page++) {
      const answer = await this.request<Page>('GET', `${path}?fields=${fields},deleted_time&page=${page}`);
      items.push(...answer.items.filter((item) => !item.deleted_time));
      hasMore = answer.has_more;
    }
    return items;
  }

  /** Resolves to undefined if Joplin has no such item. */
  unlessMissing<Result>(method: Method, path: string): Promise<Result | undefined> {
    return this.request<Result>(method, path).catch((error) =>
      error instanceof Missing ? undefined : Promise.reject(error),
    );
  }

  async request<Result>(method: Method, path: string, content?: object): Promise<Result> {
    const url = new URL(path, originOf(this.#port));
    if (this.#token) url.searchParams.set('token', this.#token);
    const body = content instanceof FormData ? content : content && inAscii(content);
    const signal = AbortSignal.timeout(REQUEST_SECONDS * 1000);
    let response: Response;
    let text: string;
    try {
      response = await fetch(url, { ...PRIVATE_REQUEST, method, body, signal });
      text = await response.text();
    } catch {
      throw signal.aborted ? new CodedError('joplinTimedOut', REQUEST_SECONDS) : new CodedError('joplinLost');
    }
    if (response.status === 403) throw new CodedError('joplinBadToken');
    if (!response.ok)
      throw new (response.status === 404 ? Missing : CodedError)('joplinRefused', reasonIn(text) || response.status);
    return text ? JSON.parse(text) : (undefined as Result);
  }
}

const PRIVATE_REQUEST: RequestInit = { credentials: 'omit', cache: 'no-store', redirect: 'error' };

/** Finds Joplin on `port`, or else on its usual ports. The token goes only to a port that answers as Joplin. */
export async function connect(port: string, token?: string): Promise<JoplinClient> {
  const typed = port.trim();
  if (typed && !(/^\d+$/.test(typed) && URL.canParse(originOf(typed)))) throw new CodedError('joplinBadPort', typed);
  const [usual, ...others] = typed ? [typed] : PORTS;
  const found = await ping(usual as string)
    .catch(() => Promise.any(others.map(ping)))
    .catch(() => Promise.reject(new CodedError('joplinNotRunning')));
  return new JoplinClient(found, token);
}

async function ping(port: string): Promise<string> {
  const signal = AbortSignal.timeout(PING_SECONDS * 1000);
  const response = await fetch(`${originOf(port)}/ping`, { ...PRIVATE_REQUEST, signal });
  return (await response.text()) === 'JoplinClipperServer' ? port : Promise.reject();
}

function originOf(port: string): string {
  return `http://127.0.0.1:${port}`;
}

/** Escapes non-ASCII text, since Joplin decodes a body chunk by chunk and breaks a character that spans two chunks. */
function inAscii(content: object): string {
  return JSON.stringify(content).replace(
    /[\u0080-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Extracts Joplin's error text, without the stack trace that follows it. */
function reasonIn(answer: string): string {
  return (/^\{"error":"((?:[^\\"]|\\")*)/.exec(answer)?.[1] ?? '').replace(/[: ]+$/, '').slice(0, REASON_LENGTH);
}
