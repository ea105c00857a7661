import { afterAll, beforeAll, beforeEach, describe } from 'vitest';
import { ChromiumDriver } from './chromium.ts';
import type { Driver } from './driver.ts';
import { FirefoxDriver } from './firefox.ts';
import { testsFirefox } from './firefox-path.ts';

/** One browser for the suite. Each test starts with no tabs, no downloads and empty storage. */
function use<T extends Driver>(driver: T) {
  beforeAll(() => driver.start());
  beforeEach(() => driver.reset());
  afterAll(() => driver.dispose());
  return driver;
}

export function inChromium(suite: (browser: ChromiumDriver) => void, name = 'Chromium only') {
  describe(name, () => suite(use(new ChromiumDriver())));
}

/** With real windows, on the screen that `DISPLAY` names. */
export function inBothWindows(suite: (browser: Driver) => void) {
  describe('Chromium', () =>
    suite(use(new ChromiumDriver({ headless: false, args: ['--window-position=0,0', '--window-size=1024,600'] }))));
  describe.runIf(testsFirefox)('Firefox', () => suite(use(new FirefoxDriver(true))));
}

export function inBothBrowsers(suite: (browser: Driver) => void) {
  inChromium(suite, 'Chromium');
  describe.runIf(testsFirefox)('Firefox', () => suite(use(new FirefoxDriver())));
}
