// Copying, downloading and parsing HTML take a document. In the extension's own, no page can block or read them.
import browser from 'webextension-polyfill';
import { answer, type Caller, createCaller } from '../messaging/rpc.ts';
import { copyText } from './clipboard.ts';
import { downloadFile } from './download-file.ts';

interface DocumentApi {
  /** False when the browser refuses. */
  copy(text: string): boolean;
  download(fileName: string, text: string): void;
  toPlainText(note: string): Promise<string>;
}

interface Offscreen {
  hasDocument(): Promise<boolean>;
  createDocument(options: { url: string; reasons: string[]; justification: string }): Promise<void>;
}

export const DOCUMENT_API: DocumentApi = {
  copy: copyText,
  download: downloadFile,
  toPlainText: async (note) => (await import('./parse-markdown.ts')).textOfNote(note),
};

/** Firefox's background is a document. Chromium's is a worker, which has to open one. */
export const callOwnDocument: Caller<DocumentApi> = createCaller<DocumentApi>(async (request) => {
  if (import.meta.env.MODE === 'firefox') return answer(DOCUMENT_API, request);
  const { offscreen } = (globalThis as unknown as { chrome: { offscreen: Offscreen } }).chrome;
  await navigator.locks.request('offscreen', async () => {
    if (await offscreen.hasDocument()) return;
    await offscreen.createDocument({
      url: '/extension/offscreen/index.html',
      reasons: ['BLOBS', 'CLIPBOARD', 'DOM_PARSER'],
      justification: 'Downloads or copies a note.',
    });
  });
  return browser.runtime.sendMessage(request);
});
