import { expect, test } from 'vitest';
import { inBothBrowsers } from './support/browsers.ts';
import { article, postOn, prose } from './support/pages.ts';
import { until } from './support/scope.ts';
import { PNG, useSite } from './support/site.ts';

const site = useSite();

inBothBrowsers((browser) => {
  const select = (selector: string) =>
    browser.page.evaluate((query) => getSelection().selectAllChildren(document.querySelector(query)), selector);

  test('the panel takes over from the popup, and follows the selection, the bar and the highlights', async () => {
    const popup = await browser.clip(site.add('/otters', postOn('otters')));
    await popup.fill('[name=title]', 'River otters');
    await popup.click('[aria-label^="Remove: Paragraph 1 on otters"]');
    await popup.waitFor('.item.removed');
    const panel = await browser.keepOpen(popup);
    expect(await panel.text('[name=title]')).toBe('River otters');
    expect(await panel.text('.item.removed')).toContain('Paragraph 1 on otters');
    await browser.isHighlighted('Paragraph 2 on otters');

    await select('#p2');
    await panel.click('[name=clipSelection]');
    await panel.waitForText('.preview', 'Paragraph 3', false);
    await select('#p3');
    await panel.waitForText('.preview', 'Paragraph 3');
    expect((await browser.copy(panel)).match(/Paragraph \d/g)).toEqual(['Paragraph 3']);
    await panel.click('[name=clipWholePage]');
    await browser.runCommand('highlight-selection');
    await panel.waitForText('.preview mark', 'Paragraph 3 on otters');

    await panel.click('[name=adjust]');
    await browser.page.waitFor('pith-adjust-bar');
    await browser.pointAt('.plug', true);
    await panel.waitForText('main .notices', '2 blocks corrected');
    await panel.fill('.slider input', '0.2');
    await browser.barSays('0.20', 'output');
    await browser.movePointer(await browser.inBar('[type=range]'), true);
    await panel.waitForText('.slider .value', '0.20', false);
    expect(await panel.text('.slider .value')).toBe((await browser.inBar('output')).text);

    await browser.closePanel();
    await until(async () => (await browser.highlighted()) === '' && !(await browser.page.has('pith-adjust-bar')));
    expect(await (await browser.clip()).text('[name=title]')).toBe('River otters');
  });

  test('the panel follows the tabs, and keeps each page’s edits apart and savable', async () => {
    const panel = await browser.keepOpen(await browser.clip(site.add('/tides', article('Tides'))));
    const tides = browser.page;
    await panel.click('#markdown-tab');
    await panel.fill('textarea', 'My own words on tides');

    await browser.open(site.add('/moss', article('Moss')));
    const moss = browser.page;
    await panel.waitForText('.refusal', 'press Pith’s button');
    await browser.pressButtonForPanel();
    await panel.waitForText('.preview', 'Paragraph 1 on Moss');
    await until(async () => !(await browser.hasPopup()));
    expect(await tides.evaluate(() => CSS.highlights.has('pith-kept'))).toBe(false);

    await browser.switchTo(tides);
    await panel.waitForText('.preview', 'My own words on tides');
    await browser.isHighlighted('Paragraph 1 on Tides');
    await until(() => moss.evaluate(() => !CSS.highlights.has('pith-kept')));

    await tides.evaluate((url) => location.assign(url), site.url('/moss', 'localhost'));
    await panel.waitForText('.refusal', 'press Pith’s button');
    await panel.waitForText('body > .notices', 'Your changes to “Tides”');
    await panel.click('[name=showNote]');
    await panel.click('[name=download]');
    expect((await browser.takeDownload()).text).toBe('My own words on tides');
    await panel.waitFor('[name=download] .icon');
    await panel.click('[name=backToTab]');
    await panel.waitFor('body > .notices:empty');
  });

  test('a question and a result stay with their page, and are told of on another tab', async () => {
    await browser.addDestination('obsidian');
    const asked = [];
    site.add('/slow.png', (request, response) =>
      request.headers['sec-fetch-dest'] === 'image' ? response.writeHead(404).end() : asked.push(response),
    );
    const body = `${prose('length', 30)}<p><img src="/slow.png" width="400" height="200"></p>${prose('ends', 2)}`;
    const panel = await browser.keepOpen(await browser.clip(site.add('/long', article('Long', body))));
    async function saveUnderMore(name: string) {
      await panel.click('[name=more]');
      await panel.click(`#more [name=${name}]`);
    }

    await saveUnderMore('obsidian-daily');
    await panel.waitFor('.question');
    await browser.open(site.add('/moss', article('Moss')));
    const moss = browser.page;
    await browser.pressButtonForPanel();
    await panel.waitForText('.preview', 'Paragraph 1 on Moss');
    await panel.waitForText('body > .notices', 'Saving “Long” waits for your answer.');
    expect(await panel.has('.question')).toBe(false);
    await panel.click('[name=showNote]');
    await panel.click('.question [name=cancel]');

    await saveUnderMore('images');
    await until(() => asked.length > 0);
    await browser.switchTo(moss);
    await panel.waitForText('.preview', 'Paragraph 1 on Moss');
    await panel.waitForText('body > .notices', 'Saving “Long”…');
    asked[0].writeHead(200, { 'content-type': 'image/png' }).end(PNG);
    expect((await browser.takeDownload()).name).toBe('Long.zip');
    await panel.waitForText('body > .notices', '“Long”: ');
    expect(await panel.text('main .notices')).toBe('');
  });

  test('the panel follows an app to its next article, and the stored data as it changes', async () => {
    const panel = await browser.keepOpen(await browser.clip(site.add('/ferns', article('Ferns'))));
    await panel.fill('[name=title]', 'My ferns');
    await browser.page.evaluate(
      (body) => {
        history.pushState(null, '', '/lichens');
        document.title = 'Lichens';
        document.querySelector('article').innerHTML = body;
      },
      `<h1>Lichens</h1>${prose('Lichens')}`,
    );
    await panel.waitForText('.preview', 'Paragraph 1 on Lichens');
    expect(await panel.text('[name=title]')).toBe('Lichens');

    const template = { id: 'a', name: 'A', patterns: ['*'], note: 'Seen: {{ content }}', fileName: 'note' };
    await browser.store({ templates: { version: 1, data: [template] } });
    await panel.waitForText('.preview', 'Seen:');
    expect(await browser.copy(panel)).toContain('Seen: Paragraph 1 on Lichens');
    await panel.waitFor('.clipped');

    await panel.click('[name=showNote]');
    await panel.waitForText('[name=title]', 'My ferns');
    expect(await panel.has('.clipped')).toBe(false);
    expect(await browser.copy(panel)).toContain('Paragraph 5 on Ferns');
  });
});
