import browser from 'webextension-polyfill';
import { faultOf } from '../i18n/errors.ts';
import { timed } from '../in-page/timed.ts';
import { answer, type Request } from '../messaging/rpc.ts';
import { removeLeftoverBar } from './adjust/bar.ts';
import { Connection } from './connection.ts';

declare global {
  /** Seen by the extension's scripts only. False once the extension has been updated or reloaded. */
  var pithIsListening: (() => boolean) | undefined;
}

function listen(): void {
  globalThis.pithIsListening = (): boolean => Boolean(browser.runtime?.id);
  removeLeftoverBar();

  browser.runtime.onConnect.addListener((port) => {
    const connection = new Connection();
    const lifetime = new AbortController();

    function close(): void {
      lifetime.abort();
      connection.close();
      port.disconnect();
    }

    port.onDisconnect.addListener(close);
    // A page kept for the Back button would otherwise return with its highlight.
    addEventListener('pagehide', close, { signal: lifetime.signal });
    port.onMessage.addListener(async (message) => {
      const { id, request } = message as { id: number; request: Request };
      const reply = await timed(request.method, () => answer(connection.api, request));
      if (lifetime.signal.aborted) return;
      try {
        port.postMessage({ id, reply });
      } catch (error) {
        // A note can be too large for a message.
        port.postMessage({ id, reply: { fault: faultOf(error) } });
      }
    });
  });
}

if (!globalThis.pithIsListening?.()) listen();
