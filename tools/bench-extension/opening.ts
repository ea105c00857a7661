import { setTimeout as pause } from 'node:timers/promises';
import type { Extension, Page } from 'puppeteer-core';
import { printTable } from '../bench/report.ts';
import { OfflineTab, type SavedPage } from '../browser/offline-tab.ts';
import { inTurn, quantile } from '../corpus/measure.ts';
import { add, type Rig, type Samples } from './rig.ts';

/** A browser caches an extension's compiled code once it has run a few times, as it has for any user. */
export const WARM_UPS = 3;
/** A new tab or a popup gets this many milliseconds to settle. */
export const REST = 400;

type Timings = Record<'origin' | 'start' | 'linked' | 'highlight' | 'preview', number>;

export function readTimings(): Timings {
  const timings = performance
    .getEntriesByType('mark')
    .map(({ name, startTime }) => [name, performance.timeOrigin + startTime]);
  // If a performance mark is set twice, the first time counts.
  return { origin: performance.timeOrigin, ...Object.fromEntries(timings.reverse()) };
}

/** Runs in the page, and gives the time of the first frame that has a highlight. */
async function highlightedFrame(): Promise<number> {
  while (CSS.highlights.size === 0) await new Promise(requestAnimationFrame);
  return performance.timeOrigin + performance.now();
}

/** Measures with the worker running and asleep. Puppeteer keeps a worker running until it is closed. */
export async function measureOpening(rig: Rig, pages: SavedPage[]): Promise<void> {
  console.log(`\nToolbar click, first in its tab, on ${pages.length} pages, with the extension running\n`);
  await compareBuilds(rig, pages, false);
  console.log('The same with the extension asleep\n');
  await compareBuilds(rig, pages, true);
}

async function compareBuilds(rig: Rig, pages: SavedPage[], isAsleep: boolean): Promise<void> {
  const builds = [['this build', rig.extension] as const, ...rig.others].map(([name, extension]) => ({
    name,
    extension,
    samples: {} as Samples,
  }));
  for (const [turn, saved] of [...pages.slice(0, WARM_UPS), ...pages].entries()) {
    for (const { extension, samples } of inTurn(builds, turn)) {
      const tab = await OfflineTab.open(rig.browser);
      await tab.show(saved);
      if (isAsleep) await rig.putToSleep();
      await pause(REST);
      const times = await timeFirstClick(rig, tab.page, extension);
      if (turn >= WARM_UPS) for (const [stage, time] of Object.entries(times)) add(samples, stage, time);
      await tab.page.close();
    }
  }
  printTable(
    ['median ms (95th percentile)', ...builds.map(({ name }) => name)],
    Object.keys(builds[0]?.samples ?? {}).map((stage) => [stage, ...builds.map(({ samples }) => cell(samples[stage]))]),
  );
}

export async function timeFirstClick(rig: Rig, page: Page, extension: Extension): Promise<Record<string, number>> {
  await page.evaluate(`void (globalThis.highlighted = (${highlightedFrame})())`);
  await pause(REST / 4);
  const click = performance.timeOrigin + performance.now();
  const popup = await rig.openPopup(page, extension, REST);
  const { origin, start, linked, highlight, preview } = await popup.evaluate(readTimings);
  const highlighted = (await page.evaluate('highlighted')) as number;
  await rig.closePopup(page, popup);
  return {
    'click to shading': highlighted - click,
    'click to preview': preview - click,
    '1. the browser creates the popup': origin - click,
    '2. the popup loads': start - origin,
    '3. injection and storage': linked - start,
    '4. reading the page': highlight - linked,
    '5. making and drawing the preview': preview - highlight,
  };
}

export function cell(times: number[] = []): string {
  return `${quantile(times, 0.5).toFixed(0)} (${quantile(times, 0.95).toFixed(0)})`;
}
