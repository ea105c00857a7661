import { expect, onTestFinished, test } from 'vitest';
import { inBothBrowsers, inChromium } from './support/browsers.ts';
import { article, prose } from './support/pages.ts';
import { until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();

inBothBrowsers((browser) => {
  test('every suggested key is free in this browser', async () => {
    const commands = await browser.options.evaluate(() => chrome.commands.getAll());
    expect(commands.filter(({ shortcut }) => shortcut)).toHaveLength(4);
  });

  test('a shortcut downloads with no popup, and says on the badge that it handed the file over', async () => {
    await browser.open(site.add('/quick', article('Quick')));
    await browser.runCommand('download-page');
    expect(await browser.badge('→')).toContain('Sent “Quick.md” to the browser');
    expect((await browser.takeDownload()).text).toContain('Paragraph 1 on Quick');
    expect(await browser.highlighted()).toBe('');
  });

  test('a shortcut that fails says why on the badge', async () => {
    await browser.open(site.add('/unselected', article('Unselected')));
    await browser.runCommand('copy-selection');
    expect(await browser.badge('!')).toContain('Select some text');
  });

  test('a shortcut copies the page, or a link to it', async () => {
    await browser.open(site.add('/copy(1)', article('Copy [this]')));
    // After a click the page may copy with no permission.
    await browser.pointAt('#p1', true);
    await browser.runCommand('copy-page');
    await browser.badge('✓');
    expect(await browser.clipboard()).toMatch(/^---\ntitle:.*Paragraph 5 on Copy/s);
    await browser.pointAt('#p2', true);
    await browser.runCommand('copy-link');
    await until(async () => (await browser.clipboard()) === `[Copy \\[this\\]](${site.url('/copy%281%29')})`);
  });

  // Only Firefox lets a test answer this question, and only there does a test leave the page untouched.
  test.runIf(browser.name === 'firefox')('a copy that the browser refuses asks for the clipboard', async () => {
    await browser.open(site.add('/untouched', article('Untouched')));
    await browser.runCommand('copy-link');
    await browser.badge('✓');
    expect(await browser.clipboard()).toContain('[Untouched]');

    await browser.inWindow("Services.prefs.setBoolPref('dom.allow_cut_copy', false)");
    onTestFinished(() => browser.inWindow("Services.prefs.clearUserPref('dom.allow_cut_copy')"));
    await browser.runCommand('copy-page');
    const task = await browser.taskPage();
    await task.waitForText('.reason', 'write to the clipboard');
    await task.click('[name=allow]');
    await task.waitForText('.summary', 'Allowed');
    await browser.runCommand('copy-page');
    await browser.badge('✓');
    expect(await browser.clipboard()).toContain('Paragraph 1 on Untouched');
  });
});

inChromium((browser) => {
  test('the context menu clips the selection', async () => {
    await browser.open(site.add('/menu', article('Menu')));
    await browser.page.evaluate(() => getSelection().selectAllChildren(document.querySelector('#p2')));
    // Updating an item fails unless it exists.
    const isInMenu = (item) =>
      browser.options.evaluate(
        (id) =>
          chrome.contextMenus.update(id, {}).then(
            () => true,
            () => false,
          ),
        item,
      );
    await until(() => isInMenu('download-selection'));
    expect(await isInMenu('obsidian-new-page')).toBe(false);
    await browser.addDestination('obsidian');
    await until(() => isInMenu('obsidian-new-page'));
    await browser.runCommand('download-selection', 'menu');
    expect((await browser.takeDownload()).text.match(/Paragraph \d/g)).toEqual(['Paragraph 2']);
  });

  test('nothing is stored from a private window', async () => {
    await browser.configureExtension({ incognitoAccess: true });
    await browser.options.click('nav [name=data]');
    await browser.options.click('[name=siteTemplate]');
    await until(async () => (await browser.storage()).settings);
    await browser.openPrivately(
      site.add(
        '/private',
        article('Private', `${prose('secrets')}<p><img src="/seen.png" width="400" height="200"></p>${prose('more')}`),
      ),
    );
    const popup = await browser.clip();
    await popup.fill('[name=threshold]', '0');
    await popup.waitForText('.preview', 'Sign in');
    await popup.click('[name=copy]');
    await popup.waitForText('[name=copy]', 'Copied');
    expect(await popup.has('[name=remember], .preview img')).toBe(false);
    expect(Object.keys(await browser.storage())).toEqual(['settings']);
  });
});
