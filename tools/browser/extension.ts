import { createHash } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { mkdir, mkdtemp, realpath, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Browser, Extension, Page } from 'puppeteer-core';
import { outputOf } from '../build/extension.ts';

const WELCOME = 'extension/welcome/';

/** Loads the build into a browser started with `enableExtensions`. A second call reloads it. */
export async function loadExtension(browser: Browser, build = outputOf('chrome')): Promise<Extension> {
  const earlier = new Set((await browser.extensions()).keys());
  const id = await browser.installExtension(build);
  // The welcome page takes the foreground, so whatever is to be there must open after it.
  if (!earlier.has(id) && existsSync(join(build, WELCOME)))
    await browser.waitForTarget((target) => target.url().includes(`${id}/${WELCOME}`));
  return (await browser.extensions()).get(id) as Extension;
}

/**
 * Presses the real toolbar button, which alone grants `activeTab`, and gives the popup.
 * Taking control of the popup slows it, so it can be left alone for `delay` milliseconds first.
 */
export async function pressToolbarButton(page: Page, extension: Extension, delay = 0): Promise<Page> {
  const earlier = new Set(page.browser().targets());
  await page.triggerExtensionAction(extension);
  const popup = await page
    .browser()
    .waitForTarget((target) => !earlier.has(target) && target.url().includes('/popup/'));
  await pause(delay);
  return popup.asPage();
}

/** Creates a profile that is deleted on exit, with the button of each build pinned to the toolbar. */
export async function throwAwayProfile(builds = [outputOf('chrome')]): Promise<string> {
  const profile = await mkdtemp(join(tmpdir(), 'pith-profile-'));
  process.on('exit', () => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));
  const preferences = { extensions: { pinned_extensions: await Promise.all(builds.map(idOf)) } };
  await mkdir(join(profile, 'Default'), { recursive: true });
  await writeFile(join(profile, 'Default/Preferences'), JSON.stringify(preferences));
  return profile;
}

/** Chromium names an unpacked extension by the hash of its path, written with the letters a to p. */
async function idOf(build: string): Promise<string> {
  const path = Buffer.from(await realpath(build), process.platform === 'win32' ? 'utf16le' : 'utf8');
  const hash = createHash('sha256').update(path).digest('hex').slice(0, 32);
  return hash.replace(/./g, (digit) => (Number.parseInt(digit, 16) + 10).toString(26));
}
