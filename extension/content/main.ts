import browser, { type Runtime } from 'webextension-polyfill';
import { isAlive, onLeaving, stayUntil } from '../in-page/lifetime.ts';
import { timed } from '../in-page/timed.ts';
import { answerOn } from '../messaging/port.ts';
import { answer } from '../messaging/rpc.ts';
import { removeLeftoverBar } from './adjust/bar.ts';
import { Connection } from './connection.ts';
import { type KnownArticles, Memories } from './memory.ts';

/** The script is injected before every port. If an earlier copy is still there, that one serves it. */
interface ContentScript {
  isAlive(): boolean;
  /** Keeps the script there until the port has come. */
  expectPort(): void;
}

// These globals are visible only to the extension's own scripts.
declare global {
  var pithContent: ContentScript | undefined;
  /** This is the only state that outlives the script. */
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

if (!globalThis.pithContent?.isAlive()) globalThis.pithContent = start();
globalThis.pithContent.expectPort();
