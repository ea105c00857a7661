import browser, { type Scripting, type Tabs } from 'webextension-polyfill';
// With `?iife` this gives the name of the built file, and none of its code.
import contentScript from '../content/main.ts?iife';
import { CodedError, messageOf } from '../i18n/errors.ts';
import { phrase } from '../i18n/phrase.ts';
import markerScript from '../marker/main.ts?iife';
import type { MarkerApi } from './marker-api.ts';
import type { PageApi } from './page-api.ts';
import { explainRefusal } from './refusal.ts';
import { type Caller, createCaller, type Reply, type Request } from './rpc.ts';

// Firefox would resolve a relative path against the calling page.
export const SCRIPTS = { content: `/${contentScript}`, marker: `/${markerScript}` };

export interface PageLink {
  call: Caller<PageApi>;
  /** Settles when the page is closed or left. */
  lost: Promise<void>;
  close(): void;
}

interface Probe {
  /** Which of the scripts are there. */
  content: boolean;
  marker: boolean;
  contentType: string;
}

/** Connects to a tab's content script, which is injected first if need be. Throws the reason where it cannot. */
export async function linkToPage(tab: Tabs.Tab): Promise<PageLink> {
  await inject(tab, 'content');
  return connectToPage(tab.id as number);
}

/** The same for the script that keeps a tab's marks. Once it is there, it shows them. */
export async function linkToMarker(tab: Tabs.Tab): Promise<Caller<MarkerApi>> {
  await inject(tab, 'marker');
  const func = (request: Request): unknown => globalThis.pithMarker?.answer(request);
  return createCaller<MarkerApi>(async (request) => {
    const reply = (await execute(tab.id as number, { func, args: [request] })) as Reply | undefined;
    return reply ?? { fault: phrase('errorPageGone') };
  });
}

async function inject(tab: Tabs.Tab, script: keyof typeof SCRIPTS): Promise<void> {
  const tabId = tab.id as number;
  let probe: Probe;
  try {
    probe = (await execute(tabId, { func: probePage })) as Probe;
  } catch (error) {
    throw new CodedError(
      explainRefusal(tab.url, messageOf(error), await browser.extension.isAllowedFileSchemeAccess()),
    );
  }
  if (probe.contentType === 'application/pdf') throw new CodedError('errorPdf');
  if (!probe[script]) await execute(tabId, { files: [SCRIPTS[script]] });
}

/** Keeps a link for the length of one job. */
export async function withLink<T>(page: PageLink, job: (page: PageLink) => Promise<T>): Promise<T> {
  try {
    return await job(page);
  } finally {
    page.close();
  }
}

/** Runs in the page. A script left by an earlier version of the extension does not count as injected. */
function probePage(): Probe {
  return {
    content: globalThis.pithIsListening?.() ?? false,
    marker: globalThis.pithMarker?.isAlive() ?? false,
    contentType: document.contentType,
  };
}

async function execute(
  tabId: number,
  script: Pick<Scripting.ScriptInjection, 'func' | 'args' | 'files'>,
): Promise<unknown> {
  const [frame] = await browser.scripting.executeScript({ target: { tabId }, injectImmediately: true, ...script });
  // Firefox reports a failure in the result, where Chromium rejects.
  if (!frame || frame.error) throw frame?.error ?? new CodedError('errorPageGone');
  return frame.result;
}

/** Connects to a content script that is known to be there. */
export function connectToPage(tabId: number): PageLink {
  const port = browser.tabs.connect(tabId, { frameId: 0 });
  const waiting = new Map<number, (reply: Reply) => void>();
  let nextId = 0;
  let isOpen = true;

  function abandon(): void {
    isOpen = false;
    for (const resolve of waiting.values()) resolve({ fault: phrase('errorPageGone') });
    waiting.clear();
  }

  port.onMessage.addListener((message) => {
    const { id, reply } = message as { id: number; reply: Reply };
    waiting.get(id)?.(reply);
    waiting.delete(id);
  });

  return {
    call: createCaller<PageApi>(async (request) => {
      if (!isOpen) return { fault: phrase('errorPageGone') };
      const id = nextId++;
      port.postMessage({ id, request });
      return new Promise((resolve) => waiting.set(id, resolve));
    }),
    lost: new Promise((resolve) => {
      port.onDisconnect.addListener(() => {
        // Chromium logs an error unless it is read.
        void browser.runtime.lastError;
        abandon();
        resolve();
      });
    }),
    close(): void {
      abandon();
      port.disconnect();
    },
  };
}
