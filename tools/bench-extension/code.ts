// Counts the functions and bytes of the content script that a first click runs. Unlike a time, these do not vary.
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Extension, Protocol } from 'puppeteer-core';
import { scriptPath } from '../../extension/messaging/scripts.ts';
import { printTable } from '../bench/report.ts';
import { loadExtension } from '../browser/extension.ts';
import { OfflineTab, type SavedPage } from '../browser/offline-tab.ts';
import { readBundle, USUAL_FUNCTIONS } from '../build/compile-early.ts';
import { outputOf } from '../build/extension.ts';
import { bundlePageScript } from '../build/page-scripts.ts';
import type { Rig } from './rig.ts';

type Span = Protocol.Profiler.CoverageRange;

/** Compiling a function early pays if at least this share of the clicks run it. */
const USUAL_SHARE = 0.4;
/** The bundler starts each module with a comment that has its path. This captures the folder of a stage or a package. */
const MODULE =
  /^\t\/\/ ?(?:#region )?((?:src\/(?:recognize\/thread|score\/shape|[\w-]+)|(?:extension|node_modules)\/[\w-]+))\S*$/gm;

export async function measureCode(rig: Rig, pages: SavedPage[], writes: boolean): Promise<void> {
  const code = await bundlePageScript('content', 'chrome', [], false);
  const folder = await mkdtemp(join(tmpdir(), 'pith-code-'));
  await cp(outputOf('chrome'), folder, { recursive: true });
  await writeFile(join(folder, scriptPath('content')), code);
  const extension = await loadExtension(rig.browser, folder);
  const clicks: Span[][] = [];
  for (const page of pages) clicks.push(await functionsOfClick(rig, extension, page));
  await rig.browser.uninstallExtension(extension.id);
  await rm(folder, { recursive: true });

  console.log(`\nThe content script's functions that a first click runs, as the mean of ${pages.length} pages\n`);
  printStages(code, clicks);
  if (writes)
    await writeFile(
      USUAL_FUNCTIONS,
      `${usualNames(code, clicks)
        .join(' ')
        .replace(/(.{1,119}) /g, '$1\n')}\n`,
    );
}

/** Returns the functions that have run when the preview shows, apart from the script's wrappers. */
async function functionsOfClick(rig: Rig, extension: Extension, saved: SavedPage): Promise<Span[]> {
  const tab = await OfflineTab.open(rig.browser);
  await tab.show(saved);
  const session = await tab.page.createCDPSession();
  await session.send('Profiler.enable');
  await session.send('Profiler.startPreciseCoverage', { callCount: true });
  await rig.openPopup(tab.page, extension);
  const { result } = await session.send('Profiler.takePreciseCoverage');
  await tab.page.close();
  const script = result.find(({ url }) => url.endsWith(scriptPath('content')));
  return (script?.functions ?? []).flatMap(({ ranges: [whole] }) => (whole?.count ? whole : [])).slice(2);
}

function printStages(code: string, clicks: Span[][]): void {
  const modules = [...code.matchAll(MODULE)];
  const totals = new Map<string, { functions: number; bytes: number }>();
  for (const spans of clicks) {
    let end = 0;
    for (const { startOffset, endOffset } of spans) {
      // A nested function's bytes have been counted with the one around it.
      const bytes = startOffset < end ? 0 : endOffset - startOffset;
      end = Math.max(end, endOffset);
      for (const stage of ['all', modules.findLast(({ index }) => index < startOffset)?.[1] ?? 'other']) {
        const total = totals.get(stage) ?? { functions: 0, bytes: 0 };
        totals.set(stage, { functions: total.functions + 1, bytes: total.bytes + bytes });
      }
    }
  }
  printTable(
    ['stage', 'functions', 'KB before minifying'],
    [...totals]
      .sort(([, one], [, other]) => other.bytes - one.bytes)
      .map(([stage, { functions, bytes }]) => [
        stage,
        ...[functions, bytes / 1000].map((sum) => Math.round(sum / clicks.length)),
      ]),
  );
}

function usualNames(code: string, clicks: Span[][]): string[] {
  const ends = clicks.map((spans) => new Set(spans.map(({ endOffset }) => endOffset)));
  const isUsual = ({ end }: { end: number }): boolean =>
    ends.filter((ran) => ran.has(end)).length >= USUAL_SHARE * clicks.length;
  const usual = readBundle(code).declarations.filter((each) =>
    each.isFunction ? isUsual(each) : each.arrows.some(isUsual),
  );
  return [...new Set(usual.map(({ name }) => name))].sort();
}
