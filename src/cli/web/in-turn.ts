import { orBusy, type RequestQueue } from '../../assemble/requests.ts';
import type { Page } from '../page.ts';
import { type DownloadOptions, download, StatusError } from './download.ts';

/** Downloads when the site's queue allows, and again if the server asks for a wait. `signal` only stops the waiting. */
export function downloadInTurn(
  queue: RequestQueue,
  url: string,
  options: DownloadOptions,
  signal?: AbortSignal,
): Promise<Page> {
  return queue.run(
    () =>
      download(url, options).catch((error: unknown) => {
        throw error instanceof StatusError ? orBusy(error, error.status, error.retryAfter) : error;
      }),
    signal,
  );
}
