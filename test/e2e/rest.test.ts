import { expect, test } from 'vitest';
import { ABOUT_AUTHOR, forumPage, mark, numberIn, paragraphsOf, SUMMARY, storyPage } from '../support/paged.ts';
import { inBothBrowsers } from './support/browsers.ts';
import { until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const HTML = { 'content-type': 'text/html; charset=utf-8' };
const marksIn = (text: string) => text.match(/Part \d+\.1\b/g);
const marks = (...pages: number[]) => pages.map((page) => mark(page));
const requestsFor = (path: string) => site.requests.filter(({ url }) => url.startsWith(`${path}?`));

/** Adds a story, and returns its path. `answer` may answer for a page itself, and then returns true. */
function addStory(last: number, { headers = {}, options = (_page) => ({}), answer = (..._) => false } = {}) {
  const path = `/${crypto.randomUUID().replace(/[^a-z]/g, '')}story`;
  site.add(path, async (request, response) => {
    const page = numberIn(request.url);
    if (await answer(page, response, request)) return;
    response.writeHead(200, { ...HTML, ...headers }).end(storyPage(path, page, last, options(page)));
  });
  return path;
}

/** The page's text is written by a script, a moment after the page has loaded. */
const scripted = (page: number) => ({
  body: `<div id="text"></div><script>setTimeout(() => { text.innerHTML = ${JSON.stringify(paragraphsOf(page))} }, 100)</script>`,
});

inBothBrowsers((browser) => {
  async function getRest(url: string, ending = 'Now in the note') {
    const popup = await browser.clip(url);
    await popup.click('[name=getRest]');
    await popup.waitForText('.notices', ending);
    await popup.waitForText('.notices', 'Getting the rest', false);
    return popup;
  }

  test('from the middle page, one note has all pages, and the slider and corrections work on each', async () => {
    const path = addStory(3, {
      headers: { 'set-cookie': 'reader=1' },
      answer: (page, response, { headers }) => page !== 2 && !headers.cookie && response.writeHead(403).end(),
    });
    const popup = await browser.clip(site.url(`${path}?page=2`));
    await popup.waitForText('.notices .warning', 'one of several pages');
    expect(requestsFor(path)).toHaveLength(1);
    await popup.click('[name=getRest]');
    await popup.waitForText('.notices', 'Now in the note: 3 pages.');
    expect(await popup.has('.notices .warning')).toBe(false);
    await popup.waitForText('[name=title]', 'Page 2', false);
    const note = await browser.copy(popup);
    expect(marksIn(note)).toEqual(marks(1, 2, 3));
    expect([`\n${SUMMARY}`, ABOUT_AUTHOR].map((text) => note.split(text).length - 1)).toEqual([1, 1]);
    expect(note.match(/^\[\^\d\]: The source for day \d/gm)).toEqual(
      [1, 2, 3].map((n) => `[^${n}]: The source for day ${n}`),
    );
    expect(note).not.toMatch(/Next|Previous|Page 2|Log out/);

    await popup.waitForText('.preview', mark(1, 2));
    await popup.evaluate(
      (text) => document.querySelector(`.preview button[aria-label*="${text}"]`).click(),
      mark(1, 2),
    );
    await popup.waitForText('.preview .removed', mark(1, 2));
    await popup.fill('input[type=range]', '0');
    await popup.waitForText('.preview .rendered li', 'Home');

    // What has been got outlives the popup.
    await browser.closePopup();
    const count = requestsFor(path).length;
    const again = await browser.copy(await browser.clip());
    expect([marksIn(again), again.includes(mark(1, 2)), again.includes('Terms of use')]).toEqual([
      marks(1, 2, 3),
      false,
      true,
    ]);
    expect(requestsFor(path)).toHaveLength(count);
    expect(await browser.page.evaluate(() => [document.documentElement.children.length, history.length < 3])).toEqual([
      2,
      true,
    ]);
  });

  test('a thread keeps its posts in order', async () => {
    site.add('/t/812', (request, response) =>
      response.writeHead(200, HTML).end(forumPage('/t/812', numberIn(request.url), 3)),
    );
    const note = await browser.copy(await getRest(site.url('/t/812')));
    expect(note.match(/(?<=\*\*.*\n\nPost )\d+/g).join()).toBe('1,2,3,4,5,6,7,8,9,10');
  });

  const hidden = { head: '<link rel="stylesheet" href="/hide.css"><script>1</script>', body: undefined };
  test.each([
    ['scripts that write the text', {}, scripted],
    ['no fetches', { 'content-security-policy': "connect-src 'none'" }, scripted],
    ['no frames of its own', { 'content-security-policy': "frame-src 'none'" }, () => hidden],
    ['no framing', { 'x-frame-options': 'DENY' }, () => hidden],
    [
      'Trusted Types',
      { 'content-security-policy': "require-trusted-types-for 'script'; frame-ancestors 'none'" },
      () => hidden,
    ],
  ])('a site with %s gives its pages, with their styles', async (_, headers, optionsOf) => {
    site.add('/hide.css', '.unseen { display: none }', { 'content-type': 'text/css' });
    const unseen =
      '<p class="unseen">This paragraph is hidden by a style sheet, and so no reader has ever seen it at all.</p>';
    const options = (page) => ({ ...optionsOf(page), body: optionsOf(page).body ?? paragraphsOf(page) + unseen });
    await browser.open(site.url(addStory(2, { headers, options })));
    await browser.page.waitForText('article', mark(1));
    const note = await browser.copy(await getRest(undefined));
    expect([marksIn(note), note.includes('hidden by a style')]).toEqual([marks(1, 2), false]);
  });

  test('a page in GBK is decoded', async () => {
    const [before, after] = storyPage('/gbk', 2, 2, {
      body: `${paragraphsOf(2)}<p>Here the sign says @, which is the name of the tide in the old tongue.</p>`,
    }).split('@');
    site.add('/gbk', (request, response) => {
      const second = Buffer.concat([
        Buffer.from(before),
        Buffer.from([0xb3, 0xb1, 0xcf, 0xab]),
        Buffer.from(after.replace('↩', '^')),
      ]);
      response.writeHead(200, { 'content-type': 'text/html; charset=gbk' });
      response.end(numberIn(request.url) === 2 ? second : storyPage('/gbk', 1, 2).replace('↩', '^'));
    });
    expect(await browser.copy(await getRest(site.url('/gbk')))).toContain('the sign says 潮汐');
  });

  test('failed pages are named at their places, a busy server is waited for, and another try fills them in', async () => {
    let isDown = true;
    const times = [];
    const path = addStory(5, {
      answer(page, response) {
        if (page === 2 && isDown) return response.writeHead(500).end();
        if (page === 4 && isDown) return response.writeHead(302, { location: site.url('/away', 'localhost') }).end();
        return page === 3 && times.push(Date.now()) === 1 && response.writeHead(429, { 'retry-after': '1' }).end();
      },
    });
    const popup = await getRest(site.url(path));
    expect(await popup.text('.notices')).toMatch(/page=2: This page is missing.*500.*page=4: .*another site/);
    expect(await browser.copy(popup)).toMatch(
      /Part 1\.1[\s\S]*missing.*page=2[\s\S]*Part 3\.1[\s\S]*missing.*page=4[\s\S]*Part 5\.1/,
    );
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(1000);
    expect(site.requests.map(({ url }) => url)).not.toContain('/away');

    isDown = false;
    await popup.click('[name=getRest]');
    await popup.waitForText('.notices', 'Now in the note: 5 pages.');
    await popup.waitForText('.notices', 'missing', false);
    expect(marksIn(await browser.copy(popup))).toEqual(marks(1, 2, 3, 4, 5));
  });

  test('Stop keeps what has come, and the bar goes on from there', async () => {
    let hangs = true;
    const path = addStory(3, { answer: (page) => page === 3 && hangs });
    const popup = await browser.clip(site.url(path));
    await popup.click('[name=getRest]');
    await popup.waitForText('.notices', 'Getting the rest… 2 pages.');
    await popup.click('[name=stopGetting]');
    await popup.waitForText('.notices .warning', 'was stopped');
    expect(marksIn(await browser.copy(popup))).toEqual(marks(1, 2));

    hangs = false;
    await browser.closePopup();
    await browser.adjust();
    await browser.clickInBar('getRest');
    await until(() => requestsFor(path).length === 3);
    await browser.clickInBar('download');
    expect(marksIn((await browser.takeDownload()).text)).toEqual(marks(1, 2, 3));
  });

  test('a shortcut only warns, until the user has remembered the choice for the site', async () => {
    const path = addStory(2);
    await browser.open(site.url(path));
    await browser.runCommand('download-page');
    expect(await browser.badge('!')).toContain('one of several pages');
    expect([marksIn((await browser.takeDownload()).text), requestsFor(path)]).toEqual([marks(1), []]);
    expect(await browser.hasScript('pithRest')).toBe(false);

    const popup = await getRest(undefined);
    expect(await browser.hasScript('pithRest')).toBe(true);
    await popup.click('[name=remember]');
    await until(async () => (await browser.storage())['site:127.0.0.1']?.data.getsRest);
    await browser.closePopup();
    await browser.open(site.url(addStory(3)));
    await browser.runCommand('download-page');
    expect(marksIn((await browser.takeDownload()).text)).toEqual(marks(1, 2, 3));
  });
});
