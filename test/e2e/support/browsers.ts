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

export function inBothBrowsers(suite: (browser: Driver) => void) {
  inChromium(suite, 'Chromium');
  describe.runIf(testsFirefox)('Firefox', () => suite(use(new FirefoxDriver())));
}
