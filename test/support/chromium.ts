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

/** These features capture or analyse every page that is shown. */
const PAGE_ANALYSIS = ['TabHoverCardImages', 'AnnotatedPageContentExtraction', 'AutofillServerCommunication'];

/** Drawing is done in software, so animations and a high frame rate take time from the tests. */
const LESS_DRAWING = ['--disable-gpu', '--animation-duration-scale=0', '--fake-vsync-rate=30'];

/** Starts Chromium without work that no test sees. The benchmarks keep that work, since a user's browser does it. */
export function launchForTests({ args = [], ...options }: LaunchOptions = {}) {
  return launchChromium({
    issuesEnabled: false,
    ...options,
    args: [...LESS_DRAWING, `--disable-features=${[...PRELOADING, ...PAGE_ANALYSIS]}`, ...args],
  });
}
