// Copying, downloading, parsing HTML and starting a worker take a document. In the extension's own, no page can block or read them.
import browser from 'webextension-polyfill';
import type { RunObsidian } from '../../src/note/fill.ts';
import { answer, type Caller, createCaller } from '../messaging/rpc.ts';
import { copyText } from './clipboard.ts';
import { downloadFile } from './download-file.ts';
import { expressionSandbox, obsidianSandbox } from './sandbox/sandboxes.ts';

interface DocumentApi {
  /** False when the browser refuses. */
  copy(text: string): boolean;
  download(fileName: string, text: string): void;
  toPlainText(note: string): Promise<string>;
  /** Gives nothing if the expression is too slow. */
  testExpression(source: string, flags: string, text: string): Promise<boolean | undefined>;
  runObsidian: RunObsidian;
}

interface Offscreen {
  hasDocument(): Promise<boolean>;
  createDocument(options: { url: string; reasons: string[]; justification: string }): Promise<void>;
}

export const DOCUMENT_API: DocumentApi = {
  copy: copyText,
  download: downloadFile,
  toPlainText: async (note) => (await import('./parse-markdown.ts')).textOfNote(note),
  testExpression: (...job) => expressionSandbox.run(job),
  runObsidian: (job) => obsidianSandbox.run(job),
};

/** Chromium's background is no document, and has to open one. */
export const callOwnDocument: Caller<DocumentApi> = createCaller<DocumentApi>(async (request) => {
  if ('document' in globalThis) return answer(DOCUMENT_API, request);
  const { offscreen } = (globalThis as unknown as { chrome: { offscreen: Offscreen } }).chrome;
  await navigator.locks.request('offscreen', async () => {
    if (await offscreen.hasDocument()) return;
    await offscreen.createDocument({
      url: '/extension/offscreen/index.html',
      reasons: ['BLOBS', 'CLIPBOARD', 'DOM_PARSER', 'WORKERS'],
      justification: 'Fills, downloads or copies a note.',
    });
  });
  return browser.runtime.sendMessage(request);
});
