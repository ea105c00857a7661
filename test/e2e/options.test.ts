import { expect, test } from 'vitest';
import { inChromium } from './support/browsers.ts';

inChromium((browser) => {
  test('the options keep their section through a reload, and every section fits 400 pixels', async () => {
    const { options } = browser;
    for (const kind of ['folder', 'joplin', 'obsidian', 'webdav']) await browser.addDestination(kind);
    await options.tab.reload();
    await options.waitFor('nav [name=destinations][aria-current=true]');

    await options.tab.setViewport({ width: 400, height: 800 });
    for (const section of ['destinations', 'templates', 'sites', 'sync', 'data', 'general']) {
      await options.click(`nav [name=${section}]`);
      if (await options.has(`#${section} [name=add]`)) await options.click(`#${section} [name=add]`);
      const overflow = await options.evaluate(
        () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
      );
      expect(overflow, section).toBeLessThanOrEqual(0);
      if (await options.has(`#${section} [name=cancel]`)) await options.click(`#${section} [name=cancel]`);
    }
    await options.tab.setViewport(null);
  });

  test('a browser with no folder picker says how to get one', async () => {
    await browser.options.evaluate(() => delete window.showDirectoryPicker);
    await browser.addDestination('folder');
    await browser.options.waitForText('.folder', 'brave://flags/#file-system-access-api');
    expect(await browser.options.has('[name=choose-folder]')).toBe(false);
  });
});
