import { afterAll, beforeAll, beforeEach, describe, test } from 'vitest';
import { ChromiumDriver } from './chromium.ts';
import type { Driver } from './driver.ts';
import { FirefoxDriver } from './firefox.ts';
import { testsFirefox } from './firefox-path.ts';

/** Firefox takes seconds to start, so the files that one worker runs share one. */
const sharedFirefox = new FirefoxDriver();
let isFirefoxRunning = false;

async function stopSharedFirefox() {
  if (isFirefoxRunning) await sharedFirefox.dispose();
  isFirefoxRunning = false;
}

// biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern.
const withFirefox = test.extend('firefox', { scope: 'worker' }, ({}, { onCleanup }) => {
  onCleanup(stopSharedFirefox);
  return sharedFirefox;
});

/** Installs the extension anew for the suite. A failed test may leave Firefox in any state, so it is not passed on. */
function useSharedFirefox() {
  let isReusable = false;
  withFirefox.beforeAll(async ({ firefox }) => {
    const installing = isFirefoxRunning ? firefox.updateExtension() : firefox.start();
    isFirefoxRunning = true;
    await installing;
    isReusable = true;
  });
  beforeEach(({ onTestFailed }) => {
    onTestFailed(() => {
      isReusable = false;
    });
    return sharedFirefox.reset();
  });
  afterAll(() => (isReusable ? sharedFirefox.uninstallExtension() : stopSharedFirefox()));
  return sharedFirefox;
}

/** Starts a browser for the suite. Each test starts with no tabs, no downloads and empty storage. */
function use<T extends Driver>(driver: T) {
  beforeAll(() => driver.start());
  beforeEach(() => driver.reset());
  afterAll(() => driver.dispose());
  return driver;
}

export function inChromium(suite: (browser: ChromiumDriver) => void, name = 'Chromium only') {
  describe(name, () => suite(use(new ChromiumDriver())));
}

/** Runs the suite in real windows, on the screen that `DISPLAY` names. */
export function inBothWindows(suite: (browser: Driver) => void) {
  describe('Chromium', () =>
    suite(use(new ChromiumDriver({ headless: false, args: ['--window-position=0,0', '--window-size=1024,600'] }))));
  describe.runIf(testsFirefox)('Firefox', () => suite(use(new FirefoxDriver(true))));
}

export function inBothBrowsers(suite: (browser: Driver) => void) {
  inChromium(suite, 'Chromium');
  describe.runIf(testsFirefox)('Firefox', () => suite(useSharedFirefox()));
}
