import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import STORAGE from '../fixtures/released/storage-v1.json';
import { inBothBrowsers } from './support/browsers.ts';
import { article, prose } from './support/pages.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const EXPORTED = readFileSync('test/fixtures/released/options-v1.json', 'utf8');

inBothBrowsers((browser) => {
  async function expectOptionsInForce() {
    const { options } = browser;
    await options.waitForText('[name=vault]', 'My Vault 库');
    await options.waitForText('#sites', 'example.cn');
    expect(await options.has('.error-banner')).toBe(false);
    await options.click('nav [name=data]');
    await options.click('[name=export]');
    const {
      settings: { obsidian, ...settings },
      ...rest
    } = JSON.parse(EXPORTED);
    const destinations = [{ kind: 'obsidian', id: '', name: '', settings: obsidian }];
    expect(JSON.parse((await browser.takeDownload()).text)).toEqual({
      ...rest,
      settings: { ...settings, destinations },
    });
    await options.waitForText('.toast', 'passwords stay behind');

    const appeal = prose('an appeal', 1).replace('id="p1"', 'class="appeal"');
    const body = `${prose('piers', 2)}${appeal}<ul><li>${prose('<em>ropes</em>', 1)}</li></ul>${prose('boats', 2)}`;
    const popup = await browser.clip(site.add('/harbour', article('Harbour', body)));
    await popup.waitForText('.removed', 'Site rule: Paragraph 1 on an appeal');
    expect(await popup.text('.value')).toBe('0.40');
    expect(await popup.has('.notices .warning')).toBe(false);
    await popup.click('[name=download]');
    const { name, text } = await browser.takeDownload();
    expect(name).toBe('127.0.0.1 - Harbour.md');
    expect(text).toMatch(/^---\ntitle: "Harbour"\ntags: \[harbour\]\nwords: \d+\n---\n# Harbour\n/);
    expect(text).toMatch(/^\+ +Paragraph 1 on _ropes_/m);
    expect(text).not.toContain('appeal');
  }

  test('what version 1 stored opens whole, and shapes a clip', async () => {
    await browser.store(STORAGE);
    await browser.options.waitForText('#data', 'Pages remembered: 1');
    await browser.options.waitForText('#data', 'Sites remembered: 1');
    expect(await browser.storage()).toEqual(STORAGE);
    await expectOptionsInForce();
  });

  test('what version 1 exported imports whole, and shapes a clip', async () => {
    await browser.importOptions(EXPORTED);
    await browser.options.waitForText('.toast', 'Imported');
    await expectOptionsInForce();
  });
});
