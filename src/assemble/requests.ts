// The rules for requesting pages that the user has not named one by one.
import pLimit from 'p-limit';
import { isActionAddress } from '../lexicon/actions.ts';

export const MAX_PAGES = 50;
export const MAX_MANUAL_PAGES = 500;
export const PAGES_AT_ONCE = 2;

const TOO_MANY_REQUESTS = 429;
const UNAVAILABLE = 503;
const MAX_TRIES = 3;
const DEFAULT_WAIT_MS = 2000;
/** If the server asks for a longer wait, its pages fail until the time is up. */
const MAX_WAIT_MS = 60_000;

/** Says why an address must not be requested, if it must not. */
export function refusalOf(address: string, start: string): 'elsewhere' | 'action' | undefined {
  if (!URL.canParse(address)) return 'elsewhere';
  const [url, own] = [new URL(address), new URL(start)];
  if (url.protocol !== own.protocol || url.host !== own.host) return 'elsewhere';
  return url.protocol !== 'file:' && isActionAddress(url.pathname + url.search) ? 'action' : undefined;
}

/** The server has asked for a wait. `cause` is the error to report if waiting does not help. */
export class Busy extends Error {
  readonly milliseconds: number;

  constructor(milliseconds: number, cause: unknown) {
    super('The server is busy.', { cause });
    this.milliseconds = milliseconds;
  }
}

/** Returns `error`, or a `Busy` around it if the answer asks to try again. */
export function orBusy(error: unknown, status: number, retryAfter: string | null | undefined): unknown {
  if (status !== TOO_MANY_REQUESTS && !(status === UNAVAILABLE && retryAfter)) return error;
  const asked = retryAfter?.trim() ?? '';
  const wait = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  return new Busy(Number.isNaN(wait) ? DEFAULT_WAIT_MS : wait, error);
}

/** Runs the requests to one site, two at a time. While the server has asked for a wait, none starts. */
export class RequestQueue {
  readonly #limit = pLimit(PAGES_AT_ONCE);
  readonly #pause: (milliseconds: number) => Promise<void>;
  #busy: { until: number; error: unknown } = { until: 0, error: undefined };

  constructor(pause: (milliseconds: number) => Promise<void>) {
    this.#pause = pause;
  }

  run<Result>(request: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    return this.#limit(async () => {
      for (let tries = 1; ; tries++) {
        await this.#waitForServer(signal);
        try {
          return await request();
        } catch (error) {
          if (!(error instanceof Busy)) throw error;
          this.holdBack(error);
          if (tries === MAX_TRIES) throw error.cause;
        }
      }
    });
  }

  holdBack({ milliseconds, cause }: Busy): void {
    this.#busy = { until: Math.max(this.#busy.until, Date.now() + milliseconds), error: cause };
  }

  /** The wait is cut into short steps, so that it ends soon after `signal` is aborted. */
  async #waitForServer(signal: AbortSignal | undefined): Promise<void> {
    for (;;) {
      signal?.throwIfAborted();
      const left = this.#busy.until - Date.now();
      if (left <= 0) return;
      if (left > MAX_WAIT_MS) throw this.#busy.error;
      await this.#pause(Math.min(left, 250));
    }
  }
}
