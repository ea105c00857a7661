import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { inBothBrowsers, inChromium } from './support/browsers.ts';
import { article, prose } from './support/pages.ts';
import { until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();

function templates(...list: object[]) {
  const data = list.map((fields, index) => ({
    id: `t${index}`,
    name: `T${index}`,
    patterns: [],
    fileName: '{{ title }}',
    ...fields,
  }));
  return { templates: { version: 1, data } };
}

inBothBrowsers((browser) => {
  test('a template written in the options is picked by URL, with tags from the popup', async () => {
    const { options } = browser;
    await options.click('nav [name=templates]');
    await options.click('#templates [name=add]');
    await options.fill('[name=name]', 'Recipes');
    await options.fill('[name=patterns]', '127.0.0.1*/recipes/');
    await options.fill('[name=fileName]', 'Recipe {{ title }}');
    await options.fill('[name=note]', '{% if title %}');
    await options.waitForText('.sample .error', 'not closed');
    await options.fill('[name=note]', '---\nname: {{ title }}\ntags: {{ tags }}\n---\nCook this.\n\n{{ content }}');
    await options.waitForText('.sample pre', 'Cook this.');
    await options.click('[name=save]');
    await options.waitForText('#templates .entry', 'Recipes');

    const title = 'Soup {{ 1 | plus: 1 }} #1';
    const popup = await browser.clip(site.add('/recipes/soup', article('Soup')));
    await popup.waitForText('.preview', 'Cook this.');
    await popup.fill('[name=title]', title);
    await popup.fill('[name=tags]', '#food，晚饭 #food');
    await popup.click('[name=download]');
    const { name, text } = await browser.takeDownload();
    expect(name).toMatch(/^Recipe Soup .*\.md$/);
    expect(parse(text.split(/^---\n/m)[1])).toEqual({ name: title, tags: ['food', '晚饭'] });

    await popup.fill('[name=template]', '');
    expect(await browser.copy(popup)).not.toContain('Cook this.');
    expect(await browser.copy(await browser.clip(site.add('/news', article('News'))))).not.toContain('Cook this.');
  });

  test('the popup says when a page was clipped before, unless that is turned off or cleared', async () => {
    const url = site.add('/again', article('Again'));
    let popup = await browser.clip(url);
    expect(await popup.has('.clipped')).toBe(false);
    await browser.copy(popup);
    expect(await browser.clips()).toMatchObject([{ url }]);
    expect(JSON.stringify(await browser.storage())).not.toMatch(/again/i);
    popup = await browser.clip(`${url}?utm_source=mail#p2`);
    await popup.waitForText('.clipped', 'Clipped');

    const { options } = browser;
    await browser.closePopup();
    await options.click('nav [name=data]');
    await options.evaluate(() => void Object.assign(window, { confirm: () => true }));
    await options.click('[name=clear-history]');
    await options.click('[name=history]');
    await until(async () => (await browser.storage()).settings?.data.history === false);
    await browser.open(url);
    await browser.runCommand('download-page');
    await browser.takeDownload();
    expect(await (await browser.clip()).has('.clipped')).toBe(false);
    expect(await browser.clips()).toEqual([]);
  });
});

inChromium((browser) => {
  test('a broken template costs no clip', async () => {
    await browser.store(templates({ patterns: ['*'], note: '{% for %}' }));
    const popup = await browser.clip(site.add('/broken', article('Broken')));
    await popup.waitForText('.notices', 'built-in template instead');
    expect(await browser.copy(popup)).toContain('Paragraph 1 on Broken');
  });

  test('the defaults and the Markdown style come from the options', async () => {
    const { options } = browser;
    for (const [name, value] of Object.entries({ threshold: '0', bullet: '+', emphasis: '_', links: 'reference' })) {
      await options.fill(`[name=${name}]`, value);
    }
    await options.click('[name=images]');
    await until(async () => (await browser.storage()).settings?.data.style.images === false);
    const body = `${prose('style')}<ul><li>an <em>item</em> with a <a href="/to">link</a></li></ul><img src="/x.png" alt="x">`;
    const popup = await browser.clip(site.add('/style', article('Style', body)));
    const note = await browser.copy(popup);
    expect(note).toMatch(/^\+ +an _item_ with a \[link\]\[\d+\]$/m);
    expect(note).toContain('Sign in');
    expect(note).not.toContain('x.png');
    await popup.waitForText('.preview', 'an item with a link');
  });

  test('Obsidian gets a short note in its address, and a long one by the clipboard', async () => {
    await browser.addDestination('obsidian');
    await browser.options.fill('[name=vault]', 'My vault');
    await browser.options.fill('[name=folder]', 'Clips/');
    await browser.options.click('[name=mayUseClipboard]');
    await until(async () => (await browser.settingsOf('obsidian')).mayUseClipboard);

    async function send(url: string, command: string) {
      const popup = await browser.clip(url);
      // The address is caught here, so that no app on this machine is opened.
      const opened = await browser.catchNewTab();
      const note = await browser.copy(popup);
      await popup.evaluate(() => navigator.clipboard.writeText('earlier'));
      await popup.click('[name=more]');
      await popup.click(`#more [name=${command}]`);
      const address = new URL(await opened());
      return { note, action: address.host, parameters: Object.fromEntries(address.searchParams) };
    }

    const short = await send(site.add('/short', article('Short & sweet', prose('brevity', 3))), 'obsidian-new');
    expect(short).toMatchObject({
      action: 'new',
      parameters: { vault: 'My vault', file: 'Clips/Short & sweet', content: short.note },
    });
    expect(await browser.clipboard()).toBe('earlier');

    const long = await send(site.add('/long', article('Long', prose('length', 40))), 'obsidian-daily');
    expect(long.action).toBe('daily');
    expect(long.parameters).toEqual({
      vault: 'My vault',
      append: 'true',
      clipboard: 'true',
      content: expect.stringContaining('Wayland'),
    });
    expect(await browser.clipboard()).toContain(long.note.split('---\n').at(-1));
  });

  test('an export imports whole, and a bad import changes nothing and says what is wrong', async () => {
    const { options } = browser;
    const rule = { method: 'density', threshold: 0.2, keep: ['main'], drop: [] };
    await browser.store({ ...templates({ note: '{{ content }}' }), 'site:example.com': { version: 1, data: rule } });
    await browser.addDestination('obsidian');
    await options.fill('[name=vault]', '笔记');
    await until(async () => (await browser.settingsOf('obsidian')).vault);
    await options.click('nav [name=data]');
    await options.click('[name=export]');
    const { text } = await browser.takeDownload();
    const stored = await browser.storage();
    await options.evaluate(() => chrome.storage.local.clear());

    for (const [bad, complaint] of [
      [text.slice(0, 50), 'not JSON'],
      ['{"other": true}', 'not exported from Pith'],
      [text.replace('"version": 1', '"version": 2'), 'newer version of Pith'],
      [text.replace('0.2', '7'), 'sites.example.com.threshold'],
      [text.replace('"main"', '"main[["'), '“main[[”'],
    ]) {
      await browser.importOptions(bad);
      await options.waitForText('.toast', complaint);
      expect(await browser.storage()).toEqual({});
    }
    await browser.importOptions(`\ufeff${text}`);
    await options.waitForText('.toast', 'Imported');
    expect(await browser.storage()).toEqual(stored);
    await options.waitForText('[name=vault]', '笔记');
  });
});
