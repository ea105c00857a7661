import { expect, test } from 'vitest';
import { inBothBrowsers } from './support/browsers.ts';
import { article, postOn, prose } from './support/pages.ts';
import { until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const post = (topic: string) => site.add(`/${topic}`, postOn(topic));

inBothBrowsers((browser) => {
  test('a page corrected and remembered gives the next page right, after a restart too', async () => {
    const url = post('otters');
    await browser.adjust(url);
    await browser.isHighlighted('Our course');
    await browser.pointAt('.plug', true);
    await browser.isHighlighted('Our course', false);
    await browser.pointAt('.credit a', true);
    await browser.isHighlighted('Photos of otters');
    expect(await browser.page.evaluate(() => location.href)).toBe(url);
    await browser.pressKey('Escape');

    const popup = await browser.clip();
    await popup.waitForText('.notices', '2 blocks corrected');
    await popup.click('[name=remember]');
    await popup.waitForText('.notices', 'was applied');
    expect(await browser.copy(popup)).not.toContain('Our course');

    async function expectRightClip(topic: string) {
      const next = await browser.clip(post(topic));
      await next.waitForText('.notices', 'was applied');
      const note = await browser.copy(next);
      expect(note).toContain(`Paragraph 2 on more ${topic}`);
      expect(note).toContain(`Photos of ${topic}`);
      expect(note).not.toContain('Our course');
      return next;
    }
    await expectRightClip('beavers');
    await browser.quit();
    await browser.start();
    const last = await expectRightClip('herons');

    await last.click('[name=forgetRule]');
    await last.waitForText('.notices', 'was applied', false);
    await browser.isHighlighted('Our course');
    expect(await browser.storage()).not.toHaveProperty(['site:127.0.0.1']);
  }, 120_000);

  test('the bar widens, narrows, undoes, saves, and leaves no trace', async () => {
    await browser.open(site.add('/bar', article('Bar', `${prose('bars', 3)}<section>${prose('boxes', 2)}</section>`)));
    const html = () => browser.page.evaluate(() => document.documentElement.outerHTML);
    const before = await html();
    await browser.adjust('');

    await browser.pointAt('section p');
    await browser.pressKey('ArrowUp');
    await browser.pressKey('Enter');
    await browser.isHighlighted('on boxes', false);
    await browser.clickInBar('undo');
    await browser.isHighlighted('Paragraph 2 on boxes');

    await browser.pointAt('section p');
    await browser.pressKey('ArrowUp');
    await browser.pressKey('ArrowDown');
    await browser.pointAt('section p', true);
    await browser.isHighlighted('Paragraph 1 on boxes', false);
    await browser.isHighlighted('Paragraph 2 on boxes');

    await browser.clickInBar('copy');
    await browser.barSays('on the clipboard');
    const note = await browser.clipboard();
    expect(note).toMatch(/^---\ntitle: .*Paragraph 2 on boxes/s);
    expect(note).not.toContain('Paragraph 1 on boxes');
    await browser.clickInBar('download');
    expect(await browser.takeDownload()).toMatchObject({ name: 'Bar.md', text: note });

    await browser.clickInBar('done');
    await browser.isHighlighted('Paragraph', false);
    expect(await html()).toBe(before);
  });

  test('the bar says what it would remember, and undoes Remember and the slider too', async () => {
    await browser.adjust(post('minks'));
    await browser.pointAt('#p3', true);
    await browser.barSays('1 correction applies only to this page', '.panel');
    await browser.movePointer(await browser.inBar('input').then(({ x, y }) => ({ x: x - 63, y })), true);
    await browser.isHighlighted('Sign in');
    await browser.pointAt('.plug', true);
    await browser.barSays('Use the threshold 0.00. Leave out parts like “Our course on minks', '.panel');
    await browser.clickInBar('remember');
    await browser.barSays('Remembered for 127.0.0.1');
    expect((await browser.storage())['site:127.0.0.1'].data).toMatchObject({ threshold: 0, drop: ['p.plug'] });

    await browser.clickInBar('undo');
    await browser.barSays('back to what it was');
    expect(await browser.storage()).toEqual({});
    expect(await browser.highlighted()).not.toContain('Our course');
    for (const [text, isKept] of [
      ['Our course', true],
      ['Sign in', false],
      ['Paragraph 3 on minks', true],
    ]) {
      await browser.clickInBar('undo');
      await browser.isHighlighted(text, isKept);
    }
  });

  test('the bar works by keyboard and inside frames, and lets no click into a foreign one', async () => {
    const link = site
      .add('/link', '<a href="/followed" style="position: fixed; inset: 0">Go</a>')
      .replace('127.0.0.1', 'localhost');
    const inner = site.add(
      '/inner',
      `<body style="margin: 0"><div style="height: 100vh">${'Words in a frame, and more of them. '.repeat(8)}</div>`,
    );
    const frames = `<iframe id="own" src="${inner}" width="600"></iframe><p><iframe id="foreign" src="${link}"></iframe></p>`;
    await browser.adjust(site.add('/framed', article('Framed', prose('keys', 2) + frames + prose('after', 2))));

    await browser.pressKey('ArrowRight');
    await browser.pressKey('Enter');
    await browser.isHighlighted('Paragraph 1 on keys', false);
    await browser.isHighlighted('Paragraph 2 on keys');

    const inFrame = () => browser.page.evaluate(() => window[0].CSS.highlights.get('pith-kept')?.size ?? 0);
    const before = await inFrame();
    await browser.pointAt('#foreign', true);
    await browser.pointAt('#own', true);
    await until(async () => (await inFrame()) !== before);
    expect(site.requests.map(({ url }) => url)).not.toContain('/followed');
  });

  test('a block removed in the preview stays out through the slider and reopening, until it is put back', async () => {
    let popup = await browser.clip(post('voles'));
    await popup.click('[aria-label^="Remove: Our course"]');
    await popup.waitForText('.removed', 'Our course');
    await popup.fill('[name=threshold]', '0');
    await popup.waitForText('.preview', 'Sign in');

    popup = await browser.clip();
    expect(await popup.text('.value')).toBe('0.00');
    expect(await browser.highlighted()).not.toContain('Our course');
    expect(await browser.copy(popup)).not.toContain('Our course');
    await popup.click('.removed button');
    await browser.isHighlighted('Our course');
    await popup.waitForText('.notices', 'corrected', false);
  });

  test('what was left out opens in the preview, and is restored a piece at a time or at once', async () => {
    const links = ['Mail', 'Print', 'Bookmark'].map((verb) => `<div><a href="/${verb}">${verb} this</a></div>`);
    const body = `${prose('moles', 3)}<div class="advert">${links.join('')}</div>${prose('hills', 3)}`;
    const popup = await browser.clip(site.add('/left-out', article('Moles', body)));
    const mark = '.left-out:has(> [aria-label="Restore all: Mail this"])';
    await popup.waitForText(mark, '3 left out: Mail this');
    await popup.click(`${mark} summary`);
    await popup.waitForText(mark, 'Print this');
    await popup.click('[aria-label="Restore: Bookmark this"]');
    await browser.isHighlighted('Bookmark this');
    expect(await browser.copy(popup)).not.toContain('Print this');
    await popup.click(`${mark} > button`);
    await browser.isHighlighted('Print this');
    expect(await browser.copy(popup)).toMatch(/on moles.*Mail this.*Print this.*Bookmark this.*on hills/s);
  });

  test('a selection is clipped exactly, with the structure that it starts and ends in', async () => {
    const body = `${prose('lists', 2)}<ol><li>first step</li><li>second step</li><li>third step</li></ol><pre><code>one()\ntwo()</code></pre>`;
    await browser.open(site.add('/selection', article('Steps', body)));
    await browser.page.evaluate(() => {
      const [start, end] = ['ol li:nth-child(2)', 'code'].map((query) => document.querySelector(query).firstChild);
      getSelection().setBaseAndExtent(start, 7, end, 5);
    });
    let popup = await browser.clip();
    await popup.click('[name=clipSelection]');
    await popup.waitForText('.preview', 'on lists', false);
    popup = await browser.clip();
    expect(await browser.highlighted()).toBe('step third step one()');
    expect(await browser.copy(popup)).toMatch(/---\n\n2\. +step\n3\. +third step\n\n```\w*\none\(\)\n```\n$/);
    await popup.click('[name=clipWholePage]');
    await popup.waitForText('.preview', 'on lists');
  });

  test.runIf(browser.name === 'firefox')('several ranges are clipped without what lies between them', async () => {
    await browser.open(site.add('/ranges', article('Ranges')));
    await browser.page.evaluate(() => {
      for (const paragraph of document.querySelectorAll('#p1, #p4')) {
        const range = new Range();
        range.setStart(paragraph.firstChild, 0);
        range.setEnd(paragraph.firstChild, 11);
        getSelection().addRange(range);
      }
    });
    const popup = await browser.clip();
    await popup.click('[name=clipSelection]');
    expect(await browser.copy(popup)).toMatch(/---\n\nParagraph 1\n\nParagraph 4\n$/);
    expect(await browser.highlighted()).toBe('Paragraph 1 Paragraph 4');
  });

  test('a selection in a frame from another site gives a reason, and not an older selection', async () => {
    const foreign = site.add('/foreign', prose('strangers')).replace('127.0.0.1', 'localhost');
    await browser.open(site.add('/host', article('Host', `${prose('hosts')}<iframe src="${foreign}"></iframe>`)));
    await browser.page.evaluate(() => {
      getSelection().selectAllChildren(document.querySelector('#p2'));
      document.querySelector('iframe').focus();
    });
    await browser.runCommand('download-selection');
    expect(await browser.badge('!')).toContain('a frame from another site');
  });

  test("the background does not do for a content script what it does for the extension's pages", async () => {
    await browser.clip(post('stoats'));
    const reply = await browser.options.evaluate(async () => {
      const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
      const func = () => chrome.runtime.sendMessage({ method: 'changeSettings', args: [{ history: false }] });
      return (await chrome.scripting.executeScript({ target: { tabId: tab.id }, func }))[0].result;
    });
    expect(reply).toEqual({ error: { code: 'errorNotAllowed', args: [] } });
    expect(await browser.storage()).toEqual({});
  });

  test.runIf(browser.name === 'chromium')('the bar is dark in dark mode', async () => {
    await browser.adjust(post('otters'));
    const darkPixels = () => browser.paintedPixels([36, 39, 38]);
    expect(await darkPixels()).toBeLessThan(10_000);
    await browser.page.tab.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
    await until(async () => (await darkPixels()) > 10_000);
  });

  test('writes at once lose nothing', async () => {
    const settings = { notebook: '', port: '' };
    const messages = [...'abcdefghij'].map((id) => ({
      method: 'keepDestination',
      args: [{ kind: 'joplin', id, name: id, settings }],
    }));
    await browser.options.evaluate((all) => Promise.all(all.map((each) => chrome.runtime.sendMessage(each))), messages);
    expect((await browser.storage()).settings.data.destinations).toHaveLength(10);
  });
});
