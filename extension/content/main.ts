import browser, { type Runtime } from 'webextension-polyfill';
import { CONVERTER } from '../../src/markdown/converter.ts';
import { isAlive, onLeaving, stayUntil } from '../in-page/lifetime.ts';
import { timed } from '../in-page/timed.ts';
import { answerOn } from '../messaging/port.ts';
import { answer } from '../messaging/rpc.ts';
import type { ContentScript } from '../messaging/scripts.ts';
import { removeLeftoverBar } from './bar.ts';
import { Connection } from './connection.ts';
import { type KnownArticles, Memories } from './memory.ts';

declare global {
  /** This is the only state that outlives the script. Only the extension's own scripts can see it. */
  var pithArticleMemory: KnownArticles | undefined;
}

function start(): ContentScript {
  removeLeftoverBar();
  globalThis.pithArticleMemory ??= new Map();
  const memories = new Memories(globalThis.pithArticleMemory);
  const expected: AbortController[] = [];
  const accept = (port: Runtime.Port): void => {
    serve(port, new Connection(memories));
    expected.pop()?.abort();
  };

  browser.runtime.onConnect.addListener(accept);
  onLeaving(() => {
    if (!isAlive()) return;
    browser.runtime.onConnect.removeListener(accept);
    globalThis.pithContent = undefined;
  });
  return {
    isAlive,
    converter: CONVERTER,
    expectPort(): void {
      const wait = new AbortController();
      expected.push(wait);
      stayUntil(wait.signal);
    },
  };
}

function serve(port: Runtime.Port, connection: Connection): void {
  const lifetime = new AbortController();
  stayUntil(lifetime.signal);

  function close(): void {
    lifetime.abort();
    connection.close();
    port.disconnect();
  }

  port.onDisconnect.addListener(close);
  // A page in the back/forward cache would otherwise return with its shading.
  addEventListener('pagehide', close, { signal: lifetime.signal });
  answerOn(port, (request) => timed(request.method, () => answer(connection.api, request)), lifetime.signal);
}

// The script is injected before every port. If an earlier copy is still there, that one serves it.
if (!globalThis.pithContent?.isAlive()) globalThis.pithContent = start();
globalThis.pithContent.expectPort();
