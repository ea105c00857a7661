import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import RELEASED from '../fixtures/released/storage-2c1db49.json';
import { inBothBrowsers } from './support/browsers.ts';
import { essay, marksIn } from './support/marks.ts';
import { article, prose } from './support/pages.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const STANDARD = prose('our firm', 3);
const advert = (title: string) => `<h1>${title}</h1>${prose(title, 1)}${STANDARD}`;

inBothBrowsers((browser) => {
  const marks = marksIn(browser);

  async function moveTo(url: string, html: string) {
    await browser.page.evaluate(
      (address, content) => {
        history.pushState(null, '', address);
        document.querySelector('article').setHTMLUnsafe(content);
      },
      url,
      html,
    );
  }

  async function download() {
    await browser.runCommand('download-page');
    return browser.takeDownload();
  }

  test.each([
    ['#inbox/111', '#inbox/222'],
    ['?pk_id=1', '?pk_id=2'],
    ['', ''],
  ])('a mark, its comment and the date of clipping stay with the page at "%s"', async (first, second) => {
    const url = site.add('/mail', article('Cook', prose('Cook', 1) + STANDARD));
    await browser.open(url + first);
    await marks.mark('Paragraph 1 on Cook');
    await marks.mark('Paragraph 2 on our firm');
    await marks.comment('private');
    expect((await download()).text).toContain('private');

    await moveTo(url + second, advert('Baker'));
    await marks.isPainted('');
    const popup = await browser.clip();
    const note = await browser.copy(popup);
    expect(note).toContain('Paragraph 1 on Baker');
    expect(note).not.toMatch(/private|Cook|==/);
    expect(await popup.has('.clipped')).toBe(false);
    expect((await popup.text('.notices')).includes('may be from another page')).toBe(first === second);
    await browser.adjust();
    await browser.clickInBar('download');
    expect((await browser.takeDownload()).text).not.toMatch(/private|Cook|==/);
    await browser.pressKey('Escape');

    await moveTo(url + first, advert('Cook'));
    await marks.isPainted('Paragraph 1 on Cook Paragraph 2 on our firm');
    await (await browser.clip()).waitFor('.clipped');
  });

  test('the links of an app that routes by fragment keep the route, and lose the credential', async () => {
    const url = site.add('/app', readFileSync('test/fixtures/pages/hash-routed-app.html', 'utf8'));
    await browser.open(`${url}?access_token=secret#post-1`);
    await marks.mark('Several skippers');
    const popup = await browser.clip();
    await popup.click('[name=clipMarks]');
    await popup.waitForText('.notices', 'only your highlights');
    const note = await browser.copy(popup);
    expect(note).toContain(`source: "${url}#post-1"`);
    expect(note).toContain(`(${url}#post-1:~:text=Several%20skippers)`);
    expect(note + JSON.stringify(await browser.storage())).not.toContain('secret');
    // The shortcut names the page, whatever the popup was left at.
    await browser.closePopup();
    expect((await download()).text).toContain('ONE0');

    await browser.page.evaluate(() => location.assign('#post-2'));
    await browser.page.waitForText('h1', 'Article 2');
    expect((await download()).text).not.toContain('skippers');
  });

  test('one article has its marks and its date under every spelling of its address', async () => {
    const [url, other] = [site.add('/start', essay()), site.add('/start.html', essay())];
    await browser.open(`${url}?a=1&b=2&scene=1&sessionid=9&id=moon`);
    await marks.mark('boats lie');
    await download();
    for (const spelling of [`${url}?b=2&a=1&scene=126&sessionid=4&id=moon`, `${other}?a=1&b=2&id=spring`]) {
      const popup = await browser.clip(spelling);
      await popup.waitForText('.preview mark', 'boats lie');
      await popup.waitFor('.clipped');
      await browser.closePopup();
    }
  });

  test('a mark on a page that has become another is listed, and can be claimed', async () => {
    await browser.open(site.add('/news', article('Storm nears', prose('storms'))));
    await marks.mark('Paragraph 2 on storms');
    const popup = await browser.clip(site.add('/news', article('Storm passes', prose('calm', 1) + prose('storms'))));
    await marks.select('Paragraph 3');
    await popup.click('[name=editMarks]');
    await marks.says('.list', 'May be from another page');
    await browser.closePopup();
    await marks.click('[data-id]');
    await marks.click('[name=claimMark]');
    await marks.isPainted('Paragraph 2 on storms');
    await marks.says('[role=status]', 'Saved');
    expect(await marks.stored()).toHaveLength(1);
    expect((await download()).text).toContain('==Paragraph 2 on storms==');
  });

  test.each(['/jobs/2', '/jobs'])("an advert's title and edit do not pass to the next one at %s", async (next) => {
    const url = site.add('/jobs', article('Cook', prose('Cook', 1) + STANDARD));
    const popup = await browser.clip(url);
    await popup.fill('[name=title]', 'My kitchen');
    await popup.click('#markdown-tab');
    await popup.waitForText('[name=note]', 'My kitchen');
    await popup.fill('[name=note]', 'My words');
    await popup.waitFor('[name=discardEdits]');
    await browser.closePopup();
    await moveTo(next, advert('Baker'));
    expect(await download()).toMatchObject({ name: 'Baker.md', text: expect.stringContaining('on Baker') });
    await moveTo(url, advert('Cook'));
    expect(await download()).toMatchObject({ name: 'My kitchen.md', text: 'My words' });
  });

  test("a very short page's new title does not pass to the page behind it", async () => {
    await browser.open(site.add('/short', article('Tides')));
    await moveTo('/short/note', '<h1>Note</h1><p>Back soon.</p>');
    const popup = await browser.clip();
    await popup.fill('[name=title]', 'Mine');
    await moveTo('/short', `<h1>Tides</h1>${prose('Tides')}`);
    await popup.click('[name=reread]');
    await popup.waitForText('.preview', 'Paragraph 1 on Tides');
    expect(await popup.text('[name=title]')).toBe('Tides');
  });

  test('marks that were stored with no identity come back', async () => {
    const body = `<p>Engineers found that the footing had moved by a hand since the autumn survey.</p>
      <p>工程师说，海堤的基础移动了一掌宽，需要在明年春天以前修好。</p>${prose('walls')}`;
    const url = site.add('/wall', article('Sea wall', body));
    await browser.store({ [`marks:${url}`]: RELEASED['marks:http://127.0.0.1:43031/wall'] });
    const note = await browser.copy(await browser.clip(url));
    expect(note).toMatch(/==the footing had moved by a hand==.*==海堤的基础移动了一掌宽==.*问问工程师。/s);
  });
});
