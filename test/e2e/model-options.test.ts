import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { decode } from '../../extension/sync/format.ts';
import { MODEL_NAME, ModelServer } from '../support/model-server.ts';
import { OLLAMA, startOllama } from '../support/ollama.ts';
import { inBothBrowsers } from './support/browsers.ts';
import { until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const KEY = 'sk-Zq81xKfw0PLm7Tt2';
const STATUS = '#model [role=status]';
const ERROR = '#model .error';

let server: ModelServer;
let other: ModelServer;
beforeAll(async () => {
  [server, other] = await Promise.all([ModelServer.start(), ModelServer.start()]);
});
afterEach(() => server.reset());
afterAll(() => {
  for (const each of [server, other]) each.close();
});

inBothBrowsers((browser) => {
  const storedModel = async () => (await browser.storage()).settings?.data.model;
  const ownOrigin = () => browser.options.evaluate(() => location.origin);
  const keyField = () =>
    browser.options.evaluate(() => {
      const { value, placeholder } = document.querySelector('[name=model-key]');
      return { value, placeholder };
    });

  async function enter(fields: Record<string, string>) {
    await browser.options.click('nav [name=model]');
    for (const [name, value] of Object.entries(fields)) await browser.options.fill(`[name=model-${name}]`, value);
  }

  async function testWith(fields: Record<string, string>, selector: string, text: string) {
    await enter(fields);
    await browser.options.click('[name=model-test]');
    await browser.options.waitForText(selector, text);
  }

  test('Test names the host and each mistake, can be cancelled, and stores only what works', async () => {
    const { options } = browser;
    await browser.agreeToHosts('*://127.0.0.1/*');
    server.key = KEY;
    await testWith({}, ERROR, 'Enter the server’s address');
    await testWith({ url: `http://ann:pw@${server.host}` }, ERROR, 'Take the password or key out');
    await testWith({ url: server.host }, ERROR, 'Enter the model’s name');
    expect([await options.text('[name=model-test]'), server.requests]).toEqual([`Test ${server.host}`, []]);
    await testWith({ name: 'big' }, ERROR, `${server.host} needs a key`);
    await testWith({ key: `${KEY}x` }, ERROR, 'refused the key');
    expect(await options.text(ERROR)).toContain('It said: “Incorrect API key provided: …”');
    await testWith({ key: KEY }, ERROR, 'has no model of that name');
    for (const [failure, message] of [
      ['origin-refused', `OLLAMA_ORIGINS to ${await ownOrigin()} and`],
      ['redirect', 'redirects to another address'],
      ['stream-cut', 'broke off'],
    ]) {
      server.failure = failure;
      await testWith({ name: MODEL_NAME }, ERROR, message);
    }
    server.failure = 'stream-stalled';
    server.requests.length = 0;
    await testWith({}, STATUS, `Waiting for ${server.host}`);
    await until(() => server.requests.length > 0);
    await options.pressEnterOn('[name=model-test]');
    await until(() => server.requests[0].wasCancelled);
    expect(await storedModel()).toBeUndefined();

    server.failure = undefined;
    await browser.open(site.add('/cookie', '<script>document.cookie = "visit=1"</script>'));
    await browser.closeTabs();
    await testWith({ url: `${server.origin}/v1/messages/` }, STATUS, `${server.host} has answered`);
    expect(await storedModel()).toEqual({ url: `${server.origin}/v1/messages`, name: MODEL_NAME, format: 'anthropic' });
    const { headers } = server.requests.at(-1);
    expect(headers).toMatchObject({ origin: await ownOrigin(), 'x-api-key': KEY });
    expect(Object.keys(headers).join()).not.toMatch(/cookie|referer|stainless/);
    const { origins } = await options.evaluate(() => chrome.permissions.getAll());
    expect(origins).toEqual(['*://127.0.0.1/*']);
  });

  test('the key is in no export, sync item, record or message, and no imported address gets it', async () => {
    const { options } = browser;
    await browser.agreeToHosts('*://127.0.0.1/*');
    await options.evaluate(() => {
      const { runtime } = globalThis.browser ?? chrome;
      const { sendMessage } = runtime;
      window.sent = [];
      runtime.sendMessage = (...args) => sent.push(args) && sendMessage(...args);
    });
    await enter({ url: server.origin, name: MODEL_NAME, key: KEY });
    await options.pressEnterOn('[name=model-key]');
    await until(async () => (await keyField()).placeholder === 'Stored');
    expect([(await keyField()).value, server.requests]).toEqual(['', []]);
    await testWith({}, STATUS, 'has answered');
    expect(server.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);

    await options.click('nav [name=data]');
    await options.click('[name=export]');
    const exported = (await browser.takeDownload()).text;
    await options.click('nav [name=sync]');
    await options.click('[name=sync-on]');
    await options.waitFor('.usage');
    const [synced, session, messages] = await options.evaluate(async () => {
      const read = [await chrome.storage.sync.get(null), await chrome.storage.session.get(null), JSON.stringify(sent)];
      await chrome.runtime.sendMessage({ method: 'setSync', args: [false] });
      await chrome.storage.sync.clear();
      return read;
    });
    const items = JSON.stringify(decode(synced, () => true).written);
    for (const text of [exported, items]) expect(text).toContain(server.origin);
    expect(messages).toContain('setSync');
    expect(JSON.stringify([exported, items, session, messages, await browser.storage()])).not.toContain(KEY);

    await browser.importOptions(exported.replace(server.origin, other.origin));
    await options.waitForText('#model', `The stored key is for ${server.origin}`);
    await testWith({}, STATUS, `${other.host} has answered`);
    expect(JSON.stringify(other.requests)).not.toContain(KEY);

    await options.evaluate(() => Object.assign(window, { confirm: () => true }) && undefined);
    await options.click('[name=model-remove]');
    await until(async () => !(await options.has('[name=model-remove]')));
    expect(await storedModel()).toBeUndefined();
    expect(await options.evaluate(() => document.activeElement.name)).toBe('model-url');
  });

  test('a key for plain http on another machine gets a warning', async () => {
    await enter({ url: 'http://192.0.2.1:11434', key: KEY });
    await browser.options.waitForText('#model .error-banner', 'travel to 192.0.2.1:11434 unencrypted');
    await enter({ url: server.origin });
    await until(async () => !(await browser.options.has('#model .error-banner')));
  });

  test.runIf(OLLAMA)('Ollama refuses the extension until it gets the value that the message names', async () => {
    await browser.agreeToHosts('*://127.0.0.1/*');
    const reply = '{"answer_1": "blue"}';
    await testWith({ url: await startOllama(reply), name: 'fixed' }, ERROR, 'OLLAMA_ORIGINS');
    const [, value] = /OLLAMA_ORIGINS to (\S+)/.exec(await browser.options.text(ERROR));
    await testWith({ url: await startOllama(reply, { OLLAMA_ORIGINS: value }) }, STATUS, 'has answered');
  });
});
