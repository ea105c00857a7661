import { expect, test } from 'vitest';
import { inBothBrowsers } from './support/browsers.ts';
import { article } from './support/pages.ts';
import { eventually } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();

inBothBrowsers((browser) => {
  async function edited() {
    const popup = await browser.clip(site.add('/tides', article('Tides')));
    await popup.click('#markdown-tab');
    await popup.waitForText('[name=note]', 'Paragraph 1');
    await popup.fill('[name=note]', '---\ntitle: "Tides"\n---\nMine');
    return popup;
  }

  test('the title of an edited note keeps every letter, however slowly the note follows', async () => {
    const popup = await edited();
    await popup.evaluate(async () => {
      const field = document.querySelector('[name=title]');
      for (const letter of ' and waves') {
        field.value += letter;
        field.dispatchEvent(new Event('input'));
        // The popup is drawn again between two keys, long before any note is made.
        document.querySelector('[name=tags]').dispatchEvent(new Event('input'));
        await Promise.resolve();
      }
    });
    await popup.waitForText('[name=note]', 'title: "Tides and waves"');
    expect(await popup.text('[name=title]')).toBe('Tides and waves');
  });

  test('a title and tags that were typed after a discard are in the note that Undo brings back', async () => {
    const popup = await edited();
    const focused = () => popup.evaluate(() => document.activeElement.name);
    await popup.click('[name=discardEdits]');
    await eventually(async () => expect(await focused()).toBe('undo'));
    await popup.fill('[name=title]', 'Waves');
    await popup.fill('[name=tags]', 'sea');
    await popup.click('#preview-tab');
    await popup.click('[name=undo]');
    await eventually(async () => expect(await focused()).toBe('discardEdits'));
    await browser.closePopup();
    await browser.runCommand('download-page');
    expect(await browser.takeDownload()).toMatchObject({
      name: 'Waves.md',
      text: '---\ntitle: "Waves"\ntags:\n  - "sea"\n---\nMine',
    });
  });
});
