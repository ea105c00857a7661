import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Browser, CDPSession, Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect } from 'vitest';
import { bundleScript } from '../../tools/build/engine.ts';
import { launchForTests } from './chromium.ts';
import { serveWidgets } from './widgets.ts';

/** Gives a page `answer(work)`, which pretends that a server takes a few frames. */
const SERVER = `<script>
  function answer(work, frames = 3) {
    const { dataset } = document.documentElement;
    dataset.owed = Number(dataset.owed ?? 0) + 1;
    const wait = () => (frames-- > 0 ? requestAnimationFrame(wait) : (dataset.owed--, work()));
    wait();
  }
  window.ready = true;
</script>`;

let bundle: Promise<string> | undefined;

/** Opens a tab on a loopback server. The revealer runs in an isolated world there, as a content script does. */
export function useRevealer() {
  let browser: Browser;
  let page: Page;
  let session: CDPSession;
  let contextId: number;
  let html: string;
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    if (request.url !== '/page') return serveWidgets(request, response);
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(html);
  });
  beforeAll(async () => {
    bundle ??= bundleScript(new URL('./reveal-engine.ts', import.meta.url), 'engine', false);
    [browser] = await Promise.all([launchForTests(), once(server.listen(0, '127.0.0.1'), 'listening')]);
    page = await browser.newPage();
    session = await page.createCDPSession();
  });
  afterAll(async () => {
    await browser?.close();
    server.close();
  });

  async function isolated(expression) {
    const call = { expression, contextId, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await session.send('Runtime.evaluate', call);
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
    expect(result.value?.faults ?? []).toEqual([]);
    return result.value;
  }

  return {
    /** What the server was asked since the page loaded. */
    requests,
    /** Shows the path of a widget's page, or some HTML. */
    async show(source: string) {
      html = source.replace('</head>', `${SERVER}</head>`);
      await page.goto(`http://127.0.0.1:${server.address().port}${source.startsWith('/') ? source : '/page'}`);
      await page.waitForFunction('window.ready', { timeout: 0 });
      const { frameTree } = await session.send('Page.getFrameTree');
      contextId = (await session.send('Page.createIsolatedWorld', { frameId: frameTree.frame.id })).executionContextId;
      await isolated(await bundle);
      requests.length = 0;
    },
    /** Runs a script as the page, and lets the page draw. */
    async inPage(script: string) {
      const result = await page.evaluate(script);
      await page.evaluate(async () => {
        for (let frames = 0; frames < 3 || document.documentElement.dataset.owed > 0; frames++)
          await new Promise(requestAnimationFrame);
      });
      return result;
    },
    run: (options = {}) => isolated(`engine.run(${JSON.stringify(options)})`),
    note: (options = {}) => isolated(`engine.note(${JSON.stringify(options)})`),
  };
}
