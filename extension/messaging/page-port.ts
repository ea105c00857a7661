import browser from 'webextension-polyfill';
import { uiMessage } from '../i18n/ui-message.ts';
import type { PageApi } from './page-api.ts';
import { type Caller, createCaller, type Reply } from './rpc.ts';

/** An open connection to a tab's content script. */
export interface PageLink {
  call: Caller<PageApi>;
  /** Settles when the page is closed or left. */
  lost: Promise<void>;
  close(): void;
}

/** Connects to a tab's content script. If none is listening, every call fails. */
export function openPort(tabId: number, frameId = 0): PageLink {
  const port = browser.tabs.connect(tabId, { frameId });
  const waiting = new Map<number, (reply: Reply) => void>();
  let nextId = 0;
  let isOpen = true;

  function abandon(): void {
    isOpen = false;
    for (const resolve of waiting.values()) resolve({ error: uiMessage('errorPageGone') });
    waiting.clear();
  }

  port.onMessage.addListener((data) => {
    const { id, reply } = data as { id: number; reply: Reply };
    waiting.get(id)?.(reply);
    waiting.delete(id);
  });

  return {
    call: createCaller<PageApi>(async (request) => {
      if (!isOpen) return { error: uiMessage('errorPageGone') };
      const id = nextId++;
      port.postMessage({ id, request });
      return new Promise((resolve) => waiting.set(id, resolve));
    }),
    lost: new Promise((resolve) => {
      port.onDisconnect.addListener(() => {
        // Chromium logs `lastError` unless it is read.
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
