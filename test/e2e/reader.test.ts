import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Loopback, serveOnLoopback } from '../../tools/browser/loopback.ts';
import { mark, numberIn, storyPage } from '../support/paged.ts';
import { CODE, serveWidgets } from '../support/widgets.ts';
import { inBothBrowsers, inChromium } from './support/browsers.ts';
import type { Driver } from './support/driver.ts';
import { essay, marksIn } from './support/marks.ts';
import { article, postOn, prose } from './support/pages.ts';
import { eventually, type Scope, until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();
let widgets: Loopback;
beforeAll(async () => {
  widgets = await serveOnLoopback(serveWidgets);
});
afterAll(() => widgets.close());

const LONG_LINE = `const tide = [${Array.from({ length: 40 }, (_, index) => `"mark${index}"`).join(', ')}];`;
const cells = (tag) => Array.from({ length: 14 }, (_, index) => `<${tag}>${tag}column${index}x</${tag}>`).join('');
const SUM = Array.from({ length: 40 }, (_, index) => `<msub><mi>x</mi><mn>${index}</mn></msub>`).join('<mo>+</mo>');
const DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"><circle r="90"/></svg>';
const RICH = `${prose('tides', 2)}
  <p>The height is <math><mfrac><mi>a</mi><mi>b</mi></mfrac></math> at noon<sup><a href="#fn1" id="r1">1</a></sup>, as
    <a href="#end">the last section</a> explains to anyone who reads that far.</p>
  <p>All the waves add up to <math>${SUM}</math> in the end, as the next line shows again.</p><math display="block">${SUM}</math>
  <h2>Code</h2><pre><code class="language-js">${LONG_LINE}</code></pre>
  <p><img src="/drawing.svg" alt="A chart"></p>
  <h2>Table</h2><table><tr>${cells('th')}</tr><tr>${cells('td')}</tr></table>${prose('tables', 12)}
  <h2 id="end">End</h2>${prose('ends', 12)}
  <section class="footnotes"><ol><li id="fn1"><p>Local time, of course. <a href="#r1">↩</a></p></li></ol></section>`;

function richPage() {
  site.add('/drawing.svg', DRAWING, { 'content-type': 'image/svg+xml' });
  return site.add('/rich', article('Tides', RICH));
}

async function reload(reader: Scope) {
  await reader.evaluate(() => {
    document.body.className = 'old';
    setTimeout(() => location.reload());
  });
  await until(() => reader.has('body:not(.old) .article').catch(() => false));
}

/** The view keeps a note for saving a moment after it has shown the text. */
async function closeSource(browser: Driver, reader: Scope) {
  await until(() => reader.evaluate(() => performance.getEntriesByName('kept').length > 0));
  const tabId = await reader.evaluate(() => Number(new URLSearchParams(location.search).get('tab')));
  await browser.options.evaluate((id) => chrome.tabs.remove(id), tabId);
  await reader.waitForText('.notices', 'The page was closed');
}

inBothBrowsers((browser) => {
  const marks = marksIn(browser);

  test('it opens from the popup, leaves the page alone, and shows each kind of content', async () => {
    await browser.open(richPage());
    const markup = () => browser.page.evaluate(() => document.documentElement.outerHTML);
    const before = await markup();
    await (await browser.clip()).click('[name=read]');
    const reader = await browser.taskPage('reader');
    await reader.waitFor('pre .t-keyword');
    await browser.isHighlighted('Paragraph 1', false);
    expect(await markup()).toBe(before);
    browser.page = reader;
    expect([await reader.text('h1'), await reader.text('.reading-time')]).toEqual([
      'Tides',
      expect.stringMatching(/\b[56] min read/),
    ]);
    expect(await reader.evaluate(() => document.querySelector('mfrac').namespaceURI)).toMatch(/MathML$/);
    expect(await reader.text('#outline')).toBe('CodeTableEnd');

    await reader.click('[name=copy-code]');
    await reader.waitForText('[name=copy-code]', 'Copied');
    expect(await browser.clipboard()).toBe(LONG_LINE);

    await reader.pressEnterOn('.reference a');
    await reader.waitForText('.popup:popover-open', 'Local time');
    await browser.pressKey('Escape');
    await until(async () => !(await reader.has('.popup')) && reader.has('.reference a:focus'));

    await reader.evaluate(() => document.querySelector('.picture').scrollIntoView());
    await reader.waitFor('.picture img[tabindex]');
    await reader.pressEnterOn('.picture img');
    await reader.waitFor('dialog[open] img');
    await browser.pressKey('Escape');
    await until(async () => !(await reader.has('dialog')));

    await reader.pressEnterOn('a[href$="#end"]');
    await reader.waitForText('#outline [aria-current]', 'End');
    expect(await reader.text(':focus')).toBe('End');
  });

  test('the slider and the grey lines change the text, and what is shown is what is saved', async () => {
    const aside = '<aside class="related"><a href="/a">Another story</a> <a href="/b">Yet another</a></aside>';
    const { reader } = await browser.read(
      site.add('/post', article('Moles', prose('moles', 3) + aside + prose('voles', 3))),
    );
    await reader.waitForText('.left-out', 'Another story');
    await reader.pressEnterOn('.left-out > button');
    await reader.waitFor('.article a[href$="/a"]');
    expect(await reader.text(':focus')).toContain('Another story');
    expect(await browser.copy(reader)).toMatch(/Another story/);

    await reader.fill('[name=threshold]', '0');
    await reader.waitForText('.article', 'Terms of use');
    await reader.click('[name=download]');
    expect((await browser.takeDownload()).text).toContain('Terms of use');
  });

  test('a highlight and its comment are the same ones on the page, in the view and in the note', async () => {
    await browser.open(site.add('/essay', essay()));
    await marks.mark('Harbours then', 'mud');
    const { source, reader } = await browser.read();
    await marks.isPainted('Harbours then empty to the mud');

    await marks.mark('the moon ', 'sky');
    await marks.comment('Syzygy');
    expect((await marks.stored()).find(({ comment }) => comment)).toMatchObject({ headings: ['Spring tides'] });
    const note = await browser.copy(reader);
    expect(note).toMatch(/==the moon \*line up\* \[in the sky]\(.*\)==\[\^c1][\s\S]*\[\^c1]: Syzygy/);
    expect(await reader.has('.notices .warning')).toBe(false);

    // The page has taken a new snapshot for the new mark, and the view a new text.
    const painted = await reader.evaluate(async () => {
      const sizes = new Set();
      for (let look = 0; look < 40; look++) {
        sizes.add(CSS.highlights.get('pith-mark-yellow').size);
        await new Promise((resolve) => setTimeout(resolve, 30));
      }
      return [...sizes];
    });
    expect(painted).not.toContain(0);

    browser.page = source;
    await eventually(async () => expect(await browser.highlighted('pith-mark-commented')).toMatch(/moon\s+line up/));
  });

  test('it survives a reload, at its place and in its looks, and outlives its page', async () => {
    const { reader } = await browser.read(richPage());
    await reader.click('[name=appearance]');
    for (const value of ['sepia', 'sans', 'wide']) await reader.click(`#appearance [value=${value}]`);
    await reader.fill('[name=size]', '24');
    const chosen = { theme: 'sepia', font: 'sans', width: 'wide', size: 24 };
    await eventually(async () => expect((await browser.storage()).settings.data.reader).toEqual(chosen));
    await reader.evaluate(() => document.querySelector('#section-3').scrollIntoView());
    await until(() => reader.evaluate(() => history.state?.index > 10));

    await reload(reader);
    await reader.waitForText('#outline [aria-current]', 'End');
    const looks = () => [
      getComputedStyle(document.body).backgroundColor,
      getComputedStyle(document.querySelector('.article')).fontSize,
    ];
    expect(await reader.evaluate(looks)).toEqual(['rgb(246, 238, 218)', '24px']);

    await closeSource(browser, reader);
    await reload(reader);
    await reader.waitForText('.notices', 'The page was closed');
    expect(await reader.has('fieldset:disabled [name=threshold]')).toBe(true);
    await reader.evaluate(() => scrollTo(0, 0));
    await until(() => reader.evaluate(() => document.querySelector('.bar').getBoundingClientRect().top === 0));
    expect(await browser.copy(reader)).toContain('Paragraph 12 on ends');

    await marks.mark('Paragraph 2 on tides');
    await reader.click('[name=download]');
    await reader.waitForText('.notices .warning', 'lacks the changes to highlights');
    await browser.takeDownload();
    await browser.clip(richPage());
    await marks.isPainted('Paragraph 2 on tides');
  });

  test('Get the rest joins the pages, whose text cannot be highlighted from here', async () => {
    site.add('/story', (request, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(storyPage('/story', numberIn(request.url), 3)),
    );
    const { reader } = await browser.read(site.url('/story?page=1'));
    await reader.click('[name=getRest]');
    await reader.waitForText('.notices', 'Now in the note: 3 pages.');
    await reader.waitForText('.article', mark(3));
    await marks.select(mark(3));
    await reader.click('[name=start-marking]');
    await marks.says('[role=alert]', 'cannot be highlighted here');
    expect(await marks.stored()).toEqual([]);
  });

  test('Get the rest shows the tab of an editor, which draws nothing while it is hidden, and then returns', async () => {
    await browser.open(`${widgets.origin}/monaco`);
    await until(() => browser.page.evaluate(() => (window.wrappedJSObject ?? window).ready));
    const { reader } = await browser.read();
    await reader.click('[name=getRest]');
    await reader.waitForText('.notices', 'Now in the note');
    await reader.waitForText('.article', CODE);
    await until(() => reader.evaluate(() => !document.hidden));
  });

  test('nothing of the page runs, and only the pictures that it has loaded are requested', async () => {
    const body = `${prose('risks', 2)}
      <p>A tag such as &lt;img src=/text.png onerror=alert(1)&gt; is text, and <a href="javascript:alert(1)">this link</a> is too.</p>
      <p><img src="/loaded.png" alt="Loaded" width="400" height="200"></p>${prose('safety', 2)}
      <p><img data-src="/lazy.png" class="lazyload" alt="Lazy" width="400" height="200"></p>${prose('more', 2)}`;
    await browser.open(site.add('/risks', article('Risks', body)));
    const start = site.requests.length;
    const { reader } = await browser.read();
    await reader.waitForText('.article', '<img src=/text.png onerror=alert(1)>');
    await until(() => reader.evaluate(() => document.querySelector('img[alt=Loaded]').naturalWidth > 0));
    expect(await reader.has('a[href^=javascript]')).toBe(false);
    const requested = () => site.requests.slice(start).filter(({ url }) => !/loaded|favicon/.test(url));
    expect(requested()).toEqual([]);

    await reader.click('[name=load-image]');
    await until(() => reader.evaluate(() => document.querySelector('img[alt=Lazy]')?.naturalWidth > 0));
    expect(requested().map(({ url, headers }) => [url, headers.referer])).toEqual([['/lazy.png', undefined]]);
  });
});

inChromium((browser) => {
  test('an edited note is shown as it will be saved', async () => {
    const popup = await browser.clip(site.add('/edited', postOn('otters')));
    await popup.click('#markdown-tab');
    await popup.fill('textarea', '# otters\n\nOnly **my** words are left.');
    await popup.waitFor('[name=discardEdits]');
    await popup.click('[name=read]');
    const reader = await browser.taskPage('reader');
    await reader.waitForText('.article strong', 'my');
    expect(await reader.text('.article')).not.toContain('Paragraph');
    await reader.click('[name=discardEdits]');
    await reader.waitForText('.article', 'Paragraph 1');
    await reader.click('[name=download]');
    expect((await browser.takeDownload()).text).toContain('Paragraph 1');
  });

  test('a highlight gets the anchor that the page gives it, in text that the view writes differently', async () => {
    const lines = ['let low = 1;', 'let high = 2;'].map((line, at) => `<span class="lineno">${at + 1}</span>${line}`);
    const body = `${prose('tides', 2)}
      <p>It rises<sup><a href="#fn7" id="r7">[7]</a></sup> by <math><msup><mi>h</mi><mn>2</mn></msup></math> metres in 1 day, and then it falls again.</p>
      <pre><code class="language-js">${lines.join('\n')}</code></pre>
      <table><tr><th>Port</th><th>Open</th></tr><tr><td>Dover</td><td>yes</td></tr><tr><td>Calais</td><td>yes</td></tr></table>
      ${prose('ports', 2)}<ol class="footnotes"><li id="fn7">At spring tides only. <a href="#r7">↩</a></li></ol>`;
    const url = site.add('/anchors', article('Tides', body));
    const marks = marksIn(browser);
    async function anchorsFrom(open: () => Promise<unknown>) {
      await browser.reset();
      await open();
      for (const words of [['rises', '1 day'], ['high', '2'], ['Calais', 'yes'], ['spring tides']])
        await marks.mark(...words);
      return (await marks.stored()).map(({ anchor: { position, before, after } }) => ({ position, before, after }));
    }
    const onPage = await anchorsFrom(() => browser.open(url));
    expect(await anchorsFrom(async () => (await browser.read(url)).reader.waitFor('.t-keyword'))).toEqual(onPage);
  });

  test('the bar leaves as the user reads on, and a notice brings it back', async () => {
    const { reader } = await browser.read(richPage());
    await reader.waitFor('.t-keyword');
    await until(() => reader.evaluate(() => void scrollBy(0, 100)).then(() => reader.has('.bar.away')));
    await browser.runCommand('copy-link');
    await reader.waitForText('.notices .warning', 'not in the reading view');
    await reader.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
    expect(await reader.has('.bar.away')).toBe(false);
  });

  test('a tab that has gone on to another article does not replace the one that is being read', async () => {
    const { source, reader } = await browser.read(site.add('/first', article('First')));
    await until(() => reader.evaluate(() => performance.getEntriesByName('kept').length > 0));
    await source.tab.goto(site.add('/second', article('Second')));
    await reload(reader);
    await reader.waitForText('.notices', 'The page was closed or changed');
    expect(await reader.text('h1')).toBe('First');
  });

  test('nothing is wider than a window of 360 px, or than the paper', async () => {
    const { reader } = await browser.read(richPage());
    const overflowing = (selector) =>
      [...document.querySelectorAll(selector)]
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.localName);
    await reader.tab.setViewport({ width: 360, height: 640 });
    expect(await reader.evaluate(overflowing, 'html, pre, .table')).toEqual(['pre', 'div']);
    await reader.click('[name=outline]');
    await reader.click('#outline a[href="#section-2"]');
    await until(async () => !(await reader.has('#outline:popover-open')));

    await reader.tab.setViewport({ width: 660, height: 900 });
    await reader.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await reader.tab.emulateMediaType('print');
    expect(await reader.evaluate(overflowing, 'html, pre, .table, .formula, p')).toEqual([]);
    expect(await reader.evaluate(() => document.querySelector('.bar').checkVisibility())).toBe(false);
  });

  test.each([
    ['这是一段很长的中文正文，讲的是潮汐和月亮的关系，以及渔民怎样查看潮汐表。', 'zh-Hans', 'ltr'],
    ['هذه فقرة طويلة عن المد والجزر، وعن القمر الذي يجذب البحر نحوه كل يوم.', 'ar', 'rtl'],
  ])('the text’s own language sets the typography, whatever the page declares: %s', async (text, ...expected) => {
    const { reader } = await browser.read(site.add('/other', article('Title', `<p>${text.repeat(4)}</p>`.repeat(4))));
    expect(
      await reader.evaluate(() => ['lang', 'dir'].map((name) => document.querySelector('.article')[name])),
    ).toEqual(expected);
  });

  test('a private page leaves no copy, no title and no request in the ordinary window', async () => {
    await browser.configureExtension({ incognitoAccess: true });
    await browser.openPrivately(site.add('/private', essay()));
    await (await browser.clip()).click('[name=read]');
    const reader = await browser.taskPage('reader');
    await reader.waitFor('.unloaded');
    await reload(reader);
    await reader.click('[name=start-marking]');
    await reader.waitForText('.notices .warning', 'only on the page itself');
    expect(await reader.evaluate(() => [document.title, sessionStorage.length])).toEqual(['Pith', 0]);
    expect(await reader.has('.article :is(img, [name=load-image], a[href])')).toBe(false);
  });
});
