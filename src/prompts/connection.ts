// Carries one request for an SDK, and decides all that goes on the wire but the body.
import { type Failure, failureOfResponse } from './server-error.ts';

/** A model on the user's own machine can take minutes to load and to read the text, and sends nothing meanwhile. */
export const MAX_SILENCE_MS = 3 * 60_000;
export const MAX_TOTAL_MS = 10 * 60_000;
/** A stream spends a few hundred bytes on each token, including those with which the model thinks. */
const MAX_RESPONSE_BYTES = 32 * 1024 * 1024;

export class Connection {
  /** The first reason why the request failed. It is kept here because the SDKs wrap some errors and swallow others. */
  failure: Failure | undefined;
  readonly #closer = new AbortController();
  readonly #total = setTimeout(() => this.#fail({ problem: 'timeout' }), MAX_TOTAL_MS);
  #silence: ReturnType<typeof setTimeout> | undefined;
  #bytes = 0;

  /** Returns the `fetch` to give an SDK. It resolves only to a stream of events. */
  fetcher(url: string, headers: Record<string, string>, send: typeof fetch): typeof fetch {
    return async (_, init) => {
      this.#expectMore();
      const response = await send(url, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', ...headers },
        body: init?.body,
        signal: this.#closer.signal,
        credentials: 'omit',
        referrerPolicy: 'no-referrer',
        cache: 'no-store',
        // A redirect could take the key and the text to a host that the user has not named.
        redirect: 'manual',
      }).catch((error: Error) => {
        // Node gives the reason as a code, and a browser gives none.
        this.#fail({ problem: 'unreachable', message: String(Object(error.cause).code ?? '') });
        throw error;
      });
      const { ok, status, type } = response;
      if (type === 'opaqueredirect' || (status >= 300 && status < 400)) this.#fail({ problem: 'redirect' });
      this.#closer.signal.throwIfAborted();
      this.#expectMore();
      const watched = new Response(response.body?.pipeThrough(this.#watcher()), { headers: response.headers });
      if (ok && response.headers.get('content-type')?.includes('text/event-stream')) return watched;
      this.#fail(failureOfResponse(status, await watched.text()));
      throw this.#closer.signal.reason;
    };
  }

  close(): void {
    clearTimeout(this.#total);
    clearTimeout(this.#silence);
    this.#closer.abort();
  }

  #fail(failure: Failure): void {
    this.failure ??= failure;
    this.close();
  }

  #expectMore(): void {
    clearTimeout(this.#silence);
    if (!this.#closer.signal.aborted)
      this.#silence = setTimeout(() => this.#fail({ problem: 'timeout' }), MAX_SILENCE_MS);
  }

  #watcher(): TransformStream<Uint8Array, Uint8Array> {
    return new TransformStream({
      transform: (chunk, stream): void => {
        this.#expectMore();
        this.#bytes += chunk.length;
        if (this.#bytes > MAX_RESPONSE_BYTES) this.#fail({ problem: 'answer-too-long' });
        else stream.enqueue(chunk);
      },
    });
  }
}
