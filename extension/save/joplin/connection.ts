import { CodedError } from '../../i18n/errors.ts';

/** Joplin takes the first of these that is free. */
const PORTS = Array.from({ length: 11 }, (_, place) => String(41184 + place));
const PING_SECONDS = 3;
const REQUEST_SECONDS = 60;
const REASON_LENGTH = 200;

export type { Connection };

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** Joplin's Data API on this computer. */
class Connection {
  readonly #port: string;
  readonly #token: string | undefined;

  constructor(port: string, token?: string) {
    this.#port = port;
    this.#token = token;
  }

  async request<Result>(method: Method, path: string, content?: object): Promise<Result> {
    const url = new URL(path, originOf(this.#port));
    if (this.#token) url.searchParams.set('token', this.#token);
    const body = content instanceof FormData ? content : content && inAscii(content);
    const signal = AbortSignal.timeout(REQUEST_SECONDS * 1000);
    let response: Response;
    let text: string;
    try {
      response = await fetch(url, { ...PRIVATELY, method, body, signal });
      text = await response.text();
    } catch {
      throw signal.aborted ? new CodedError('joplinSilent', REQUEST_SECONDS) : new CodedError('joplinLost');
    }
    if (response.status === 403) throw new CodedError('joplinBadToken');
    if (!response.ok) throw new CodedError('joplinRefused', reasonIn(text) || response.status);
    return text ? JSON.parse(text) : (undefined as Result);
  }
}

const PRIVATELY: RequestInit = { credentials: 'omit', cache: 'no-store', redirect: 'error' };

/** The token goes only to a port that has answered as Joplin. `port` is the user's, or empty. */
export async function connect(port: string, token?: string): Promise<Connection> {
  const typed = port.trim();
  if (typed && !(/^\d+$/.test(typed) && URL.canParse(originOf(typed)))) throw new CodedError('joplinBadPort', typed);
  const [usual, ...others] = typed ? [typed] : PORTS;
  const found = await ping(usual as string)
    .catch(() => Promise.any(others.map(ping)))
    .catch(() => Promise.reject(new CodedError('joplinNotRunning')));
  return new Connection(found, token);
}

async function ping(port: string): Promise<string> {
  const signal = AbortSignal.timeout(PING_SECONDS * 1000);
  const response = await fetch(`${originOf(port)}/ping`, { ...PRIVATELY, signal });
  return (await response.text()) === 'JoplinClipperServer' ? port : Promise.reject();
}

function originOf(port: string): string {
  return `http://127.0.0.1:${port}`;
}

/** Joplin decodes a body piece by piece, which breaks any character that lies across two pieces. */
function inAscii(content: object): string {
  return JSON.stringify(content).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Joplin's own words, without the stack trace that follows them. */
function reasonIn(answer: string): string {
  return (/^\{"error":"((?:[^\\"]|\\")*)/.exec(answer)?.[1] ?? '').replace(/[: ]+$/, '').slice(0, REASON_LENGTH);
}
