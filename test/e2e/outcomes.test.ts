import { expect, test } from 'vitest';
import { inBothBrowsers, inChromium } from './support/browsers.ts';
import { article, prose } from './support/pages.ts';
import { until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();

inBothBrowsers((browser) => {
  test('a download is said to be handed over, on the button and in the history mark', async () => {
    let popup = await browser.clip(site.add('/handed', article('Handed')));
    await popup.click('[name=download]');
    await popup.waitForText('[name=download]', 'Sent');
    await browser.takeDownload();
    popup = await browser.clip();
    await popup.waitForText('.clipped', 'Sent');
    await browser.copy(popup);
    await (await browser.clip()).waitForText('.clipped', 'Clipped');
  });

  test('the bar and the shortcut download again and again from a page that may not download', async () => {
    await browser.adjust(site.add('/sandbox', article('Sandbox'), { 'content-security-policy': 'sandbox' }));
    await browser.clickInBar('download');
    expect((await browser.takeDownload()).name).toBe('Sandbox.md');
    for (let time = 0; time < 3; time++) {
      await browser.runCommand('download-page');
      expect((await browser.takeDownload()).text).toContain('Paragraph 5 on Sandbox');
    }
  });

  test('an emptied note is not saved, by a button or a shortcut', async () => {
    const popup = await browser.clip(site.add('/emptied', article('Emptied')));
    await popup.click('#markdown-tab');
    await popup.fill('[name=note]', ' \n');
    await popup.waitFor('[name=download]:disabled');
    await browser.closePopup();
    await browser.runCommand('download-page');
    expect(await browser.badge('!')).toContain('The note is empty');
    expect(await browser.storage()).toEqual({});
  });

  test('a shortcut copies while a password field has the focus, and leaves its caret', async () => {
    await browser.open(
      site.add('/login', article('Login', `${prose('logins')}<input type="password" value="secret">`)),
    );
    await browser.pointAt('input', true);
    await browser.page.evaluate(() => document.querySelector('input').setSelectionRange(2, 4));
    await browser.runCommand('copy-page');
    await browser.badge('✓');
    expect(await browser.clipboard()).toContain('Paragraph 1 on logins');
    const caret = () => [document.activeElement.selectionStart, document.activeElement.selectionEnd];
    expect(await browser.page.evaluate(caret)).toEqual([2, 4]);
  });

  test("handing a note to an app that is not there leaves the article's tab alone", async () => {
    await browser.addDestination('obsidian');
    const url = site.add('/guarded', article('Guarded'));
    await browser.open(url);
    await browser.page.evaluate(() => addEventListener('beforeunload', () => sessionStorage.setItem('left', 'yes')));
    const popup = await browser.clip();
    await popup.click('[name=more]');
    await popup.click('[name=obsidian-new]');
    if (browser.name === 'firefox') await popup.waitFor('iframe[src^="obsidian://new"]');
    else await until(async () => (await browser.options.evaluate(() => chrome.tabs.query({}))).length === 3);
    expect(await until(async () => (await browser.clips())[0])).toMatchObject({ outcome: 'handed-over' });
    expect(await browser.page.evaluate(() => [location.href, sessionStorage.getItem('left')])).toEqual([url, null]);
  });

  test('a blank tab and an embedded PDF are each given their own reason', async () => {
    await browser.open(site.add('/leaving', 'Leaving'));
    await browser.page.evaluate(() => void setTimeout(() => location.assign('about:blank')));
    await until(() => browser.page.evaluate(() => location.href === 'about:blank').catch(() => false));
    await (await browser.pressToolbarButton()).waitForText('[role=alert]', 'This tab is blank');

    const paper = '<iframe src="/paper.pdf" width="700" height="500"></iframe>';
    site.add('/paper.pdf', '%PDF-1.1\n', { 'content-type': 'application/pdf' });
    await browser.open(site.add('/viewer', `<title>Paper</title>${paper}`));
    await (await browser.pressToolbarButton()).waitForText('[role=alert]', 'shows a PDF');
    await (await browser.clip(site.add('/abstract', article('Abstract', prose('papers') + paper)))).waitForText(
      '.notices',
      'shows a PDF',
    );
  });
});

inChromium((browser) => {
  test('an export names the damaged record that it cannot bring back, keeps it, and the warning can be dismissed', async () => {
    const { options } = browser;
    const damaged = { version: 1, data: [{ name: 'My recipes' }] };
    await browser.store({ templates: damaged, settings: 'none' });
    await options.waitFor('.error-banner');
    await options.click('nav [name=data]');
    await options.click('[name=export]');
    const { text } = await browser.takeDownload();
    expect(JSON.parse(text).unreadable.templates).toEqual(damaged);
    await options.waitForText('.toast', 'will not restore it: settings, templates');
    await options.click('.toast [name=dismiss]');
    await options.waitForText('.toast', 'backup', false);

    await options.evaluate(() => chrome.storage.local.clear());
    await browser.importOptions(text);
    await options.waitForText('.toast', 'Imported');
    expect(await browser.storage()).not.toHaveProperty('settings');
  });

  test('a host is shown as people write it, and stored as browsers do', async () => {
    const { options } = browser;
    await options.click('nav [name=sites]');
    await options.click('#sites [name=add]');
    await options.fill('[name=site]', '例子.中国');
    await options.click('[name=save]');
    await options.waitForText('#sites .entry', '例子.中国');
    await options.click('#sites [name=edit]');
    await options.click('[name=save]');
    await options.waitFor('#sites .entry');
    expect(Object.keys(await browser.storage())).toEqual(['site:xn--fsqu00a.xn--fiqs8s']);
  });

  test('patterns on one line are stored apart, and one that can match nothing is refused', async () => {
    const { options } = browser;
    await options.click('nav [name=templates]');
    await options.click('#templates [name=add]');
    await options.fill('[name=patterns]', '/recipes');
    await options.click('[name=save]');
    await options.waitForText('.toast', '“/recipes” cannot match any page');
    await options.fill('[name=patterns]', 'a.test, b.test');
    await options.click('[name=save]');
    expect((await until(async () => (await browser.storage()).templates)).data[0].patterns).toEqual([
      'a.test',
      'b.test',
    ]);
  });
});
