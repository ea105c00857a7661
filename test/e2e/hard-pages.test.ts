import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { inBothBrowsers, inChromium } from './support/browsers.ts';
import { article, prose } from './support/pages.ts';
import { until } from './support/scope.ts';
import { PNG, useSite } from './support/site.ts';

const site = useSite();
const SLOW = 180_000;

inBothBrowsers((browser) => {
  test('it works after the background has been stopped', async () => {
    const popup = await browser.clip(site.add('/stopped', article('Stopped')));
    await popup.fill('[name=threshold]', '0.3');
    await browser.stopBackground();
    await popup.click('[name=remember]');
    await popup.waitForText('.notices', 'was applied');
  });

  test('it works in a tab that was open, bar and all, while the extension was updated', async () => {
    await (await browser.clip(site.add('/updated', article('Updated')))).click('[name=adjust]');
    await browser.page.waitFor('pith-adjust-bar');
    await browser.updateExtension();
    const popup = await browser.clip();
    expect(await browser.copy(popup)).toContain('Paragraph 1 on Updated');
    expect(await browser.page.has('pith-adjust-bar')).toBe(false);
    await browser.closePopup();
    await until(async () => (await browser.highlighted()) === '');
  });

  test('when the page navigates under the popup, the old clip is not offered', async () => {
    const popup = await browser.clip(site.add('/leaving', article('Leaving')));
    await browser.page.evaluate((url) => location.assign(url), site.add('/arriving', article('Arriving')));
    // A browser may close the popup by itself.
    await until(() => popup.has('[name=copy]:disabled').catch(() => true));
    await until(() => browser.page.evaluate(() => document.title === 'Arriving').catch(() => false));
    expect(await browser.copy(await browser.clip())).toContain('Paragraph 1 on Arriving');
  });

  test('when the tab closes under the popup, the next tab clips', async () => {
    const popup = await browser.clip(site.add('/closing', article('Closing')));
    await browser.options.evaluate(async () => {
      const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
      await chrome.tabs.remove(tab.id);
    });
    await until(() => popup.has('[name=copy]:disabled').catch(() => true));
    expect(await browser.copy(await browser.clip(site.add('/next', article('Next'))))).toContain('on Next');
  });

  test(
    'a 10 MB image in a data: address is saved whole, and kept out of the popup',
    async () => {
      const source = `data:image/png;base64,${Buffer.concat([PNG, Buffer.alloc(7_500_000, 1)]).toString('base64')}`;
      const figure = `<p><img src="${source}" alt="Large" width="400" height="300"></p>`;
      const popup = await browser.clip(
        site.add('/data', article('Data', prose('data', 2) + figure + prose('after', 2))),
      );
      await popup.waitForText('.preview', 'Paragraph 2 on after');
      await popup.click('#markdown-tab');
      await popup.waitForText('.panel', 'too long to edit');
      await popup.click('[name=download]');
      const { text } = await browser.takeDownload();
      expect(text.includes(`![Large](${source})`)).toBe(true);
      expect(text.slice(-500)).toContain('Paragraph 2 on after');
    },
    SLOW,
  );

  test.each([
    ['plain text', 'text/plain', 'Words in a plain file.'],
    [
      'XHTML',
      'application/xhtml+xml',
      '<html xmlns="http://www.w3.org/1999/xhtml"><body><p>Words in a strict page.</p></body></html>',
    ],
    ['SVG', 'image/svg+xml', '<svg xmlns="http://www.w3.org/2000/svg"><text y="20">Words in a drawing.</text></svg>'],
  ])('%s gives its text or a reason', async (_, type, content) => {
    await browser.open(site.add('/other', content, { 'content-type': type, 'cache-control': 'no-store' }));
    const popup = await browser.pressToolbarButton();
    await popup.waitForText('main', 'Words in a');
  });
});

inChromium((browser) => {
  test.each([
    [
      '200,000 elements',
      `<p>A line with <b>one</b> <i>two</i> <u>three</u> marks in it.</p>`.repeat(50_000),
      'three',
      50_000,
    ],
    ['a 5 MB text node', `<p>${'One long run of words. '.repeat(220_000)}</p>`, 'long run', 220_000],
  ])(
    'a page of %s is saved whole, from a shortened preview',
    async (_, body, words, count) => {
      await browser.options.fill('[name=threshold]', '0');
      await until(async () => (await browser.storage()).settings);
      const popup = await browser.clip(site.add('/huge', article('Huge', body), { 'cache-control': 'no-store' }));
      expect((await popup.text('.preview')).length).toBeLessThan(100_000);
      await popup.click('[name=download]');
      expect((await browser.takeDownload()).text.split(words).length - 1).toBe(count);
    },
    SLOW,
  );

  test(
    'a page above the limit is refused, with the limit',
    async () => {
      await browser.open(site.add('/over', `<p>Text</p><div hidden>${'<i></i>'.repeat(500_001)}</div>`));
      await (await browser.pressToolbarButton()).waitForText('[role=alert]', '500,000 elements');
    },
    SLOW,
  );

  test('a title of a million characters gives a file that can be saved', async () => {
    const popup = await browser.clip(
      site.add('/title', `<title>${'长 title '.repeat(125_000)}</title>${prose('titles')}`),
    );
    expect((await popup.text('[name=title]')).length).toBeLessThan(10_000);
    await popup.click('[name=download]');
    expect((await browser.takeDownload()).text).toContain('Paragraph 5 on titles');
  });

  test('on a long page the highlight follows the scrolling', async () => {
    await browser.clip(site.add('/long', article('Long', prose('<b>long</b> pages', 1500))));
    expect(await browser.highlighted()).toContain('Paragraph 1 ');
    await browser.page.evaluate(() => document.querySelector('#p1000').scrollIntoView());
    await until(async () => (await browser.highlighted()).includes('Paragraph 1000 '));
    expect(await browser.highlighted()).not.toContain('Paragraph 1 ');
  });

  test('a long preview is drawn as it is scrolled', async () => {
    const popup = await browser.clip(site.add('/scroll', article('Scroll', prose('scrolling', 120))));
    expect(await popup.text('.preview')).not.toContain('Paragraph 120 ');
    await until(async () => {
      await popup.evaluate(() => document.querySelector('.preview').scrollBy(0, 10_000));
      return (await popup.text('.preview')).includes('Paragraph 120 ');
    });
  });

  test('a local file without access says how to give it', async () => {
    await browser.configureExtension({ fileAccess: false });
    await browser.open(pathToFileURL('tools/sample/article.html').href);
    await (await browser.pressToolbarButton()).waitForText('[role=alert]', 'access to file URLs');
  });
});
