// Chromium's service worker has no DOM, so it copies, downloads and starts workers through this document.
import { answer, type Request } from '../messaging/rpc.ts';
import { BLOB_LIFETIME_MS } from '../save/download-file.ts';
import { DOCUMENT_API } from '../save/own-document.ts';

let closing: ReturnType<typeof setTimeout> | undefined;
/** A language model may take minutes, for which the document must stay open. */
let unanswered = 0;

navigator.serviceWorker.onmessage = async ({ data, ports: [port] }: MessageEvent<Request>) => {
  clearTimeout(closing);
  unanswered++;
  port?.postMessage(await answer(DOCUMENT_API, data));
  if (--unanswered === 0) closing = setTimeout(() => window.close(), BLOB_LIFETIME_MS);
};
