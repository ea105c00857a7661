import { afterAll, test } from 'vitest';
import { OfflineTab, type SavedPage } from '../../tools/browser/offline-tab.ts';
import { bundleScript } from '../../tools/build/engine.ts';
import { launchForTests } from './chromium.ts';
import type * as Engine from './engine.ts';

/** With these features, every navigation would build a new frame and keep the old page in memory. */
const NAVIGATION_FEATURES = 'RenderDocument,BackForwardCache';

// biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern.
const withChromium = test.extend('chromium', { scope: 'worker' }, async ({}, { onCleanup }) => {
  const bundle = await bundleScript(new URL('./engine.ts', import.meta.url), 'engine', false);
  const browser = await launchForTests({ args: [`--disable-features=${NAVIGATION_FEATURES}`] });
  onCleanup(() => browser.close());
  return { browser, bundle };
});

/** Opens a tab for the tests of one file. The files that one worker runs share the browser and the engine's bundle. */
export function useChromium() {
  let tab: OfflineTab;
  withChromium.beforeAll(async ({ chromium: { browser, bundle } }) => {
    tab = await OfflineTab.open(browser);
    // A huge page loads slowly on a busy machine, and the test has a time-out of its own.
    tab.page.setDefaultNavigationTimeout(0);
    // Sent once and unchanged, the bundle is compiled once. It runs only when a task is called.
    await tab.page.evaluateOnNewDocument(`globalThis.loadEngine = () => {${bundle}\n;return engine;}`);
  });
  afterAll(() => tab?.page.close());

  return {
    /** Shows `html` and calls `task` in the page. The task cannot use variables from around it. */
    async run<Result, Argument = undefined>(
      html: string,
      task: (engine: typeof Engine, argument: Argument) => Result,
      argument?: Argument,
      page: Partial<SavedPage> = {},
    ): Promise<Awaited<Result>> {
      await tab.show({ url: 'https://example.com/posts/page.html', html, live: true, ...page });
      const call = `(${task})(loadEngine(), ${JSON.stringify(argument)})`;
      return (await tab.page.evaluate(call)) as Awaited<Result>;
    },
    /** The page that was shown last, as Chromium saves it in one file. */
    async saveAsMhtml(): Promise<Buffer> {
      const session = await tab.page.createCDPSession();
      return Buffer.from((await session.send('Page.captureSnapshot')).data);
    },
  };
}
