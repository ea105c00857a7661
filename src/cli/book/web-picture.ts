// Fetches pictures for `--images`. This file loads only for that flag.
import { RequestQueue } from '../../assemble/requests.ts';
import { webUrl } from '../../shared/address/resolve.ts';
import { pause } from '../../shared/pause.ts';
import type { Settings } from '../convert.ts';
import { Visit } from '../web/download.ts';
import { downloadInTurn } from '../web/in-turn.ts';
import type { Clipped } from './clipped.ts';

const PICTURE_TIMEOUT_MS = 15_000;
/** A server that can choose sends WebP or AVIF to whoever names them, and many e-readers show neither. */
const ACCEPT = {
  epub: 'image/png,image/jpeg,image/gif,image/svg+xml,*/*;q=0.1',
  html: 'image/webp,image/png,image/jpeg,image/gif,image/svg+xml,*/*;q=0.5',
};

/** All inputs share the queue of each host. */
const queues = new Map<string, RequestQueue>();

/** Returns the function that fetches the pictures of one input. It starts no request once `signal` is aborted. */
export function pictureFetcher(
  { url: pageUrl, meta, visit = new Visit() }: Clipped,
  { format, options }: Settings,
  signal: AbortSignal,
): (url: URL) => Promise<Uint8Array> {
  // An address that a page declares for itself could be any, so it opens no private host.
  const source = webUrl(pageUrl) ?? webUrl(options.url ?? '');
  // Many hosts refuse a picture to a request that does not come from their site.
  const origin = (source ?? webUrl(meta.url))?.origin;
  const download = {
    visit,
    timeoutMs: PICTURE_TIMEOUT_MS,
    headers: { accept: ACCEPT[format === 'epub' ? format : 'html'], ...(origin && { referer: `${origin}/` }) },
    mustBePublic: ({ hostname }: URL): boolean => hostname !== source?.hostname,
  };
  return async (url) => {
    const queue = queues.get(url.host) ?? new RequestQueue(pause);
    queues.set(url.host, queue);
    return (await downloadInTurn(queue, url.href, download, signal)).bytes;
  };
}
