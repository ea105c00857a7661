import type { Browser, Extension, Page } from 'puppeteer-core';
import { printTable } from '../bench/report.ts';
import { launchChromium } from '../browser/chromium.ts';
import { loadExtension, pressToolbarButton, throwAwayProfile } from '../browser/extension.ts';
import { type Loopback, serveOnLoopback } from '../browser/loopback.ts';
import { outputOf } from '../build/extension.ts';
import { quantile } from '../corpus/measure.ts';
import { pageOf } from './pages.ts';

/** Durations in milliseconds, by name. */
export type Samples = Record<string, number[]>;

interface TraceEvent {
  name: string;
  ts: number;
  args?: { data?: { message?: string; start?: number } };
}

/** Runs Chromium with the built extension, and a server of generated pages. */
export class Rig {
  readonly browser: Browser;
  readonly extension: Extension;
  /** The builds that it is compared with, by name. */
  readonly others = new Map<string, Extension>();
  readonly #server: Loopback;

  private constructor(browser: Browser, extension: Extension, server: Loopback) {
    this.browser = browser;
    this.extension = extension;
    this.#server = server;
  }

  /** `others` has the folder of each build to compare with, by name. */
  static async start(others: Map<string, string>): Promise<Rig> {
    const browser = await launchChromium({
      enableExtensions: true,
      // A button that is not pinned first slides out, which takes a quarter of a second.
      userDataDir: await throwAwayProfile([outputOf('chrome'), ...others.values()]),
      defaultViewport: null,
      args: ['--window-size=1280,900'],
    });
    const server = await serveOnLoopback(({ url = '' }, response) => {
      response.writeHead(200, { 'content-type': 'text/html' }).end(pageOf(Number(url.slice(1)) || 0));
    });
    const rig = new Rig(browser, await loadExtension(browser), server);
    for (const [name, folder] of others) rig.others.set(name, await loadExtension(browser, folder));
    return rig;
  }

  async stop(): Promise<void> {
    await this.browser.close();
    this.#server.close();
  }

  /** Closes the extension's pages and worker, which is the state that most clicks find it in. */
  async putToSleep(): Promise<void> {
    for (const target of this.browser.targets().filter((target) => target.url().startsWith('chrome-extension:')))
      await ((await target.worker()) ?? (await target.page()))?.close();
  }

  async openPage(blocks: number): Promise<Page> {
    const page = await this.browser.newPage();
    await page.goto(`${this.#server.origin}/${blocks}`);
    return page;
  }

  async openOwnPage(folder: string): Promise<Page> {
    const page = await this.browser.newPage();
    await page.goto(`chrome-extension://${this.extension.id}/extension/${folder}/index.html`);
    return page;
  }

  /** Resolves once the preview is there. */
  async openPopup(page: Page, extension = this.extension, delay = 0): Promise<Page> {
    const popup = await pressToolbarButton(page, extension, delay);
    await popup.waitForFunction("performance.getEntriesByName('preview').length > 0", { polling: 100 });
    return popup;
  }

  async closePopup(page: Page, popup: Page): Promise<void> {
    await popup.evaluate('void setTimeout(close)');
    await page.waitForFunction('CSS.highlights.size === 0', { polling: 20 });
  }

  /** Collects the timings that the content script reports while `work` runs. */
  async spansDuring(page: Page, work: () => Promise<void>): Promise<Samples> {
    await page.tracing.start({ categories: ['-*', 'devtools.timeline'] });
    await work();
    const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
    const spans: Samples = {};
    for (const { name, ts, args } of traceEvents as TraceEvent[]) {
      const { message = '', start = ts } = args?.data ?? {};
      if (name === 'TimeStamp' && message.startsWith('pith:'))
        add(spans, message.slice('pith:'.length), (ts - start) / 1000);
    }
    return spans;
  }
}

export function add(samples: Samples, name: string, value: number): void {
  samples[name] = [...(samples[name] ?? []), value];
}

export function printTimes(title: string, samples: Samples): void {
  const rows = Object.entries(samples).map(([name, values]) => {
    const at = (share: number): string => (values.length > 0 ? quantile(values, share).toFixed(1) : '-');
    return [name, at(0.5), at(0.95), values.length];
  });
  console.log(`\n${title}\n`);
  printTable(['ms', 'median', '95th percentile', 'samples'], rows);
}
