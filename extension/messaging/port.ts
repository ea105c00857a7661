// Calls and answers over a port, which also tells each side when the other has gone.
import browser, { type Runtime } from 'webextension-polyfill';
import { uiMessageOf } from '../i18n/errors.ts';
import type { UiMessage } from '../i18n/ui-message.ts';
import { type Caller, createCaller, type Methods, type Reply, type Request } from './rpc.ts';

export interface Link<Api extends Methods<Api>> {
  call: Caller<Api>;
  /** Settles when the other side is closed or left. */
  lost: Promise<void>;
  close(): void;
}

/** Once the other side has gone, every call fails with `gone`. */
export function linkOver<Api extends Methods<Api>>(port: Runtime.Port, gone: UiMessage): Link<Api> {
  const waiting = new Map<number, (reply: Reply) => void>();
  let nextId = 0;
  let isOpen = true;

  function abandon(): void {
    isOpen = false;
    for (const resolve of waiting.values()) resolve({ error: gone });
    waiting.clear();
  }

  port.onMessage.addListener((data) => {
    const { id, reply } = data as { id: number; reply: Reply };
    waiting.get(id)?.(reply);
    waiting.delete(id);
  });

  return {
    call: createCaller<Api>(async (request) => {
      if (!isOpen) return { error: gone };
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

/** Answers the calls that arrive on a port. `closed` must be aborted when the port is. */
export function answerOn(port: Runtime.Port, reply: (request: Request) => Promise<Reply>, closed: AbortSignal): void {
  port.onMessage.addListener(async (data) => {
    const { id, request } = data as { id: number; request: Request };
    const message = { id, reply: await reply(request) };
    if (closed.aborted) return;
    try {
      port.postMessage(message);
    } catch (error) {
      // The reply can exceed the browser's size limit for a port.
      port.postMessage({ id, reply: { error: uiMessageOf(error) } });
    }
  });
}
