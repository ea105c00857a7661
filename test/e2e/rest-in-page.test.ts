import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Loopback, serveOnLoopback } from '../../tools/browser/loopback.ts';
import { CODE, ENTRIES, GRID, OPERATIONS, serveWidgets } from '../support/widgets.ts';
import { inBothBrowsers } from './support/browsers.ts';
import { article } from './support/pages.ts';
import { until } from './support/scope.ts';

import { useSite } from './support/site.ts';

const site = useSite();
let server: Loopback;
beforeAll(async () => {
  server = await serveOnLoopback(serveWidgets);
});
afterAll(() => server.close());

const rowsIn = (note: string) => note.match(/^\| (?!---).*/gm).map((row) => row.slice(2, -2).split(' | '));
const codeIn = (note: string) => /```\w*\n([\s\S]*)\n```/.exec(note)[1];
const descriptions = OPERATIONS.map(({ description }) => description);

inBothBrowsers((browser) => {
  test.each([
    ['/tanstack', (note) => note.match(/Entry \d+ .*/g), ENTRIES],
    ['/ag-grid', rowsIn, GRID],
    ['/monaco', codeIn, CODE],
    ['/codemirror', codeIn, CODE],
    ['/swagger', (note) => note.match(/Operation \d .*/g), descriptions],
  ])('%s is whole after Get the rest, and still so in the next popup', async (path, read, whole) => {
    await browser.open(server.origin + path);
    await until(() => browser.page.evaluate(() => (window.wrappedJSObject ?? window).ready));
    const popup = await browser.clip();
    await popup.click('[name=getRest]');
    await popup.waitForText('.notices', 'Now in the note');
    expect(await popup.has('[name=getRest]')).toBe(false);
    expect(read(await browser.copy(popup))).toEqual(whole);

    await browser.closePopup();
    await browser.runCommand('download-page');
    expect(read((await browser.takeDownload()).text)).toEqual(whole);
  });

  test.each([
    [
      'a feed',
      '',
      'addEventListener("scroll", () => innerHeight + scrollY > document.body.scrollHeight - 50 && add("append", shown))',
      'add("append", 0)',
    ],
    [
      'a chat',
      'height:300px;overflow:auto',
      'list.onscroll = () => { const height = list.scrollHeight; if (list.scrollTop < 5) add("prepend", 32 - shown), list.scrollTop = list.scrollHeight - height }',
      'add("append", 32); list.scrollTop = 1e6',
    ],
  ])('%s that gives no sign of more is scrolled on request', async (_, style, listen, start) => {
    const script = `<script>
      let shown = 0;
      function add(where, first) {
        if (shown === 40) return;
        shown += 8;
        list[where](...Array.from({ length: 8 }, (_, at) => Object.assign(document.createElement('div'), {
          innerHTML: '<p style="height:140px">Entry ' + (first + at) + ' tells how far the moles have dug today, and what they found on the way.</p>',
        })));
      }
      ${start}; ${listen};
    </script>`;
    const popup = await browser.pick(
      site.add('/feed', article('Moles', `<div id="list" style="${style}"></div>`, { after: script })),
      'scroll-for-more',
    );
    await popup.waitForText('.notices', 'Now in the note: 40 rows.');
    expect((await browser.copy(popup)).match(/(?<=Entry )\d+/g).map(Number)).toEqual([...Array(40).keys()]);
    expect([await browser.page.evaluate(() => scrollY), await popup.has('[name=remember]')]).toEqual([0, false]);
  });
});
