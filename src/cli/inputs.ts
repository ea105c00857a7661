import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { checkInputSize, isEncoding } from '../node/decode.ts';

const TIMEOUT_MS = 20_000;
const HTML_ENDING = /\.[sx]?html?$/i;
const WEB_ADDRESS = /^https?:\/\//i;

export interface Input {
  /** A path, a URL or `-`. */
  source: string;
  /** For a file: its path under `--out`, without an ending. */
  stem?: string;
  /** Why it cannot be read, where that is known from listing it. */
  error?: string;
}

export interface Page {
  bytes: Uint8Array;
  /** For a fetched page: its address after redirects, and the encoding in its header. */
  url?: string;
  encoding?: string;
}

/** Replaces each folder by the HTML files under it, in order of name. */
export async function listInputs(sources: string[]): Promise<Input[]> {
  const lists: Input[][] = [];
  for (const source of sources) {
    if (source === '-' || WEB_ADDRESS.test(source)) lists.push([{ source }]);
    else if ((await stat(source).catch(() => undefined))?.isDirectory()) {
      const files = await listFolder(source, '');
      lists.push(files.length > 0 ? files : [{ source, error: 'The folder holds no HTML files.' }]);
    } else lists.push([{ source, stem: basename(source).replace(HTML_ENDING, '') }]);
  }
  return lists.flat();
}

async function listFolder(folder: string, prefix: string): Promise<Input[]> {
  try {
    const entries = await readdir(folder, { withFileTypes: true });
    const lists: Input[][] = [];
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const source = join(folder, entry.name);
      const path = join(prefix, entry.name);
      // Hidden entries include the `._page.html` companions that macOS leaves on other file systems.
      if (entry.name.startsWith('.')) continue;
      if (entry.isDirectory()) lists.push(await listFolder(source, path));
      else if (HTML_ENDING.test(path)) lists.push([{ source, stem: path.replace(HTML_ENDING, '') }]);
    }
    return lists.flat();
  } catch (error) {
    return [{ source: folder, error: explain(error) }];
  }
}

export async function readPage(source: string, timeoutMs: number = TIMEOUT_MS): Promise<Page> {
  if (source === '-') return { bytes: await collect(process.stdin) };
  if (WEB_ADDRESS.test(source)) return download(source, timeoutMs);
  checkInputSize((await stat(source)).size);
  return { bytes: await collect(createReadStream(source)) };
}

async function download(url: string, timeoutMs: number): Promise<Page> {
  const timeout = AbortSignal.timeout(timeoutMs);
  let response: Response | undefined;
  try {
    response = await fetch(url, {
      signal: timeout,
      headers: { accept: 'text/html,application/xhtml+xml,*/*;q=0.5', 'user-agent': 'Mozilla/5.0 (compatible; Pith)' },
    });
    const { ok, status, statusText, headers, body } = response;
    if (!ok) throw new Error(`The server answered HTTP ${`${status} ${statusText}`.trim()}.`);
    checkInputSize(Number(headers.get('content-length')));
    const charset = /charset="?([\w.:-]+)/i.exec(headers.get('content-type') ?? '')?.[1];
    const bytes = await collect((body ?? []) as AsyncIterable<Uint8Array>);
    return { bytes, url: response.url, encoding: charset && isEncoding(charset) ? charset : undefined };
  } catch (error) {
    if (timeout.aborted) throw new Error(`The request timed out after ${timeoutMs / 1000} seconds.`);
    // An unread body would hold its connection, and the process, open.
    if (response && !response.bodyUsed) await response.body?.cancel();
    throw error;
  }
}

/** Stops reading as soon as the input is too large. */
async function collect(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkInputSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** One line on the root cause, in the system's words rather than its codes. */
export function explain(error: unknown): string {
  const { cause, errors, errno = 0, message } = error as NodeJS.ErrnoException & { errors?: unknown[] };
  if (cause ?? errors?.[0]) return explain(cause ?? errors?.[0]);
  const words = getSystemErrorMap().get(errno)?.[1];
  return words ? `${words.charAt(0).toUpperCase()}${words.slice(1)}.` : message.trim().replace(/\s*\n\s*/g, ' ');
}
