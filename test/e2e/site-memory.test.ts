import { expect, test } from 'vitest';
import { inBothBrowsers, inChromium } from './support/browsers.ts';
import { article, postOn, prose } from './support/pages.ts';
import { until } from './support/scope.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const post = (topic: string) => site.add(`/${topic}`, postOn(topic));

function rule(fields: object) {
  return { 'site:127.0.0.1': { version: 1, data: { method: 'smart', threshold: 0.5, keep: [], drop: [], ...fields } } };
}

inBothBrowsers((browser) => {
  const badges = '<b class="badge">Sponsored <img src="/badge.png" alt="Seal" width="60" height="40"></b>';
  const page = () => site.add('/badges', article('Badges', prose('badges').replace('begins', `${badges} begins`)));
  const outline = () => browser.page.evaluate(() => getComputedStyle(document.images[0]).outlineStyle);

  test('an element that a rule takes out of a kept block is neither highlighted nor in the note', async () => {
    await browser.store(rule({ drop: ['.badge'] }));
    const popup = await browser.clip(page());
    await popup.waitForText('.notices', 'was applied');
    expect(await browser.highlighted()).toMatch(/Paragraph 1 on badges +begins here/);
    expect(await outline()).toBe('none');
    const note = await browser.copy(popup);
    expect(note).toContain('Paragraph 1 on badges begins here');
    expect(note + (await popup.text('.preview'))).not.toMatch(/Sponsored|Seal/);
  });

  test('a block that stays kept is painted again when a rule takes an element out of it', async () => {
    const popup = await browser.clip(page());
    expect(await browser.highlighted()).toContain('Sponsored');
    expect(await outline()).toBe('solid');
    // Remember brings back the stored selectors along with the new threshold.
    await browser.store(rule({ drop: ['.badge'] }));
    await popup.fill('[name=threshold]', '0.4');
    await popup.click('[name=remember]');
    await popup.waitForText('.notices', 'was applied');
    expect(await browser.highlighted()).toMatch(/Paragraph 1 on badges +begins here/);
    expect(await outline()).toBe('none');
    await popup.waitForText('.preview', 'Sponsored', false);
  });
});

inChromium((browser) => {
  test.each([
    ['matches nothing', { keep: ['.gone'], threshold: 0 }],
    ['is invalid', { drop: ['p[['] }],
    ['would drop everything', { drop: ['body'] }],
    ['has a threshold that nothing reaches', { method: 'density', threshold: 1 }],
  ])('a rule that %s gives way to automatic detection, and says so', async (_, fields) => {
    await browser.store(rule(fields));
    const popup = await browser.clip(post('newts'));
    await popup.waitForText('.notices', 'does not fit this page');
    const note = await browser.copy(popup);
    expect(note).toContain('Paragraph 1 on newts');
    expect(note).not.toContain('Sign in');
  });

  test('remembering a threshold beside a correction that makes no rule leaves the clip as it was', async () => {
    const body = `<p class="all">${'Nearly all the words of this page stand in one paragraph. '.repeat(40)}</p>`;
    const popup = await browser.clip(site.add('/lopsided', article('Lopsided', body)));
    await popup.fill('[name=threshold]', '0');
    await popup.waitForText('.preview', 'Sign in');
    await popup.click('[aria-label^="Remove: Nearly all"]');
    await popup.waitFor('.removed');
    const note = await browser.copy(popup);
    await popup.click('[name=remember]');
    await popup.waitForText('.notices', 'was applied');
    await popup.waitForText('.notices', 'only to this page');
    expect(await popup.has('[name=copy]:disabled')).toBe(false);
    expect(await browser.copy(popup)).toBe(note);
  });

  test('rules written by hand in CSS and XPath apply, and an invalid one is named', async () => {
    const { options } = browser;
    await options.click('nav [name=sites]');
    await options.click('#sites [name=add]');
    await options.fill('[name=site]', site.url('/any/page'));
    await options.fill('[name=keep]', '.credit');
    await options.fill('[name=drop]', 'p[[oops');
    await options.click('[name=save]');
    await options.waitForText('.toast', '“p[[oops” is neither');
    expect(await browser.storage()).toEqual({});

    await options.fill('[name=drop]', '//p[contains(., "Our course")]');
    await options.click('[name=save]');
    await options.waitForText('#sites .entry', '127.0.0.1');
    const note = await browser.copy(await browser.clip(post('toads')));
    expect(note).toContain('Photos of toads');
    expect(note).not.toContain('Our course');
  });

  test('text that repeats across a site is left out, shown and restorable; it can be turned off and cleared', async () => {
    const { options } = browser;
    await options.click('nav [name=data]');
    await options.click('[name=siteTemplate]');
    await until(async () => (await browser.storage()).settings?.data.siteTemplate);
    const notice =
      '<p>Whatever you do after reading this, you do by your own judgement, and the weather may always prove it wrong.</p>';
    const page = (topic) => site.add(`/repeat-${topic}`, article(topic, prose(topic) + notice));

    expect(await browser.copy(await browser.clip(page('frost')))).toContain('your own judgement');
    const fingerprints = await until(async () => (await browser.storage())['prints:127.0.0.1']);
    expect(JSON.stringify(fingerprints)).not.toMatch(/frost|judgement/);
    expect(await browser.copy(await browser.clip(`${page('frost')}?again`))).toContain('your own judgement');

    const popup = await browser.clip(page('hail'));
    await popup.waitForText('.removed', 'Repeats on this site: Whatever you do');
    expect(await browser.copy(popup)).not.toContain('your own judgement');
    await popup.click('.notices [name=restore]');
    expect(await browser.copy(popup)).toContain('your own judgement');

    await options.click('[name=siteTemplate]');
    await until(async () => (await browser.storage()).settings?.data.siteTemplate === false);
    expect(await browser.copy(await browser.clip(page('sleet')))).toContain('your own judgement');
    await options.click('[name=clear-siteTemplate]');
    await until(async () => !('prints:127.0.0.1' in (await browser.storage())));
  });

  test.each([
    ['damaged', { version: 1, data: { threshold: 'high' } }],
    ['newer', { version: 2, data: { shape: 'unknown' } }],
  ])('a %s record is reported and left untouched', async (word, record) => {
    await browser.store({ 'site:127.0.0.1': record });
    const popup = await browser.clip(post('moles'));
    await popup.waitForText('.notices', word);
    await popup.click('[name=dismiss]');
    await popup.fill('[name=threshold]', '0.3');
    await popup.click('[name=remember]');
    await popup.waitForText('.notices', word);
    expect(await browser.copy(popup)).toContain('Paragraph 1 on moles');
    expect((await browser.storage())['site:127.0.0.1']).toEqual(record);
    await browser.options.waitForText('.error-banner', word);
  });

  test('with storage full, the clip is saved and the popup says so', async () => {
    const makeRoom = await browser.fillStorage();
    const popup = await browser.clip(post('shrews'));
    await popup.click('[name=download]');
    expect((await browser.takeDownload()).text).toContain('Paragraph 1 on shrews');
    await popup.waitForText('.notices', 'storage is full');
    await makeRoom();
  });
});
