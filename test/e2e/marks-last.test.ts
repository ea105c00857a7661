import { expect, test } from 'vitest';
import { inBothBrowsers, inChromium } from './support/browsers.ts';
import { ESSAY, essay, marksIn } from './support/marks.ts';
import { eventually } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();

inBothBrowsers((browser) => {
  const marks = marksIn(browser);

  test('after a restart and an edit of the page, marks are back or listed as not found', async () => {
    await browser.open(`${site.add('/tides', essay())}?utm_source=mail#moon`);
    await marks.mark('Sailors knew', 'explain it.');
    await marks.mark('Harbours then', 'to the mud');
    await marks.comment('gone soon');
    await browser.quit();
    await browser.start();

    const edited = ESSAY.replace('knew this long', 'knew <b>all</b> this long').replace(/<p id="harbour">.*/, '');
    const popup = await browser.clip(site.add('/tides', essay(`<p>A new first paragraph.</p><div>${edited}</div>`)));
    await marks.isPainted('Sailors knew all this long before anyone could explain it.');
    await popup.waitForText('.notices', '1 highlight was not found on the page');
    const note = await browser.copy(popup);
    expect(note).toContain('==Sailors knew **all** this long before anyone could explain it.==');
    expect(note).toMatch(
      /---\n\n## Spring tides\n\n> Harbours then empty to the mud\n>\n> \[↗\]\(.*\)\n\ngone soon\n$/,
    );
    await popup.click('[name=editMarks]');
    await marks.says('.list', 'Harbours then empty to the mudgone soonNot found on the page');
  });

  test('on a site that the user allows, they come back by themselves, also in late text and after a restart', async () => {
    const url = site.add('/tides', essay());
    await browser.open(url);
    await marks.mark('boats lie on their sides');
    const scripts = () => browser.options.evaluate(() => chrome.scripting.getRegisteredContentScripts());
    await browser.agreeToHosts('*://127.0.0.1/*');
    const popup = await browser.clip();
    await popup.click('[name=more]');
    await popup.click('[name=allow-marks]');
    await popup.waitFor('[name=stop-marks]');
    await browser.closePopup();
    await browser.open(url);
    await marks.isPainted('boats lie on their sides');
    await browser.quit();
    await browser.start();
    // Chromium forgets a test's extension on quitting, and its permissions with it.
    if (browser.name === 'chromium') {
      await browser.agreeToHosts('*://127.0.0.1/*');
      await browser.options.evaluate(() => chrome.permissions.request({ origins: ['*://127.0.0.1/*'] }));
    }
    await eventually(async () => expect(await scripts()).toHaveLength(1));
    await browser.open(url);
    await marks.isPainted('boats lie on their sides');

    await browser.page.evaluate(() => history.pushState(null, '', '/other'));
    await marks.isPainted('');
    await browser.page.evaluate(() => {
      const main = document.querySelector('main');
      const html = main.innerHTML;
      main.textContent = 'Loading';
      history.pushState(null, '', '/tides');
      setTimeout(() => Object.assign(main, { innerHTML: html }), 1200);
    });
    await marks.isPainted('boats lie on their sides');

    await browser.options.click('nav [name=data]');
    await browser.options.click('[name=stop-marks]');
    await eventually(async () => expect(await scripts()).toEqual([]));
    expect((await browser.options.evaluate(() => chrome.permissions.getAll())).origins).toEqual([]);
  });

  test('two tabs that mark one page lose nothing', async () => {
    const url = site.add('/tides', essay());
    await browser.open(url);
    const first = browser.page;
    await marks.mark('The moon pulls');
    await browser.open(url);
    await marks.mark('boats lie');
    browser.page = first;
    await marks.mark('Twice a month');
    expect((await marks.stored()).map(({ text }) => text)).toEqual(['The moon pulls', 'boats lie', 'Twice a month']);
    await marks.isPainted('The moon pulls Twice a month boats lie');
  });

  test('the page of marks searches, exports, deletes and restores, and the backup brings all back', async () => {
    await browser.open(site.add('/tides', essay()));
    await marks.mark('退潮后的滩涂格外宽阔');
    await browser.open(site.add('/more', essay()));
    await marks.mark('line up', 'in the sky');
    await marks.comment('<b>Syzygy</b>');
    const stored = await marks.stored();
    const popup = await browser.clip();
    await popup.click('[name=more]');
    await popup.click('[name=all-clips]');
    const page = await browser.taskPage('clips');
    await page.waitForText('.count', 'Highlights: 2 · Pages: 2');
    expect(await page.text('.mark p')).toBe('<b>Syzygy</b>');
    await page.click('[name=exportMarkdown]');
    const { text: markdown } = await browser.takeDownload();
    expect(markdown).toContain(`# Tides\n\n<${site.url('/more')}>\n\n## Spring tides\n\n> *line up* [in the sky](`);
    expect(markdown).toContain('> 退潮后的滩涂格外宽阔\n');

    await page.fill('[name=search]', '滩涂');
    await page.waitForText('.count', 'Highlights: 1');
    await page.waitForText('blockquote', '退潮');
    await page.fill('[name=search]', 'syzy');
    await page.waitForText('blockquote', 'line up');
    await page.click('[name=exportJson]');
    const { text: json } = await browser.takeDownload();
    expect(Object.keys(JSON.parse(json).marks)).toEqual([site.url('/more')]);

    await page.click('[name=delete-mark]');
    await page.waitForText('.toast', 'Deleted 1');
    expect(await marks.stored()).toHaveLength(1);
    await page.click('[name=undo]');
    await eventually(async () => expect(await marks.stored()).toEqual(expect.arrayContaining(stored)));

    await browser.options.click('nav [name=data]');
    await browser.options.click('[name=export]');
    const { text: backup } = await browser.takeDownload();
    await browser.options.evaluate(() => chrome.storage.local.clear());
    await browser.importOptions(json);
    await eventually(async () => expect(await marks.stored()).toHaveLength(1));
    await browser.importOptions(backup);
    await eventually(async () => expect(await marks.stored()).toEqual(expect.arrayContaining(stored)));
    expect(await marks.stored()).toHaveLength(2);
  });
});

inChromium((browser) => {
  const marks = marksIn(browser);

  test('storage takes more than the browser’s usual 10 MB', async () => {
    await browser.options.evaluate(() => chrome.storage.local.set({ filler: 'x'.repeat(12e6) }));
    await browser.open(site.add('/tides', essay()));
    await marks.select('boats lie');
    await browser.runCommand('highlight-selection');
    expect(await browser.badge('✓')).toBe('Highlight saved.');
  });

  test('a full disk is reported at once, evicts nothing, and the mark is stored once there is room', async () => {
    await browser.open(site.add('/tides', essay()));
    await marks.mark('The moon pulls');
    const makeRoom = await browser.fillStorage();
    await marks.select('boats lie');
    await browser.runCommand('highlight-selection');
    expect(await browser.badge('!')).toContain('was not saved');
    await marks.says('[role=alert]', 'storage is full');
    await marks.says('.list', 'boats lieNot saved');
    expect(await marks.stored()).toMatchObject([{ text: 'The moon pulls' }]);

    await makeRoom();
    await marks.click('[name=tryAgain]');
    await eventually(async () => expect(await marks.stored()).toHaveLength(2));
  });

  test('a double click on × deletes one mark, and the page of marks imports an export but none of its wording', async () => {
    await browser.open(site.add('/tides', essay()));
    await marks.mark('boats lie');
    await marks.mark('The moon pulls');
    await marks.comment('first');
    const tab = browser.page;
    await browser.open(await browser.options.evaluate(() => chrome.runtime.getURL('extension/clips/index.html')));
    const page = browser.page;
    await page.click('[name=exportJson]');
    const { text: json } = await browser.takeDownload();

    browser.page = tab;
    await marks.select('The moon pulls');
    await browser.runCommand('highlight-selection');
    await marks.hasFocus('textarea');
    for (const _ of 'first') await browser.page.tab.keyboard.press('Backspace');
    await browser.type('second');
    await page.waitForText('.mark p', 'second');

    await page.tab.bringToFront();
    const { x, y } = await (await page.tab.$$('[name=delete-mark]'))[0].clickablePoint();
    await page.tab.mouse.click(x, y);
    await page.waitForText('.count', 'Highlights: 1');
    await page.tab.mouse.move(x, (await (await page.tab.$('[name=delete-mark]')).clickablePoint()).y);
    await page.tab.mouse.down({ clickCount: 2 });
    await page.tab.mouse.up({ clickCount: 2 });
    await page.click('[name=undo]');
    await page.waitForText('.count', 'Highlights: 2');
    await page.click('.mark:last-child [name=delete-mark]');
    await page.waitForText('.count', 'Highlights: 1');

    await browser.pickFiles('clips-file', { 'marks.json': json }, page);
    await page.waitForText('.count', 'Highlights: 2');
    expect((await marks.stored()).map(({ comment }) => comment).sort()).toEqual(['', 'second']);
  });

  test('a very long comment is kept whole', async () => {
    await browser.open(site.add('/tides', essay()));
    await marks.mark('boats lie');
    await browser.runCommand('highlight-selection');
    await marks.hasFocus('textarea');
    await browser.page.tab.keyboard.sendCharacter('word '.repeat(5000));
    await eventually(async () => expect((await marks.stored())[0].comment).toHaveLength(25_000));
  });

  test('while the bar is up, a click on a mark corrects the clip, and Ctrl+Z undoes that under Caps Lock too', async () => {
    await browser.open(site.add('/tides', essay()));
    await marks.mark('Harbours then', 'round again.');
    await browser.adjust();
    await browser.pointAt('#harbour', true);
    await browser.isHighlighted('Harbours', false);
    expect(await browser.page.has('pith-marks')).toBe(false);
    const session = await browser.page.tab.createCDPSession();
    await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Z', code: 'KeyZ', modifiers: 2 });
    await browser.isHighlighted('Harbours');
    expect(await marks.stored()).toHaveLength(1);
  });

  test('a script in a page cannot read the storage that has other sites’ comments', async () => {
    await browser.open(site.add('/tides', essay()));
    await marks.mark('The moon pulls');
    const [{ result }] = await browser.options.evaluate(async () => {
      const [{ id: tabId }] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
      const func = () => chrome.storage.local.get(null).catch(({ message }) => message);
      return chrome.scripting.executeScript({ target: { tabId }, func });
    });
    expect(result).toMatch(/not allowed/);
  });

  test('a private window stores nothing and says so, and its marks can be clipped', async () => {
    await browser.configureExtension({ incognitoAccess: true });
    await browser.openPrivately(site.add('/private', essay()));
    await marks.select('boats lie');
    const first = await browser.clip();
    await first.click('[name=more]');
    await first.click('[name=start-marking]');
    await marks.says('[role=alert]', 'private window are not saved');
    await marks.isPainted('boats lie');
    const popup = await browser.clip();
    await popup.waitForText('.preview mark', 'boats lie');
    await popup.waitForText('.notices', 'private window');
    expect(await browser.storage()).toEqual({});
  });
});
