import { watch } from 'node:fs';
import { join } from 'node:path';
import puppeteer, { type Browser } from 'puppeteer-core';
import { loadExtension, throwAwayProfile } from '../browser/extension.ts';
import { buildExtension, ROOT } from '../build/extension.ts';
import { serveSample } from '../sample/serve.ts';
import { ensureChromium } from '../setup/browser.ts';

const WATCHED = ['extension', 'public', 'src', 'manifest.json'];
/** An editor writes several times for one save, so a rebuild waits until the changes have stopped for this long. */
const DEBOUNCE_MS = 200;

function reloadOnChange(browser: Browser): void {
  let timer: NodeJS.Timeout | undefined;
  let queue = Promise.resolve();

  async function reload(): Promise<void> {
    try {
      await buildExtension('chrome');
      await loadExtension(browser);
      console.log('Reloaded.');
    } catch (error) {
      console.error((error as Error).message);
    }
  }

  for (const path of WATCHED) {
    watch(join(ROOT, path), { recursive: true }, () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        queue = queue.then(reload);
      }, DEBOUNCE_MS);
    });
  }
}

await Promise.all([ensureChromium(), buildExtension('chrome')]);
if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
  console.error('Built dist/chrome, but there is no display to open a browser on. Set DISPLAY, or use xvfb-run.');
  process.exit(1);
}

const sample = await serveSample();
// Unlike the tests' browser this one is online, so that any page can be tried.
const browser = await puppeteer.launch({
  executablePath: process.env.CHROMIUM,
  headless: false,
  pipe: true,
  enableExtensions: true,
  defaultViewport: null,
  userDataDir: await throwAwayProfile(),
  ignoreDefaultArgs: ['--enable-automation'],
  args: ['--window-size=1280,860', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
});
browser.process()?.on('exit', () => process.exit(0));

await loadExtension(browser);
const [page = await browser.newPage()] = await browser.pages();
await page.goto(sample.origin);
await page.bringToFront();
console.log('Pith is loaded. Click its toolbar button. Close the browser to stop.');
if (process.argv.includes('--watch')) reloadOnChange(browser);
