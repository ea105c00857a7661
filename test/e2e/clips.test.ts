import { expect, test } from 'vitest';
import { inBothBrowsers } from './support/browsers.ts';
import { essay, marksIn } from './support/marks.ts';
import { article } from './support/pages.ts';
import { until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();

inBothBrowsers((browser) => {
  test('“Clipped” leads to the clip and its highlights, in a list that searches, deletes, exports and clears', async () => {
    await browser.open(site.add('/bread', article('Bread')));
    await browser.runCommand('download-page');
    await browser.takeDownload();
    const url = site.add('/tides', essay());
    await browser.open(`${url}?access_token=secret`);
    await marksIn(browser).mark('退潮后的滩涂格外宽阔');
    const first = await browser.clip();
    await first.fill('[name=title]', '<b>潮汐</b> tables');
    await first.fill('[name=tags]', 'sea');
    await browser.copy(first);
    await (await browser.clip(url)).click('[name=clipped]');

    const list = await browser.taskPage('clips');
    await list.waitForText('.count', 'Clips: 1 · Highlights: 1 · Pages: 1');
    expect(await list.text('section')).toMatch(/^<b>潮汐<\/b> tables127.0.0.1.* · Copiedsea退潮后/);
    expect(await list.evaluate(() => document.querySelector('h2 a').href)).toBe(url);
    await list.pressEnterOn('[name=show-all]');
    await list.waitForText('section + section', 'Sent · Bread.md');
    await list.click('[name=exportJson]');
    const { text: json } = await browser.takeDownload();
    await list.fill('[name=search]', '潮汐 SEA');
    await list.waitForText('.count', 'Pages: 1');

    await list.click('[name=delete-clip]');
    await list.waitForText('.count', 'Nothing matches');
    await list.click('[name=undo]');
    await list.waitForText('.count', 'Clips: 1');
    await list.fill('[name=search]', '');
    await list.evaluate(() => void Object.assign(window, { confirm: () => true }));
    await list.click('[name=clear-history]');
    await list.waitForText('.count', 'Clips: 0 · Highlights: 1');
    await browser.pickFiles('clips-file', { 'clips.json': json }, list);
    await list.waitForText('.count', 'Clips: 2 · Highlights: 1 · Pages: 2');

    await browser.options.click('nav [name=data]');
    await browser.options.waitForText('#data', 'Pages remembered: 2');
    await browser.options.click('[name=export]');
    expect(JSON.parse((await browser.takeDownload()).text).clips).toEqual(await browser.clips());
  });

  test('the reading view leads to the clip too, and a note’s link leaves the list in place', async () => {
    const url = site.add('/moon', article('Moon'));
    await browser.copy(await browser.clip(url));
    const [clip] = await browser.clips();
    const sent = {
      ...clip,
      id: 'sent',
      time: clip.time + 1,
      outcome: 'handed-over',
      link: 'obsidian://open?file=Moon',
    };
    await browser.importOptions(JSON.stringify({ format: 'pith-marks', version: 1, clips: [sent] }));
    await until(async () => (await browser.clips()).length === 2);
    const { reader } = await browser.read(url);
    await reader.waitForText('[name=clipped]', 'Sent');
    await reader.click('[name=clipped]');
    const list = await browser.taskPage('clips');
    await list.click('.open-note');
    await list.fill('[name=search]', 'nothing');
    await list.waitForText('.count', 'Nothing matches');
  });
});
