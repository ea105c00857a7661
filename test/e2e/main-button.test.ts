import { expect, test } from 'vitest';
import { inBothBrowsers } from './support/browsers.ts';
import { article, prose } from './support/pages.ts';
import { until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const MAIN = 'footer > .primary';

inBothBrowsers((browser) => {
  const tabCount = async () => (await browser.options.evaluate(() => chrome.tabs.query({}))).length;

  test('the main button is the last destination, and the one before it stays a click away', async () => {
    let popup = await browser.pick(site.add('/last', article('Last')), 'text');
    await popup.waitForText('footer > [name=text]', 'Copied');
    await popup.waitForText(MAIN, 'Copy');
    popup = await browser.clip();
    await popup.waitFor(`${MAIN}[name=text]`);
    await popup.click('[name=download]');
    await popup.waitForText('[name=download]', 'Sent');
    await browser.takeDownload();

    popup = await browser.clip();
    await popup.waitFor(`${MAIN}[name=download]`);
    expect(await popup.has('footer > [name=text]')).toBe(true);
    await browser.closePopup();
    await browser.runCommand('save-page');
    expect((await browser.takeDownload()).name).toBe('Last.md');
  });

  test('a shortcut copies an edited note as plain text', async () => {
    const popup = await browser.clip(site.add('/plain', article('Plain')));
    await popup.click('#markdown-tab');
    await popup.fill('[name=note]', '# My **own** words');
    await popup.waitFor('[name=discardEdits]');
    await browser.closePopup();
    await browser.pointAt('h1', true);
    await browser.runCommand('text-page');
    await browser.badge('✓');
    expect(await browser.clipboard()).toBe('My own words');
  });

  test('tags hold spaces, are suggested on the next page, and can be forgotten', async () => {
    let popup = await browser.clip(site.add('/tagged', article('Tagged')));
    await popup.click('[name=more]');
    await popup.fill('[name=tags]', 'to read, 海洋, science');
    await popup.evaluate(() => document.getElementById('more').hidePopover());
    expect(await browser.copy(popup)).toContain('tags:\n  - "to read"\n  - "海洋"\n  - "science"\n');

    popup = await browser.clip(site.add('/next', article('Next')));
    await popup.click('[name=more]');
    await popup.fill('[name=tags]', 'science, REA');
    await until(async () => (await popup.text('.suggestions')) === 'to read');
    await popup.click('.suggestions button');
    await until(async () => (await popup.text('.suggestions')) === '海洋');
    expect(await popup.text('[name=tags]')).toBe('science, to read, ');

    await browser.closePopup();
    await browser.options.click('nav [name=data]');
    await browser.options.click('[name=clear-tags]');
    await until(async () => !(await browser.storage()).tags);
  });

  test('a long note for Obsidian replaces the clipboard only once the user has agreed', async () => {
    await browser.addDestination('obsidian');
    await browser.copy(await browser.clip(site.add('/earlier', article('Earlier'))));
    const popup = await browser.pick(site.add('/long', article('Long', prose('length', 30))), 'obsidian-daily');
    await popup.waitForText('.question', 'replaces what you have copied');
    expect(await popup.text('.question [name=save]')).toBe('Save to folder');
    expect(await browser.clipboard()).toContain('on Earlier');

    const before = await tabCount();
    await popup.click('[name=alwaysUseClipboard]');
    if (browser.name === 'firefox') await popup.waitFor('iframe[src^="obsidian://daily?append=true&clipboard=true&"]');
    else await until(async () => (await tabCount()) > before);
    expect(await browser.clipboard()).toMatch(/^\n# Long\n\n- source: .*Paragraph 30 on length/s);
    expect((await browser.settingsOf('obsidian')).mayUseClipboard).toBe(true);
  });

  test('a shortcut hands a note to Obsidian, and asks in a tab about a long one', async () => {
    await browser.open(site.add('/short', article('Short', prose('brevity', 2))));
    await browser.runCommand('obsidian-new-page');
    if (browser.name === 'firefox')
      await (await browser.taskPage()).waitFor('iframe[src^="obsidian://new?name=Short&"]');
    expect(await until(async () => (await browser.clips())[0])).toMatchObject({ outcome: 'handed-over' });
    await until(() => browser.settingsOf('obsidian'));

    await browser.closeTabs();
    await browser.open(site.add('/longer', article('Longer', prose('length', 30))));
    await browser.runCommand('obsidian-new-page');
    const task = await browser.taskPage();
    await task.click('[name=useClipboard]');
    await task.waitForText('.summary', 'The note replaced what was on the clipboard');
    expect(await browser.clipboard()).toContain('title: "Longer"');
  });
});
