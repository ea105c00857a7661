import { describe, expect, test } from 'vitest';
import { inBothWindows } from './support/browsers.ts';
import { article, prose } from './support/pages.ts';
import { until } from './support/scope.ts';
import { testsRealKeys, useScreen } from './support/screen.ts';
import { useSite } from './support/site.ts';

const site = useSite();

describe.runIf(testsRealKeys)('on a screen 600 pixels high', () => {
  const screen = useScreen(1024, 600);

  inBothWindows((browser) => {
    async function openAndTouch(title: string) {
      // Two clicks in a row would select a word.
      const head = '<style>body { user-select: none }</style>';
      const table = `<table><tr><th>A<th>B<tr><td>${'wide'.repeat(40)}<td>2</table>`;
      await browser.open(site.add(`/${title}`, article(title, prose(title, 2) + table + prose('more', 40), { head })));
      // With no window manager, only a click gives the window the keys.
      screen.click(300, 400);
      await until(() => browser.page.evaluate(() => document.hasFocus()));
    }

    test('the shortcuts download and copy', async () => {
      await openAndTouch('Keys');
      screen.press('alt+shift+j');
      expect((await browser.takeDownload()).name).toBe('Keys.md');
      screen.click(300, 400);
      screen.press('alt+shift+k');
      await browser.badge('✓');
      expect(await browser.clipboard()).toContain('Paragraph 1 on Keys');
      screen.press('alt+shift+u');
      await until(async () => (await browser.clipboard()).startsWith('[Keys]('));
    });

    test('the popup opens by its key, fits, and is worked by keyboard alone', async () => {
      await openAndTouch('Popup');
      screen.press('alt+shift+y');
      const popup = await browser.openedPopup();
      for (const selector of ['.preview .item', '[name=place]']) await popup.waitFor(selector);
      const isInView = (selector) => {
        const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight && innerHeight < 500;
      };
      for (const name of ['title', 'copy']) await until(() => popup.evaluate(isInView, `[name=${name}]`));

      async function pressFor(keys: string, focused: string) {
        screen.press(keys);
        await popup.waitFor(`${focused}:focus`);
      }
      // A popup can show a moment before it gets the keys.
      await popup.evaluate(() => addEventListener('keydown', () => document.body.classList.add('hears')));
      await until(() => screen.press('shift') ?? popup.has('.hears [name=copy]:focus'));
      await pressFor('shift+Tab', '[name=place]');
      await pressFor('shift+Tab', '.preview');
      await pressFor('Down', '.preview :is(button, summary)');
      while (!(await popup.has('[aria-label^="Remove: Paragraph 1"]:focus'))) {
        await popup.evaluate(() => document.activeElement.classList.add('passed'));
        await pressFor('Down', '.preview :not(.passed)');
      }
      await pressFor('Return', '.removed button');
      await pressFor('Tab', '[name=clearCorrections]');
      await pressFor('Tab', '[name=place]');
      screen.press('Return');
      await pressFor('Tab', '[name=place-target]');
      await pressFor('Tab', '[name=file-name]');
      await pressFor('Return', '[name=copy]');

      await popup.evaluate(() => document.querySelector('[name=title]').focus());
      screen.press('ctrl+Return');
      await popup.waitForText('[name=copy]', 'Copied');
      expect((await browser.clipboard()).match(/Paragraph \d on Popup/g)).toEqual(['Paragraph 2 on Popup']);
    });
  });
});
