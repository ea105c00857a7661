import { afterAll, beforeEach, expect, test } from 'vitest';
import { parse } from 'yaml';
import { obsidianTemplate } from '../support/data-pages.ts';
import { ModelServer } from '../support/model-server.ts';
import { inBothBrowsers, inChromium } from './support/browsers.ts';
import { essay, marksIn } from './support/marks.ts';
import { article } from './support/pages.ts';
import { eventually, until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const server = await ModelServer.start();
beforeEach(() => server.reset());
afterAll(() => server.close());

const NOTE = '---\ntags: {{ "tags" | prompt_list }}\n---\n{{ "a summary" | prompt }}\n\n{{ content }}\n';
const TEMPLATE = { id: 'a', name: 'Summary', patterns: ['*'], note: NOTE, fileName: '{{ title }}' };
const STYLE = { bullet: '-', emphasis: '*', links: 'inline', images: true };
const SETTINGS = { method: 'smart', threshold: 0.5, style: STYLE, siteTemplate: false, history: true };
const SEND = '[name=sendPrompts]';

function promptsIn(browser) {
  return {
    async setUp(format = 'openai', templates = [TEMPLATE]) {
      await browser.agreeToHosts('*://127.0.0.1/*');
      const settings = { version: 1, data: { ...SETTINGS, model: server.model(format) } };
      await browser.store({ settings, templates: { version: 1, data: templates } });
    },
    async open() {
      const popup = await browser.clip(site.add('/tides', article('Tides')));
      await popup.waitFor('.prompts p');
      return popup;
    },
    async sendWithoutAsking() {
      const { options } = browser;
      await options.click('nav [name=templates]');
      await options.click('#templates [name=edit]');
      await options.waitForText('#templates form', `sends the clip to ${server.host}`);
      await options.click('[name=automatic]');
      await options.waitFor('[name=automatic]:checked');
      await options.click('#templates [name=save]');
      await options.waitFor('#templates [name=add]');
    },
  };
}

inBothBrowsers((browser) => {
  const prompts = promptsIn(browser);

  test('the corrected clip goes only on the button that names the host, and its answers stay text', async () => {
    await prompts.setUp();
    server.answers = { 'a summary': `Short. ![](${site.url('/spy.png')})`, tags: ['sea', 'a: b'] };
    const marks = marksIn(browser);
    await browser.open(site.add('/essay', essay()));
    await marks.mark('boats lie');
    await marks.comment('Ask Bo');
    const popup = await browser.clip();
    await popup.waitForText(SEND, `Send to ${server.host}`);
    const sizeShown = async () => Number(/sends (\d+) characters/.exec(await popup.text('.prompts'))[1]);
    const whole = await sizeShown();
    await popup.click('.preview .item > button');
    await until(async () => (await sizeShown()) < whole);
    const size = await sizeShown();
    await browser.copy(popup);
    await popup.waitForText('.notices', 'lacks a language model’s answer to: tags · a summary');
    expect(server.requests).toEqual([]);

    await popup.pressEnterOn(SEND);
    await popup.waitForText('.preview', 'Short. !');
    await popup.waitForText('.prompts', 'sea, a: b');
    expect(await popup.evaluate(() => document.activeElement.textContent)).toBe('Edit answers');
    await popup.waitForText('.notices', 'lacks', false);
    const [{ text, body }] = server.requests;
    expect([text.length, text.includes('boats lie on their sides')]).toEqual([size, true]);
    expect(body).not.toMatch(/Ask Bo|==|Sailors knew|Terms of use/);
    expect(await popup.has('.preview :is(img, .image)[src*=spy]')).toBe(false);

    await popup.fill('[name=threshold]', '0');
    await popup.waitForText('.preview', 'Archive');
    await popup.click('#properties-tab');
    await popup.click('[name=showPrompts]');
    await popup.fill('.answers label:nth-child(2) textarea', 'My *own* words.');
    await popup.fill('.answers textarea', 'sea\nmoon');
    await popup.waitForText('.panel', 'moon');
    await popup.click('#preview-tab');
    await popup.waitForText('.preview', 'My *own* words.');
    const [, yaml, note] = (await browser.copy(popup)).split(/^---\n/m);
    expect([parse(yaml), note.split('\n')[0]]).toEqual([{ tags: ['sea', 'moon'] }, 'My \\*own\\* words.']);
    expect(server.requests).toHaveLength(1);
  });

  test('a request outlives the popup, and a shortcut waits for it', async () => {
    await prompts.setUp('anthropic');
    const release = server.hold();
    await (await prompts.open()).click(SEND);
    await until(() => server.requests.length === 1);
    await browser.closePopup();
    await (await browser.clip()).waitForText('.prompts', `Waiting for the answers from ${server.host}`);
    await browser.closePopup();
    await browser.runCommand('download');
    await browser.badge('…');
    release();
    expect((await browser.takeDownload()).text).toContain('Answer to a summary\n\nParagraph 1');
    await (await browser.clip()).waitForText('.preview', 'Answer to a summary');
    expect(server.requests).toHaveLength(1);
  });

  test('after a cancelled request or a failure, the note is saved and the button asks again', async () => {
    await prompts.setUp();
    const release = server.hold();
    const popup = await prompts.open();
    await popup.click(SEND);
    await until(() => server.requests.length === 1);
    await popup.click('[name=download]');
    await popup.click('[name=cancelPrompts]');
    expect((await browser.takeDownload()).text).toContain('Paragraph 1');
    await eventually(() => expect(server.requests[0].wasCancelled).toBe(true));
    release();

    server.failure = 'stream-cut';
    await popup.click(SEND);
    await popup.waitForText('.prompts .warning', server.host);
    expect(await browser.copy(popup)).not.toContain('Answer to');
    server.failure = undefined;
    server.answers = { tags: null };
    await popup.click(SEND);
    await popup.waitForText('.prompts .warning', '1 prompt has no answer');
    await popup.click(SEND);
    await until(() => server.requests.length === 4);
    expect(server.requests.at(-1).prompts).toEqual(['tags']);
  });

  test('a template that is set to sends once on opening, and not from a side panel that follows the user', async () => {
    await prompts.setUp();
    await prompts.sendWithoutAsking();
    const popup = await prompts.open();
    await popup.waitForText('.preview', 'Answer to a summary');
    await popup.fill('[name=threshold]', '0');
    await popup.waitForText('.preview', 'Archive');
    const panel = await browser.keepOpen(popup);
    await panel.waitForText('.preview', 'Answer to a summary');
    await browser.open(site.add('/waves', article('Waves')));
    await panel.waitForText('.preview', 'on Waves');
    await panel.waitFor(SEND);
    expect(server.requests).toHaveLength(1);
    await panel.click('[name=download]');
    expect((await browser.takeDownload()).text).toMatch(/Answer to a summary\n\nParagraph 1 on Waves/);
  });
});

inChromium((browser) => {
  const prompts = promptsIn(browser);

  test('an imported template is answered, even in a note that was edited first', async () => {
    await prompts.setUp('openai', []);
    server.answers = { 'Key points': ['Moon', 'Sun'], Tags: 'sea, sky', Name: '../Tides: a/b' };
    const properties = [['tags', 'multitext', '{{prompt:"Tags"}}']];
    const fields = { triggers: [site.url('/')], noteNameFormat: '{{"Name"}}', context: '{{fullHtml}}' };
    const file = obsidianTemplate('{{"Key points"|list}}\n\n{{content}}', properties, fields);
    await browser.options.click('nav [name=templates]');
    await browser.pickFiles('obsidian-files', { 'a.json': JSON.stringify(file) });
    await browser.options.waitForText('.report', 'Nothing is sent until');
    await browser.options.waitForText('.report', 'not the context that the template names');
    const popup = await prompts.open();
    await popup.click('#markdown-tab');
    await popup.waitForText('[name=note]', 'Paragraph 1');
    await popup.fill('[name=note]', (await popup.text('[name=note]')).replace(/Paragraph 2.*/, 'Struck out.'));
    await popup.waitForText('.notices', 'edited');
    expect(server.requests).toEqual([]);
    await popup.click('#preview-tab');
    await popup.click(SEND);
    await popup.waitForText('.preview li', 'Moon');
    await popup.click('#markdown-tab');
    await popup.waitForText('[name=note]', '- Moon\n- Sun\n\nParagraph 1');
    expect(server.requests[0].text).toMatch(/Struck out\.\n\nParagraph 3/);
    await popup.click('[name=download]');
    const { name, text } = await browser.takeDownload();
    expect([name, parse(text.split(/^---\n/m)[1])]).toEqual(['_.Tides ab.md', { tags: ['sea', 'sky'] }]);
    expect(text.match(/Moon|Struck out/g)).toEqual(['Moon', 'Struck out']);
  });

  test('an export does not carry the consent, and an import that changes the template ends it', async () => {
    await prompts.setUp();
    await prompts.sendWithoutAsking();
    await browser.options.click('nav [name=data]');
    await browser.options.click('[name=export]');
    const { text } = await browser.takeDownload();
    expect(text).not.toMatch(/automatic/i);
    await browser.importOptions(text.replace('a summary', 'my comments'));
    await eventually(async () => expect(JSON.stringify(await browser.storage())).toContain('my comments'));
    const popup = await prompts.open();
    await browser.copy(popup);
    expect(server.requests).toEqual([]);
  });

  test('a request that the stopped background has lost is reported', async () => {
    await prompts.setUp();
    server.hold();
    const popup = await prompts.open();
    await popup.click(SEND);
    await until(() => server.requests.length === 1);
    await browser.stopBackground();
    await popup.waitForText('.prompts', 'The browser stopped Pith');
    await popup.waitFor(SEND);
  });

  test('with no model, the starter leads to the options', async () => {
    await browser.options.click('nav [name=templates]');
    await browser.options.click('[name=starter-summary]');
    await browser.options.waitFor('[name=starter-summary]:disabled');
    const popup = await browser.clip(site.add('/tides', article('Tides')));
    expect(await popup.has('.prompts')).toBe(false);
    await popup.click('[name=more]');
    await popup.fill('[name=template]', 'starter-summary');
    await popup.waitForText('.prompts', '2 prompts have no answer.');
    await popup.waitForText('[name=setUpModel]', 'Set up a language model');
  });
});
