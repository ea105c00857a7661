import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { inBothBrowsers, inChromium } from './support/browsers.ts';
import { article, prose } from './support/pages.ts';
import { until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const FIGURE = '<p><img src="/figure.png" alt="A figure" width="400" height="200"></p>';

inBothBrowsers((browser) => {
  test('the button highlights the article, and Copy and Download give its note', async () => {
    const head =
      '<meta name="author" content="Ann Example"><meta property="article:published_time" content="2024-03-05">';
    const url = site.add('/tides', article('Tides', prose('tides', 3) + FIGURE + prose('currents', 2), { head }));
    await browser.open(url);
    const before = await browser.page.evaluate(() => {
      new MutationObserver(() => sessionStorage.setItem('changed', 'yes')).observe(document, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
      return document.documentElement.outerHTML;
    });

    const popup = await browser.clip();
    expect(await popup.text('[name=title]')).toBe('Tides');
    expect(await popup.text('.facts')).toMatch(/^127\.0\.0\.1 · \d+ words · 1 image$/);
    expect(await popup.text('.preview')).toContain('Paragraph 3 on tides');
    expect(await browser.highlighted()).toContain('Paragraph 3 on tides');
    expect(await browser.highlighted()).not.toContain('Sign in');
    const outline = () => browser.page.evaluate(() => getComputedStyle(document.images[0]).outlineStyle);
    expect(await outline()).toBe('solid');

    const note = await browser.copy(popup);
    const [, frontMatter, body] = note.split(/^---\n/m);
    expect(parse(frontMatter)).toMatchObject({
      title: 'Tides',
      source: url,
      author: 'Ann Example',
      published: '2024-03-05',
    });
    expect(body).toContain('Paragraph 1 on tides');
    expect(body).toContain(`![A figure](${site.url('/figure.png')})`);
    expect(body).not.toContain('Sign in');

    await popup.click('[name=download]');
    expect(await browser.takeDownload()).toMatchObject({ name: 'Tides.md', text: note });

    await browser.closePopup();
    await until(async () => (await browser.highlighted()) === '');
    expect(await outline()).toBe('none');
    expect(await browser.page.evaluate(() => document.documentElement.outerHTML)).toBe(before);
    expect(await browser.page.evaluate(() => sessionStorage.getItem('changed'))).toBeNull();
  });

  test('highlight, preview and note follow the slider, and the reset', async () => {
    const popup = await browser.clip(site.add('/slider', article('Rivers')));
    await popup.fill('[name=threshold]', '0');
    await popup.waitForText('.preview', 'Sign in');
    expect(await browser.highlighted()).toContain('Sign in');
    expect(await browser.copy(popup)).toContain('Sign in');
    await popup.click('[name=reset]');
    await popup.waitForText('.preview', 'Sign in', false);
    expect(await browser.highlighted()).not.toContain('Sign in');
    expect(await popup.text('.value')).toBe('0.50');
  });

  test('the density method says when nothing is above the threshold', async () => {
    const popup = await browser.clip(site.add('/density', article('Lakes')));
    await popup.fill('[name=method]', 'density');
    await popup.fill('[name=threshold]', '1');
    await popup.waitForText('.preview', 'Move the slider toward “more”');
    expect(await popup.has('[name=copy]:disabled')).toBe(true);
    expect(await browser.highlighted()).toBe('');
  });

  test('a page with no prose is called doubtful', async () => {
    const popup = await browser.clip(
      site.add('/links', '<ul><li><a href="/a">One</a></li><li><a href="/b">Two</a></li></ul>'),
    );
    await popup.waitForText('.notices', 'unsure about this page');
  });

  test('a Chinese title, once edited, names the file, and characters count as words', async () => {
    const body = '<p>潮汐是海水在月球和太阳的引力作用下产生的周期性涨落。</p>'.repeat(4);
    const popup = await browser.clip(site.add('/zh', `<title>潮汐</title><article>${body}</article>`));
    await popup.fill('[name=threshold]', '0');
    await popup.waitForText('.facts', '100 words');
    await popup.fill('[name=title]', '潮汐/海流?');
    await popup.click('[name=download]');
    const { name, text } = await browser.takeDownload();
    expect(name).toBe('潮汐-海流.md');
    expect(parse(text.split(/^---\n/m)[1]).title).toBe('潮汐/海流?');
  });

  test('edits are saved, survive reopening, and go only when discarded', async () => {
    let popup = await browser.clip(site.add('/edits', article('Springs')));
    await popup.click('#markdown-tab');
    await popup.waitForText('[name=note]', 'title: "Springs"');
    await popup.fill('[name=note]', 'My **own** words');
    expect(await browser.copy(popup)).toBe('My **own** words');
    expect(await popup.has('[name=threshold]:disabled')).toBe(true);

    popup = await browser.clip();
    expect(await popup.text('.preview strong')).toBe('own');
    await popup.click('[name=discardEdits]');
    await popup.waitForText('.preview', 'Paragraph 1 on Springs');
  });

  test('More copies plain text', async () => {
    const popup = await browser.clip(site.add('/plain', article('Wells', prose('<b>wells</b>'))));
    await popup.click('[name=more]');
    await popup.click('[name=text]');
    await popup.waitForText('footer > [name=text]', 'Copied');
    const text = await browser.clipboard();
    expect(text).toContain('Paragraph 1 on wells begins');
    expect(text).not.toContain('---');
  });

  test('it works under a strict content security policy', async () => {
    const headers = { 'content-security-policy': "default-src 'none'; require-trusted-types-for 'script'" };
    const popup = await browser.clip(site.add('/strict', article('Dams'), headers));
    await until(async () => (await browser.paintedPixels()) > 10_000);
    await popup.click('[name=adjust]');
    await browser.clickInBar('download');
    expect((await browser.takeDownload()).text).toContain('Paragraph 1 on Dams');
  });

  test('it clips a page that is still loading, and takes in the rest when it has come', async () => {
    let finish: () => void;
    const url = site.add('/slow', (_, response) => {
      response
        .writeHead(200, { 'content-type': 'text/html' })
        .write(`<title>Slow</title><article>${prose('snails', 9)}`);
      finish = () => response.end(`${prose('hares')}</article>`);
    });
    await browser.open(url, true);
    await browser.page.waitFor('#p9');
    const popup = await browser.clip();
    await popup.waitForText('.preview', 'snails');
    await until(async () => (await browser.paintedPixels()) > 10_000);
    finish();
    await popup.waitForText('.preview', 'hares');
  });

  test('a second click reads the article that an app has put in place of the first', async () => {
    let popup = await browser.clip(site.add('/app', article('Deltas')));
    await popup.fill('[name=title]', 'My title');
    await browser.page.evaluate(
      (html) => {
        document.title = 'Fjords';
        document.querySelector('article').innerHTML = html;
      },
      `<h1>Fjords</h1>${prose('fjords')}`,
    );
    await popup.waitForText('.notices', 'The page has changed');

    popup = await browser.clip();
    expect(await popup.text('[name=title]')).toBe('Fjords');
    expect(await browser.copy(popup)).not.toContain('Deltas');
  });

  test.each([
    ['the page', () => prose('pages')],
    ['a shadow root', () => `<div><template shadowrootmode="open">${prose('shadows')}</template></div>`],
    ['a frame', () => `<iframe src="${site.add('/frame', prose('frames'))}" width="700" height="300"></iframe>`],
  ])('text in %s is painted at every opening, and no longer', async (name, body) => {
    const foreign = `<iframe src="${site.url('/nowhere', 'localhost')}"></iframe>`;
    await browser.open(site.add(`/${name.replaceAll(' ', '-')}`, `<article>${body()}</article>${foreign}`));
    for (let opening = 0; opening < 2; opening++) {
      await (await browser.clip()).waitForText('.preview', 'Paragraph 1');
      await until(async () => (await browser.paintedPixels()) > 10_000);
      await browser.closePopup();
      await until(async () => (await browser.paintedPixels()) < 100);
    }
  });

  test('the preview runs nothing, and fetches only what the page has loaded', async () => {
    const markup = '<p>Write &lt;img src="/typed.png"&gt; to show an image, which is all that there is to it.</p>';
    const popup = await browser.clip(
      site.add('/inert', article('Markup', prose('markup', 2) + FIGURE + markup + prose('tags', 2))),
    );
    await popup.waitForText('.preview', '<img src="/typed.png">');
    await popup.waitFor('.preview img[src$="/figure.png"]');

    await popup.click('#markdown-tab');
    const html = `<img src="${site.url('/a.png')}" onerror="document.title='run'"><video poster="${site.url('/b.png')}"></video>`;
    await popup.fill('[name=note]', `![unseen](${site.url('/c.png')}) [link](javascript:void(0)) ${html}`);
    await popup.click('#preview-tab');
    await popup.waitForText('.preview', 'unseen');
    expect(await popup.has('.preview :is(img, video, [href], [onerror])')).toBe(false);
    expect(site.requests.filter(({ url }) => /^\/(a|b|c|typed)\.png/.test(url))).toEqual([]);
  });

  test('it says why on a page with no text', async () => {
    await browser.open(site.add('/empty', '<title>Empty</title><div></div>'));
    await (await browser.pressToolbarButton()).waitForText('[role=alert]', 'no text');
  });

  test('it says why on a page of the browser', async () => {
    await browser.open(browser.name === 'firefox' ? 'about:support' : 'chrome://version');
    await (await browser.pressToolbarButton()).waitForText('[role=alert]', 'browser’s own pages');
  });

  test('it says why in the PDF viewer', async () => {
    const pdf = '%PDF-1.1\n1 0 obj<</Pages 2 0 R>>endobj 2 0 obj<</Kids[]/Count 0>>endobj trailer<</Root 1 0 R>>';
    await browser.open(site.add('/paper', pdf, { 'content-type': 'application/pdf' }));
    await (await browser.pressToolbarButton()).waitForText('[role=alert]', 'PDF');
  });
});

inChromium((browser) => {
  test('the popup works by keyboard, and every control has a name', async () => {
    const popup = await browser.clip(site.add('/keys', article('Keys')));
    await until(() => popup.has('[name=copy]:focus'));
    await popup.tab.keyboard.press('Enter');
    await popup.waitForText('footer [role=status]', 'on the clipboard');

    await popup.tab.focus('[name=threshold]');
    await popup.tab.keyboard.press('ArrowLeft');
    await popup.waitForText('.value', '0.49');
    await popup.tab.focus('#preview-tab');
    await popup.tab.keyboard.press('ArrowRight');
    await popup.waitForText('[name=note]', 'title: "Keys"');

    await popup.click('[name=more]');
    const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
    const controls = flatten(await popup.tab.accessibility.snapshot()).filter(({ role }) =>
      /button|box|slider|^tab$/.test(role),
    );
    expect(controls.length).toBeGreaterThan(15);
    expect(controls.filter(({ name }) => !name)).toEqual([]);
  });
});
