import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { checkLinks } from '../../tools/corpus/note-links.ts';
import { MANUAL_NOTES, manualPage } from '../support/paged.ts';
import { inBothBrowsers } from './support/browsers.ts';
import { addManual } from './support/manual.ts';
import { article } from './support/pages.ts';
import { until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();

inBothBrowsers((browser) => {
  async function takeZip() {
    const { name, bytes } = await browser.takeDownload();
    const entries = Object.entries(unzipSync(bytes)).map(([path, content]) => [path, strFromU8(content)]);
    return { name, files: Object.fromEntries(entries) };
  }

  test('a manual is saved as linked notes in its folders, with each image once', async () => {
    const { url, traffic } = addManual(site);
    const task = await browser.startTask(url('guide/install.html'), 'manual');
    await task.waitForText('.summary', '“Tide Docs”: 5 of 5 pages');
    expect(await task.has('[name=copy]')).toBe(false);
    await task.click('[name=images]');
    const { name, files } = await takeZip();
    const paths = Object.keys(files).map((path) => path.replace('Tide Docs/', '').replace(/\w+\.png/, ''));
    expect([name, paths.sort()]).toEqual(['Tide Docs.zip', [...MANUAL_NOTES, 'images/'].sort()]);
    expect(checkLinks(files)).toEqual({ count: 12, broken: [] });
    expect(files['Tide Docs/01 Welcome.md']).toMatch(/^---\ntitle: "Welcome"[\s\S]*Installing\.md#on-linux/);
    await task.waitForText('.summary', '5 of 5 pages included');
    expect(traffic.most).toBeLessThanOrEqual(2);
    expect(await browser.clips()).toMatchObject([{ title: 'Tide Docs', path: 'Tide Docs.zip' }]);
  });

  test('the ticked pages become one note, and one that fails is named there and in the report', async () => {
    const { url } = addManual(site, (path, response) => path === 'api.html' && response.writeHead(404).end());
    const task = await browser.startTask(url('index.html'), 'manual');
    await task.click(`[value="${url('guide/chaoxi.html')}"]`);
    await task.waitForText('.summary', '4 of 5 pages');
    await task.click('[name=form][value=one]');
    await task.click('[name=download]');
    const { name, text } = await browser.takeDownload();
    expect([name, text.match(/^#{1,2} .*/gm)]).toEqual([
      'Tide Docs.md',
      ['# Welcome', '# Guide', '## Installing', '# Reference'],
    ]);
    expect(text).toMatch(/# Reference\n\n> \[!WARNING\]\n> This page is missing.*404/);
    expect(checkLinks({ [name]: text })).toEqual({ count: 6, broken: [] });
    await task.waitForText('main', '3 of 4 pages included');
    expect(await task.text('main li')).toMatch(/api\.html.*404/);
  });

  test('a page that comes next and is not in the contents is reported, and an unticked one is not', async () => {
    const next = { 'index.html': 'api.html', 'guide/install.html': 'upgrade.html' };
    const { url } = addManual(
      site,
      (path, response) =>
        next[path] &&
        response
          .writeHead(200, { 'content-type': 'text/html' })
          .end(manualPage(path, '', `<link rel="next" href="${next[path]}">`)),
    );
    const task = await browser.startTask(url('index.html'), 'manual');
    await task.click(`[value="${url('api.html')}"]`);
    await task.waitForText('.summary', '4 of 5 pages');
    await task.click('[name=download]');
    await takeZip();
    await task.waitForText('main', '4 of 4 pages included');
    expect((await task.text('main')).match(/left out: \S+?\.html/g)).toEqual([
      `left out: ${url('guide/upgrade.html')}`,
    ]);
  });

  test('Stop saves the pages so far, and the index says what it lacks', async () => {
    const held = [];
    let holds = false;
    const { url } = addManual(
      site,
      (path, response) => holds && path !== 'index.html' && held.push(() => response.writeHead(404).end()),
    );
    const task = await browser.startTask(url('index.html'), 'manual');
    await task.waitFor('.tree');
    holds = true;
    await task.click('[name=download]');
    await until(() => held.length === 2);
    await task.click('[name=stop]');
    for (const release of held) release();
    const { files } = await takeZip();
    expect(Object.keys(files)).toEqual(['Tide Docs/index.md', 'Tide Docs/01 Welcome.md']);
    expect(files['Tide Docs/index.md']).toContain('Pages that were not read: 2');
  });

  // Firefox saves in its download folder, so there is none to choose.
  test.runIf(browser.name === 'chromium')('a folder is asked for before any page is read', async () => {
    const task = await browser.startTask(addManual(site).url('index.html'), 'manual');
    await task.waitFor('.tree');
    const count = site.requests.length;
    await task.click('[name=folder]');
    await task.waitFor('section');
    expect(site.requests).toHaveLength(count);
    await task.click('[name=download]');
    expect(Object.keys((await takeZip()).files)).toHaveLength(MANUAL_NOTES.length);
  });

  test('an article offers no manual', async () => {
    const popup = await browser.clip(site.add('/plain', article('Plain')));
    await popup.click('[name=more]');
    await until(() => browser.hasScript('pithRest'));
    expect(await popup.has('[name=manual]')).toBe(false);
  });
});
