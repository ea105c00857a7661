import type { LaunchOptions } from 'puppeteer-core';
import { launchChromium } from '../../tools/browser/chromium.ts';

/** Chromium would preload these pages of its own interface, and a spare process, at a cost to every start or tab. */
const PRELOADING = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
];

/** Starts Chromium without work that no test sees. The benchmarks keep that work, since a user's browser does it. */
export function launchForTests({ args = [], ...options }: LaunchOptions = {}) {
  return launchChromium({
    issuesEnabled: false,
    ...options,
    args: ['--disable-gpu', '--animation-duration-scale=0', `--disable-features=${PRELOADING}`, ...args],
  });
}
