import { expect, test } from 'vitest';
import { BUILDS, plainPost, TALK, threadPage } from '../support/threads.ts';
import { inBothBrowsers } from './support/browsers.ts';
import { article, prose } from './support/pages.ts';
import { until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const [FIRST, SECOND, THIRD] = TALK;
const THREAD = BUILDS['a side panel and a signature'](TALK);
const commented = (topic: string) =>
  site.add(
    `/${topic}`,
    article(topic, prose(topic), { after: TALK.map((said) => plainPost(said, '', 'comment')).join('') }),
  );

inBothBrowsers((browser) => {
  const isHighlighted = (text: string, expected = true) =>
    until(async () => (await browser.highlighted()).includes(text) === expected);

  test('comments are offered with their count, and a site rule remembers the choice', async () => {
    const popup = await browser.clip(commented('otters'));
    await popup.waitForText('.comments', 'Include comments (4)');
    expect(await browser.copy(popup)).not.toContain(SECOND.text);
    await popup.click('[name=comments]');
    await isHighlighted(SECOND.text);
    await popup.click('[name=remember]');
    await popup.waitForText('.notices', 'was applied');

    const next = await browser.clip(commented('herons'));
    expect(await browser.copy(next)).toMatch(/on herons[\s\S]*## Comments\n\n\*\*marlin\*\*[\s\S]*\*\*Ada Keel\*\*/);
  });

  test('one click drops a post in the preview, and one on the page', async () => {
    const popup = await browser.clip(site.add('/t/4711', threadPage(`${THREAD}<a href="/t/4711?page=2">2</a>`)));
    await popup.waitForText('.notices', 'one of several pages');
    expect(await popup.has('[name=comments]')).toBe(false);
    await popup.click('.item button[aria-label*="Ada Keel"]');
    await isHighlighted('Ada Keel', false);
    expect(await browser.copy(popup)).not.toMatch(/Ada Keel|pilot jet/);

    await popup.click('[name=adjust]');
    await browser.page.waitFor('pith-adjust-bar');
    await browser.closePopup();
    await browser.pointAt('.entry:nth-child(3) .words', true);
    await isHighlighted(THIRD.author, false);
    await browser.pointAt('.entry:nth-child(2) .words', true);
    await isHighlighted(SECOND.author);
    await browser.pressKey('Escape');

    const note = await browser.copy(await browser.clip());
    expect(note).toContain(`${FIRST.text}\n\n---\n\n**Ada Keel**`);
    expect(note).not.toMatch(/bosun|Same here|NOISE/);
  });
});
