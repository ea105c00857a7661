// Runs work that needs a DOM in one of the extension's own documents, where no web page can block or read it.
import type { DocumentNode } from '../../src/document/nodes.ts';
import type { Book } from '../../src/html/book.ts';
import type { RunObsidian } from '../../src/note/fill.ts';
import type { ObsidianJob, ObsidianOutcome } from '../../src/note/obsidian/job.ts';
import { TIME_LIMIT_MS } from '../../src/note/template.ts';
import type { LanguageModel } from '../../src/prompts/model.ts';
import type { ModelReply, PromptRequest } from '../../src/prompts/request.ts';
import { answer, type Caller, createCaller, type Reply } from '../messaging/rpc.ts';
import { copyText } from './clipboard.ts';
import { downloadFile } from './download-file.ts';
import { Sandbox } from './sandbox/sandbox.ts';
import type { BookFile, BookFormat } from './write-book.ts';

interface DocumentApi {
  /** Returns false if the browser refuses. */
  copy(text: string): boolean;
  download(fileName: string, content: string | Blob): void;
  /** Keeps a reference to the value for as long as the document is open, which outlasts a stopped background. */
  hold(value: unknown): void;
  toPlainText(note: string): Promise<string>;
  readNote(note: string, title: string): Promise<DocumentNode[]>;
  writeBookFile(book: Book, format: BookFormat): Promise<BookFile>;
  /** Resolves to undefined if the expression times out. */
  testExpression(source: string, flags: string, text: string): Promise<boolean | undefined>;
  runObsidian: RunObsidian;
  /** The document reads the model's key itself, so that no message carries it. */
  askModel(id: string, model: LanguageModel, request: PromptRequest): Promise<ModelReply>;
  cancelAsking(id: string): Promise<void>;
}

interface Offscreen {
  hasDocument(): Promise<boolean>;
  createDocument(options: { url: string; reasons: string[]; justification: string }): Promise<void>;
}

interface WorkerScope {
  chrome: { offscreen: Offscreen };
  clients: { matchAll(options: object): Promise<(Pick<MessagePort, 'postMessage'> & { url: string })[]> };
}

const OFFSCREEN_PATH = '/extension/offscreen/index.html';

const held = new Set<unknown>();

export const DOCUMENT_API: DocumentApi = {
  copy: copyText,
  download: downloadFile,
  hold: (value) => void held.add(value),
  toPlainText: async (note) => (await import('./parse-markdown.ts')).textOfNote(note),
  // A service worker cannot load code on demand.
  readNote: async (note, title) => (await import('./read-note.ts')).nodesOfNote(note, title),
  writeBookFile: async (book, format) => (await import('./write-book.ts')).writeBookFile(book, format),
  testExpression: (...job) => expressionSandbox.run(job),
  runObsidian: (job) => obsidianSandbox.run(job),
  askModel: async (...request) => (await import('../prompts/in-document.ts')).askModel(...request),
  cancelAsking: async (id) => (await import('../prompts/in-document.ts')).cancelAsking(id),
};

/** Calls the API in this document or, from Chromium's service worker, in an offscreen one. */
export const callOwnDocument: Caller<DocumentApi> = createCaller<DocumentApi>(async (request) => {
  if ('document' in globalThis) return answer(DOCUMENT_API, request);
  const { chrome, clients } = globalThis as unknown as WorkerScope;
  const { offscreen } = chrome;
  await navigator.locks.request('offscreen', async () => {
    if (await offscreen.hasDocument()) return;
    await offscreen.createDocument({
      url: OFFSCREEN_PATH,
      reasons: ['BLOBS', 'CLIPBOARD', 'DOM_PARSER', 'WORKERS'],
      justification: 'Fills, downloads, copies or saves a note.',
    });
  });
  // The extension's own messages are JSON, and could not carry a zip.
  const client = (await clients.matchAll({ includeUncontrolled: true })).find(({ url }) =>
    url.endsWith(OFFSCREEN_PATH),
  );
  if (!client) throw new Error('The offscreen document has closed.');
  const { port1, port2 } = new MessageChannel();
  client.postMessage(request, [port2]);
  return new Promise<Reply>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
});

/** A trigger's regular expression gets only this long, because the popup waits for it. */
const EXPRESSION_TIME_MS = 300;

const expressionSandbox = new Sandbox<[source: string, flags: string, text: string], boolean>(
  () => new Worker(new URL('./sandbox/expression-worker.ts', import.meta.url), { type: 'module' }),
  EXPRESSION_TIME_MS,
);

const obsidianSandbox = new Sandbox<ObsidianJob, ObsidianOutcome>(
  () => new Worker(new URL('./sandbox/obsidian-worker.ts', import.meta.url), { type: 'module' }),
  TIME_LIMIT_MS,
);
