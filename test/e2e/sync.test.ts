import { afterEach, expect, test } from 'vitest';
import { encode } from '../../extension/sync/format.ts';
import { noise } from '../unit/extension/sync/network.ts';
import { inBothBrowsers } from './support/browsers.ts';
import { article } from './support/pages.ts';
import { until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const record = (data: unknown) => ({ version: 1, data });
const template = (id: string, note: string) => ({ id, name: id, patterns: [], note, fileName: 'x' });

inBothBrowsers((browser) => {
  const synced = () => browser.options.evaluate(() => chrome.storage.sync.get(null));
  const syncNow = () => browser.options.evaluate(() => chrome.runtime.sendMessage({ method: 'syncNow', args: [] }));

  async function turnOn() {
    await browser.options.click('nav [name=sync]');
    await browser.options.click('[name=sync-on]');
    await browser.options.waitFor('.usage');
  }

  afterEach(() =>
    browser.options.evaluate(async () => {
      await chrome.runtime.sendMessage({ method: 'setSync', args: [false] });
      await chrome.storage.sync.clear();
    }),
  );

  test('sync fills the real quotas with no refused write, names what is left, and gives a new device the rest', async () => {
    const { options } = browser;
    const chinese = template('长<文', '<p>正文里的汉字</p>\n'.repeat(7000).slice(0, 100_000));
    const large = template('Large', noise('large', 120_000));
    await browser.store({ templates: record([chinese, large]) });
    await syncNow();
    expect(await synced()).toEqual({});
    await turnOn();
    expect(await options.text('.problems ul')).toBe('Template: Large');

    await options.evaluate(() => chrome.storage.local.clear());
    await options.waitFor('[name=clear-sync]');
    await turnOn();
    expect((await browser.storage()).templates.data).toEqual([chinese]);

    // Short rules run out of keys, and longer ones out of bytes.
    for (const length of [0, 100]) {
      const rule = (index) => record({ method: 'smart', threshold: 0.5, keep: [], drop: [noise(`${index}`, length)] });
      await browser.store(Object.fromEntries(Array.from({ length: 520 }, (_, at) => [`site:${at}`, rule(at)])));
      await syncNow();
      const { bytes, problems } = (await browser.storage()).sync.data;
      expect(new Set(problems.map(({ kind }) => kind))).toEqual(new Set(['full']));
      if (length === 0) expect(Object.keys(await synced())).toHaveLength(512);
      else expect(bytes).toBeGreaterThan(102_200);
    }

    await options.click('[name=sync-on]');
    await options.evaluate(() => Object.assign(window, { confirm: () => true }) && undefined);
    await options.click('[name=clear-sync]');
    await options.waitForText('.toast', 'Removed');
    expect(await synced()).toEqual({});
    expect((await browser.storage()).templates.data).toEqual([chinese]);
  });

  test('a conflict wakes the background, shows in the popup until it is dismissed, and can keep both', async () => {
    const { options } = browser;
    await turnOn();
    await browser.store({ templates: record([template('Mine', 'written here')]) });
    await until(async () => JSON.stringify(await synced()).includes('template:Mine'));
    await browser.stopBackground();
    const value = JSON.stringify({ fileName: 'x', name: 'Mine', note: 'written there', patterns: [] });
    const theirs = encode('template:Mine', { clock: { other: 1 }, value, place: 1 });
    await options.evaluate((entries) => chrome.storage.sync.set(entries), theirs);
    await options.waitForText('.conflict', 'written there');

    let popup = await browser.clip(site.add('/', article('Sync')));
    await popup.waitForText('.notices', 'choose between versions');
    if (browser.name === 'chromium') {
      const refusal = await popup.evaluate(async () => {
        const [{ id: tabId }] = await chrome.tabs.query({ active: true, currentWindow: true });
        const func = async () => chrome.storage.sync.get(null).catch(String);
        return (await chrome.scripting.executeScript({ target: { tabId }, func }))[0].result;
      });
      expect(refusal).toContain('not allowed');
    }
    await popup.click('.notices [name=options]');
    await until(async () => (await options.evaluate(() => chrome.tabs.query({}))).length === 3);
    popup = await browser.clip();
    await popup.click('.notices [name=dismiss]');
    await popup.waitForText('.notices', 'Sync', false);
    await until(async () => (await browser.storage()).sync.data.problems[0].isDismissed);
    await browser.closePopup();

    await options.click('[name=keep-both]');
    await options.waitForText('#templates', 'Mine (other device)');
    await until(async () => !(await options.has('.conflict')));
    const notes = async () => (await browser.storage()).templates.data.map(({ note }) => note);
    expect(await notes()).toEqual(['written here', 'written there']);

    // A later version waits while the template's form is open, and is taken when that is cancelled.
    await options.click('nav [name=templates]');
    await options.click('#templates [name=edit]');
    await until(() =>
      options.evaluate(async () => (await navigator.locks.query()).held.some(({ mode }) => mode === 'shared')),
    );
    const { clock } = (await browser.storage()).syncItems.data['template:Mine'];
    const later = { clock: { ...clock, other: 2 }, value: value.replace('there', 'later'), place: 1 };
    await options.evaluate((entries) => chrome.storage.sync.set(entries), encode('template:Mine', later));
    await syncNow();
    expect(await notes()).toContain('written here');
    await options.click('#templates [name=cancel]');
    await until(async () => (await notes()).includes('written later'));
  });
});
