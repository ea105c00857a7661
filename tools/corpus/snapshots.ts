import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'puppeteer-core';
import type { Snapshot } from '../../src/snapshot/types.ts';
import type { Unfinished } from '../../src/snapshot/unfinished.ts';
import { launchChromium } from '../browser/chromium.ts';
import { OfflineTab } from '../browser/offline-tab.ts';
import { bundleScript } from '../build/engine.ts';
import { type CorpusPage, readZipped } from './corpus.ts';
import { unpackPage } from './pack.ts';

export const CACHE = join(import.meta.dirname, '../../.cache');

function cachePath(page: CorpusPage): string {
  return join(CACHE, 'snapshots', page.set, `${page.id}.json.gz`);
}

export function bundlePacker(): Promise<string> {
  return bundleScript(new URL('./pack.ts', import.meta.url), 'pack');
}

export async function packShownPage(page: Page, packer: string): Promise<string> {
  return (await page.evaluate(`(() => {${packer};return pack.packPage(document);})()`)) as string;
}

/** Renders in Chromium the pages that are not cached yet, or all of them if `refresh` is set. */
export async function cacheSnapshots(pages: CorpusPage[], refresh = false): Promise<void> {
  const missing = pages.filter((page) => refresh || !existsSync(cachePath(page)));
  if (missing.length === 0) return;
  console.error(`Rendering ${missing.length} pages in Chromium`);
  const script = await bundlePacker();
  const browser = await launchChromium();
  try {
    const tab = await OfflineTab.open(browser);
    for (const page of missing) {
      await tab.show({ url: page.url, html: readZipped(page.path) });
      const json = await packShownPage(tab.page, script);
      mkdirSync(dirname(cachePath(page)), { recursive: true });
      writeFileSync(cachePath(page), gzipSync(json, { level: 1 }));
    }
  } finally {
    await browser.close();
  }
}

export function cachedSnapshot(page: CorpusPage): Unfinished<Snapshot> {
  return unpackPage(readZipped(cachePath(page)));
}
