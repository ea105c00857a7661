// Chromium's service worker has no DOM, so it copies, downloads and starts workers through this document.
import browser, { type Runtime } from 'webextension-polyfill';
import { answer, type Request } from '../messaging/rpc.ts';
import { BLOB_LIFETIME_MS } from '../save/download-file.ts';
import { DOCUMENT_API } from '../save/own-document.ts';

let closing: ReturnType<typeof setTimeout> | undefined;

browser.runtime.onMessage.addListener((data: unknown, { url = '' }: Runtime.MessageSender) => {
  const request = data as Request;
  // Every request to the background arrives here too.
  if (!url.startsWith(browser.runtime.getURL('')) || !Object.hasOwn(DOCUMENT_API, request.method)) return undefined;
  clearTimeout(closing);
  closing = setTimeout(() => window.close(), BLOB_LIFETIME_MS);
  return answer(DOCUMENT_API, request);
});
