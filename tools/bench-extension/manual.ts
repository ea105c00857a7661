import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { printTable } from '../bench/report.ts';
import { serveOnLoopback } from '../browser/loopback.ts';
import { chapterPage, MANUAL_SIZES } from './pages.ts';
import type { Rig } from './rig.ts';

const RUNS = [...MANUAL_SIZES.map((size) => [size, 'download'] as const), [Math.max(...MANUAL_SIZES), 'epub'] as const];

/** Saves a generated manual as a zip of notes, and the largest as a book too, through the popup and the task's tab. */
export async function measureManual(rig: Rig): Promise<void> {
  const server = await serveOnLoopback(({ url = '' }, response) => {
    const [size, number] = url.match(/\d+/g)?.map(Number) ?? [];
    response.writeHead(200, { 'content-type': 'text/html' }).end(size && number ? chapterPage(size, number) : '');
  });
  const downloadPath = mkdtempSync(`${tmpdir()}/pith-bench-`);
  const session = await rig.browser.target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath });

  /** The memory of all the browser's processes. Linux counts a shared page once in `Pss`. */
  async function megabytes(): Promise<number> {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const sizes = processInfo.map(({ id }) => /^Pss: +(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8')));
    return sizes.reduce((sum, size) => sum + Number(size?.[1]), 0) / 1024;
  }

  const rows: (string | number)[][] = [];
  for (const [size, target] of RUNS) {
    const page = await rig.browser.newPage();
    await page.goto(`${server.origin}/${size}/1.html`);
    const popup = await rig.openPopup(page);
    const opening = rig.browser.waitForTarget((target) => target.url().includes('/task/'));
    await popup.locator('[name=more]').click();
    await popup.locator('[name=manual]').click();
    const task = await (await opening).asPage();
    await task.waitForSelector('.tree');
    const [before, start] = [await megabytes(), performance.now()];
    let peak = before;
    await task.click(`[name=${target}]`);
    while (!(await task.$('[name=close]'))) {
      peak = Math.max(peak, await megabytes().catch(() => 0));
      await pause(1000);
    }
    const summary = await task.$eval('.summary', ({ textContent }) => textContent);
    rows.push([size, ((performance.now() - start) / 1000).toFixed(0), before.toFixed(0), peak.toFixed(0), summary]);
    await Promise.all([task.close(), page.close()]);
  }
  server.close();
  rmSync(downloadPath, { recursive: true });
  console.log('\nSaving a manual\n');
  printTable(['pages', 'seconds', "browser's MB before", 'at the peak', 'report'], rows);
}
