import { setTimeout as pause } from 'node:timers/promises';
import type { Page, WebWorker } from 'puppeteer-core';
import { printTable } from '../bench/report.ts';
import { OfflineTab, type SavedPage } from '../browser/offline-tab.ts';
import { inTurn } from '../corpus/measure.ts';
import { cell, REST, readTimings, timeFirstClick, WARM_UPS } from './opening.ts';
import { add, type Rig, type Samples } from './rig.ts';

/** No tool can press a shortcut without a screen. The toolbar button stands in for it, and grants the same access. */
const BUTTON_AS_SHORTCUT = `chrome.action.setPopup({ popup: '' }).then(() => {
  const run = (tab) => {
    chrome.action.onClicked.removeListener(run);
    chrome.commands.onCommand.dispatch('read-page', tab);
    chrome.action.setPopup({ popup: chrome.runtime.getManifest().action.default_popup });
  };
  chrome.action.onClicked.addListener(run);
})`;

/** Times the reading view and the popup on the same pages, each as the first use of Pith in its tab. */
export async function measureReading(rig: Rig, pages: SavedPage[]): Promise<void> {
  const samples: Samples = {};
  const ways = [
    async (page: Page) => ({ popup: (await timeFirstClick(rig, page, rig.extension))['click to preview'] }),
    (page: Page) => timeReader(rig, page),
  ];
  for (const [turn, saved] of [...pages.slice(0, WARM_UPS), ...pages].entries()) {
    for (const way of inTurn(ways, turn)) {
      const tab = await OfflineTab.open(rig.browser);
      await tab.show(saved);
      await pause(REST);
      const times = await way(tab.page);
      if (turn >= WARM_UPS) for (const [stage, time] of Object.entries(times)) add(samples, stage, time as number);
      await tab.page.close();
    }
  }
  console.log(`\nUntil the text shows, on ${pages.length} pages, with the extension running\n`);
  printTable(
    ['', 'median ms (95th percentile)'],
    Object.entries(samples).map(([stage, times]) => [stage, cell(times)]),
  );
}

async function timeReader(rig: Rig, page: Page): Promise<Record<string, number>> {
  const { browser, extension } = rig;
  const background = await browser.waitForTarget(
    (target) => target.type() === 'service_worker' && target.url().includes(extension.id),
  );
  await ((await background.worker()) as WebWorker).evaluate(BUTTON_AS_SHORTCUT);
  await pause(REST / 4);
  const press = performance.timeOrigin + performance.now();
  await page.triggerExtensionAction(extension);
  const target = await browser.waitForTarget((each) => each.url().includes('/reader/'));
  await pause(2 * REST);
  const reader = await target.asPage();
  await reader.waitForSelector('.article');
  const { origin, start, linked, highlight, preview } = await reader.evaluate(readTimings);
  await reader.close();
  return {
    'reading view': preview - press,
    '1. the browser creates the tab': origin - press,
    '2. the view loads': start - origin,
    '3. injection and storage': linked - start,
    '4. reading the page': highlight - linked,
    '5. making and drawing the text': preview - highlight,
  };
}
