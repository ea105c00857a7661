import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { inBothBrowsers } from './support/browsers.ts';
import { ChromiumDriver } from './support/chromium.ts';
import { FirefoxDriver } from './support/firefox.ts';
import { testsFirefox } from './support/firefox-path.ts';
import { useSite } from './support/site.ts';

const site = useSite();

describe.each([
  { Driver: ChromiumDriver, isPinned: false },
  ...(testsFirefox ? [{ Driver: FirefoxDriver, isPinned: true }] : []),
])('$Driver.name', ({ Driver, isPinned }) => {
  test('installing shows how to pin the button and clip, on one screen, and an update does not', async () => {
    const browser = new Driver();
    onTestFinished(() => browser.dispose());
    await browser.start();
    const page = await browser.taskPage('welcome');
    await page.waitForText('kbd', 'Y');
    expect(await page.text('ol')).toMatch(/Pin the button.*Click it on an article.*Copy or download/);
    expect(await page.text('.done')).toBe(isPinned ? 'It is on your toolbar' : '');
    expect(await page.evaluate(() => document.querySelector('main').offsetHeight)).toBeLessThan(560);

    await browser.reset();
    // An update closes the extension's tabs, and a browser quits with its last one.
    await browser.open(site.add('/other', '<p>Other'));
    await browser.updateExtension();
    await browser.options.waitFor('#shortcuts kbd');
    const isWelcome = () => chrome.extension.getViews().some((view) => view.location.href.includes('welcome'));
    expect(await browser.options.evaluate(isWelcome)).toBe(false);
  });
});

inBothBrowsers((browser) => {
  test('the browser accepts every default key', async () => {
    await browser.options.waitFor('#shortcuts kbd');
    const keys = await browser.options.evaluate(() =>
      [...document.querySelectorAll('kbd')].map((key) => key.textContent),
    );
    expect(keys.map((key) => key.at(-1)).sort()).toEqual(['J', 'K', 'U', 'Y']);
    expect(await browser.options.has('#shortcuts .error-banner')).toBe(false);
  });

  test('the options link to the licences', async () => {
    await browser.options.waitFor('.about a');
    const read = async () => (await fetch(document.querySelector('.about a:last-child').href)).text();
    expect(await browser.options.evaluate(read)).toContain('Murrough Foley');
  });
});

test('the options say so when another extension has a default key', async () => {
  const rival = mkdtempSync(join(tmpdir(), 'pith-rival-'));
  const commands = { mine: { description: 'Mine', suggested_key: { default: 'Alt+Shift+K' } } };
  writeFileSync(
    join(rival, 'manifest.json'),
    JSON.stringify({ manifest_version: 3, name: 'Rival', version: '1', commands }),
  );
  class WithRival extends ChromiumDriver {
    async updateExtension() {
      await this.browser.installExtension(rival);
      await super.updateExtension();
    }
  }
  const browser = new WithRival();
  onTestFinished(async () => {
    await browser.dispose();
    rmSync(rival, { recursive: true });
  });
  await browser.start();
  await browser.options.waitForText('#shortcuts .error-banner', 'unassigned');
});
