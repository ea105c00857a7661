import { expect, test } from 'vitest';
import { inBothBrowsers } from './support/browsers.ts';
import { marksIn } from './support/marks.ts';
import { article, prose } from './support/pages.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const amid = (html: string) => article('Moles', prose('moles', 3) + html + prose('hills', 3));
const DAYS = [1, 2, 3].map((day) => `<li aria-setsize="90">On day ${day} we dug until the rain came.</li>`).join('');
const SEALED = 'The sealed paragraph tells how deep the tunnels go, and how long it takes to dig them.';

inBothBrowsers((browser) => {
  test('the popup, the bar and the badge all warn of rows that are not drawn', async () => {
    const warning = 'Only 3 of 90 rows';
    const popup = await browser.clip(site.add('/rows', amid(`<ul>${DAYS}</ul>`)));
    await popup.waitForText('.notices .warning', warning);
    expect(await browser.copy(popup)).toContain('On day 3');
    expect((await popup.text('.notices')).split(warning)).toHaveLength(2);

    await browser.adjust();
    await browser.barSays(warning, '.warning');
    await browser.pressKey('Escape');
    await browser.runCommand('download-page');
    expect(await browser.badge('!')).toContain(warning);
  });

  test('a picture that the document drops from kept code is outlined only once it is restored', async () => {
    const code = '<pre>plot(x)\n<img src="/plot.png" width="400" height="300">\ndone()</pre>';
    const popup = await browser.clip(site.add('/dropped', amid(code)));
    const outlines = () => browser.page.evaluate(() => document.querySelector('pre img').getAnimations().length);
    await browser.isHighlighted('plot(x)');
    await expect.poll(outlines).toBe(0);
    await popup.evaluate(() =>
      [...document.querySelectorAll('.preview button')].find((button) => button.textContent === 'Restore').click(),
    );
    await expect.poll(outlines, { timeout: 30_000 }).toBe(1);
  });

  test('a closed shadow root is clipped and can be highlighted, but the bar is never read', async () => {
    const script = `<script>
      const sealed = host.attachShadow({ mode: 'closed' });
      sealed.innerHTML = '<p>${SEALED}</p>';
    </script>`;
    const popup = await browser.clip(site.add('/sealed', amid(`<div id="host"></div>${script}`)));
    expect(await browser.copy(popup)).toContain(SEALED);
    expect(await popup.has('.notices .warning')).toBe(false);

    await browser.adjust();
    // The bar moves into a modal dialog, where a walk of the body would meet it.
    await browser.page.evaluate(() => {
      const dialog = document.body.appendChild(document.createElement('dialog'));
      dialog.append(document.querySelector('main'));
      dialog.showModal();
    });
    await browser.page.waitFor('dialog > pith-adjust-bar');
    await browser.clickInBar('download');
    const { text } = await browser.takeDownload();
    expect(text).toContain(SEALED);
    expect(text).not.toMatch(/Undo|Remember/);
    await browser.pressKey('Escape');

    await browser.open(site.url('/sealed'));
    const marks = marksIn(browser);
    await marks.mark('Paragraph 3 on moles', 'Paragraph 1 on hills');
    const [mark] = await marks.stored();
    expect(mark.text).toContain(SEALED);
  });
});
