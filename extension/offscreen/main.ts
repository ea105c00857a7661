// The document through which Chromium's background copies and downloads.
import browser, { type Runtime } from 'webextension-polyfill';
import { answer, type Request } from '../messaging/rpc.ts';
import { BLOB_LIFETIME } from '../save/download-file.ts';
import { DOCUMENT_API } from '../save/own-document.ts';

let closing: ReturnType<typeof setTimeout> | undefined;

browser.runtime.onMessage.addListener((message: unknown, { url = '' }: Runtime.MessageSender) => {
  const request = message as Request;
  // Every message to the background comes here too.
  if (!url.startsWith(browser.runtime.getURL('')) || !Object.hasOwn(DOCUMENT_API, request.method)) return undefined;
  clearTimeout(closing);
  closing = setTimeout(() => window.close(), BLOB_LIFETIME);
  return answer(DOCUMENT_API, request);
});
