import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Loopback, serveOnLoopback } from '../../tools/browser/loopback.ts';
import { CODE, ENTRIES, GRID, OPERATIONS, serveWidgets } from '../support/widgets.ts';
import { inBothBrowsers } from './support/browsers.ts';
import { until } from './support/scope.ts';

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
});
