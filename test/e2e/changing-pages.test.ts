import { expect, test } from 'vitest';
import { inBothBrowsers } from './support/browsers.ts';
import { article, prose } from './support/pages.ts';
import { until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();

inBothBrowsers((browser) => {
  const setArticle = (html: string) =>
    browser.page.evaluate((content) => document.querySelector('article').setHTMLUnsafe(content), html);
  const append = (html: string) =>
    browser.page.evaluate(
      (content) => document.querySelector('article').insertAdjacentHTML('beforeend', content),
      html,
    );

  async function edit(url: string, note: string) {
    const popup = await browser.clip(url);
    await popup.click('#markdown-tab');
    await popup.waitForText('[name=note]', 'Paragraph 1');
    await popup.fill('[name=note]', note);
    await popup.waitFor('[name=discardEdits]');
    return popup;
  }

  test('the popup takes in an article that arrives late, and its second half, keeping what was chosen', async () => {
    const popup = await browser.clip(site.add('/late', '<title>App</title><article><p>Loading…</p></article>'));
    await popup.fill('[name=tags]', 'early');
    await setArticle(`<h1>Tides</h1>${prose('tides')}`);
    await popup.waitForText('.preview', 'Paragraph 5 on tides');
    await popup.waitForText('[name=title]', 'Tides');
    await popup.click('[aria-label^="Remove: Paragraph 2 on tides"]');
    await popup.waitFor('.removed');

    await append(prose('currents'));
    const note = await browser.copy(popup);
    expect(note).toMatch(/early.*Paragraph 1 on tides.*Paragraph 5 on currents/s);
    expect(note).not.toContain('Paragraph 2 on tides');
    await browser.isHighlighted('Paragraph 5 on currents');
  });

  test('text that a style reveals, or that arrives in a shadow root, is taken in too', async () => {
    const body = `${prose('tides', 3)}<div id="more" hidden>${prose('secrets', 2)}</div><div id="host"><template shadowrootmode="open"></template></div>`;
    const popup = await browser.clip(site.add('/revealed', article('Tides', body)));
    await browser.page.evaluate(() => document.querySelector('#more').removeAttribute('hidden'));
    await popup.waitForText('.preview', 'on secrets');
    await browser.page.evaluate(
      (html) => document.querySelector('#host').shadowRoot.setHTMLUnsafe(html),
      prose('shadows', 2),
    );
    await popup.waitForText('.preview', 'on shadows');
  });

  test('text that the page takes away stays in the note, with a notice, until it is read again', async () => {
    const popup = await browser.clip(site.add('/wall', article('Tides', prose('tides', 8))));
    await setArticle(`<h1>Tides</h1>${prose('tides', 2)}`);
    expect(await browser.copy(popup)).toContain('Paragraph 8 on tides');
    await popup.waitForText('.notices', 'The page has changed');
    await popup.click('[name=reread]');
    await popup.waitForText('.preview', 'Paragraph 8', false);
  });

  test('the bar takes in late text, stays above a dialog, and offers another article', async () => {
    await browser.adjust(
      site.add('/bar', article('Tides', prose('tides'), { after: '<dialog><button>No thanks</button></dialog>' })),
    );
    await browser.pointAt('#p2', true);
    await append(prose('currents').replaceAll('id="p', 'id="late'));
    await browser.isHighlighted('Paragraph 5 on currents');
    await browser.pointAt('#late1', true);
    await browser.isHighlighted('Paragraph 1 on currents', false);

    await browser.page.evaluate(() => document.querySelector('dialog').showModal());
    await browser.page.waitFor('dialog > pith-adjust-bar');
    await browser.clickInBar('download');
    expect((await browser.takeDownload()).text.match(/Paragraph/g)).toHaveLength(8);
    await browser.page.evaluate(() => document.querySelector('dialog').remove());
    await browser.page.waitFor('html > pith-adjust-bar');

    await setArticle(`<h1>Fjords</h1>${prose('fjords')}`);
    await browser.barSays('The page has changed');
    await browser.clickInBar('reread');
    await browser.isHighlighted('Paragraph 2 on fjords');
  });

  test('a shortcut on a page that is still loading says that the note may lack text', async () => {
    let finish: () => void;
    const url = site.add('/slow', (_, response) => {
      response
        .writeHead(200, { 'content-type': 'text/html' })
        .write(`<title>Slow</title><article>${prose('snails', 9)}`);
      finish = () => response.end();
    });
    await browser.open(url, true);
    await browser.page.waitFor('#p9');
    await browser.runCommand('download-page');
    expect(await browser.badge('!')).toContain('“Slow” was still loading');
    await browser.takeDownload();
    finish();
  });

  test("after an app has moved on, the first article's head describes the note no longer", async () => {
    const head = `<link rel="canonical" href="/first"><meta property="og:url" content="/first">
      <meta property="og:title" content="Tides"><meta name="author" content="Ann Example">
      <script type="application/ld+json">{"@type": "Article", "headline": "Tides", "datePublished": "2020-01-02"}</script>`;
    await browser.open(site.add('/first', article('Tides', prose('tides'), { head })));
    await browser.page.evaluate(() => history.replaceState(null, '', '?seen=1'));
    expect(await browser.copy(await browser.clip())).toMatch(/"Tides".*\/first".*Ann Example.*2020-01-02/s);

    await browser.closePopup();
    await browser.page.evaluate(() => history.pushState(null, '', '/second'));
    await setArticle(`<h1>Deep fjords</h1>${prose('fjords')}`);
    const note = await browser.copy(await browser.clip());
    expect(note).toContain(`title: "Deep fjords"\nsource: "${site.url('/second')}"`);
    expect(note).not.toMatch(/Ann Example|2020-01-02/);
  });

  test('edits stay with their article, whatever becomes of its address and title', async () => {
    await edit(site.add('/app', article('Reader', prose('tides'))), 'My words on tides');
    await browser.closePopup();
    await setArticle(`<h1>Reader</h1>${prose('fjords')}`);
    expect(await browser.copy(await browser.clip())).toContain('Paragraph 1 on fjords');

    await browser.closePopup();
    await setArticle(`<h1>Reader</h1>${prose('tides')}`);
    await browser.page.evaluate(() => {
      history.replaceState(null, '', '?read=40');
      document.title = '(2) New messages';
    });
    expect(await browser.copy(await browser.clip())).toBe('My words on tides');
  });

  test('an article that opens over an edited one does not inherit its edits', async () => {
    const popup = await edit(site.add('/under', article('Tides', prose('tides', 1))), 'My words on tides');
    await browser.page.evaluate(
      (html) => {
        document.body.insertAdjacentHTML('beforeend', `<dialog style="width: 90vw; height: 90vh">${html}</dialog>`);
        document.querySelector('dialog').showModal();
      },
      `<article><h1>Fjords</h1>${prose('fjords', 12)}</article>`,
    );
    await popup.waitForText('.notices', 'The page has changed');
    await popup.click('[name=reread]');
    await popup.waitForText('[name=note]', 'Paragraph 12 on fjords');
    await browser.page.evaluate(() => document.querySelector('dialog').remove());
    expect(await browser.copy(await browser.clip())).toBe('My words on tides');
  });

  test('an edited note says when the page has more, in the popup and from a shortcut', async () => {
    const popup = await edit(site.add('/half', article('Tides')), 'My half');
    await append(prose('currents'));
    await popup.waitForText('.notices', 'changed since you edited');
    expect(await popup.text('[name=note]')).toBe('My half');
    await browser.closePopup();
    await browser.runCommand('download-page');
    expect(await browser.badge('!')).toContain('changed since you edited');
    expect((await browser.takeDownload()).text).toBe('My half');
  });

  test('an edited note can be renamed, and a discard undone after reopening', async () => {
    let popup = await edit(site.add('/rename', article('Tides')), '---\ntitle: "Tides"\n---\nMine');
    await popup.fill('[name=title]', 'Waves');
    await popup.waitForText('[name=note]', 'Waves');
    await popup.click('[name=discardEdits]');
    await popup.waitFor('[name=undo]');
    popup = await browser.clip();
    await popup.click('[name=undo]');
    await popup.click('[name=download]');
    expect(await browser.takeDownload()).toMatchObject({ name: 'Waves.md', text: '---\ntitle: "Waves"\n---\nMine' });
  });

  test('text typed in the options just before their tab closes is stored whole', async () => {
    await browser.addDestination('obsidian');
    await browser.open(await browser.options.evaluate(() => location.href));
    await browser.page.waitFor('[name=vault]');
    const typing = browser.page.evaluate(async (text) => {
      const { id } = await chrome.tabs.getCurrent();
      const field = document.querySelector('[name=vault]');
      for (let length = 1; length <= text.length; length++) {
        field.value = text.slice(0, length);
        field.dispatchEvent(new Event('input'));
      }
      setTimeout(() => chrome.tabs.remove(id));
    }, 'A vault with rather a long name, typed fast');
    await typing.catch(() => {});
    await until(async () => (await browser.settingsOf('obsidian')).vault.endsWith('typed fast'));
  });
});
