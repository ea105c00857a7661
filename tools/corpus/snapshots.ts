import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'puppeteer-core';
import type { Mutable, Snapshot } from '../../src/snapshot/types.ts';
import { launchChromium } from '../browser/chromium.ts';
import { OfflineTab } from '../browser/offline-tab.ts';
import { bundleScript } from '../build/engine.ts';
import { type CorpusPage, readZipped } from './corpus.ts';
import { unpackPage } from './pack.ts';

export const CACHE = join(import.meta.dirname, '../../.cache');
const SNAPSHOTS = join(CACHE, 'snapshots');

function cachePath(page: CorpusPage): string {
  return join(SNAPSHOTS, page.set, `${page.id}.json.gz`);
}

export function bundlePacker(): Promise<string> {
  return bundleScript(new URL('./pack.ts', import.meta.url), 'pack');
}

export async function packShownPage(page: Page, packer: string): Promise<string> {
  return (await page.evaluate(`(() => {${packer};return pack.packPage(document);})()`)) as string;
}

/** Opens a tab, and returns a function that shows a page in it. */
export type OpenTab<Shown> = (browser: Browser) => Promise<(page: Shown) => Promise<Page>>;

const openOfflineTab: OpenTab<CorpusPage> = async (browser) => {
  const tab = await OfflineTab.open(browser);
  return async (page) => {
    await tab.show({ url: page.url, html: readZipped(page.path) });
    return tab.page;
  };
};

/** Renders in Chromium the pages that are not cached yet. What other code or another browser rendered is not used. */
export async function cacheSnapshots<Shown extends CorpusPage>(
  pages: Shown[],
  openTab: OpenTab<Shown> = openOfflineTab,
): Promise<void> {
  const script = await bundlePacker();
  const browser = await launchChromium();
  try {
    clearIfMadeByOther(
      createHash('sha256')
        .update(`${await browser.version()} ${script}`)
        .digest('hex'),
    );
    const missing = pages.filter((page) => !existsSync(cachePath(page)));
    if (missing.length > 0) console.error(`Rendering ${missing.length} pages in Chromium`);
    const show = await openTab(browser);
    for (const page of missing) {
      const json = await packShownPage(await show(page), script);
      mkdirSync(dirname(cachePath(page)), { recursive: true });
      writeFileSync(cachePath(page), gzipSync(json, { level: 1 }));
    }
  } finally {
    await browser.close();
  }
}

function clearIfMadeByOther(maker: string): void {
  const stamp = join(SNAPSHOTS, maker);
  if (existsSync(stamp)) return;
  rmSync(SNAPSHOTS, { recursive: true, force: true });
  mkdirSync(SNAPSHOTS, { recursive: true });
  writeFileSync(stamp, '');
}

export function cachedSnapshot(page: CorpusPage): Mutable<Snapshot> {
  return unpackPage(readZipped(cachePath(page)));
}
