import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer, { type Browser, type LaunchOptions } from 'puppeteer-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const WINDOWS_ROOTS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];

/** Returns the path in `CHROMIUM`, or else that of the first Chrome or Chromium in the usual places. */
export function findChromium(): string | undefined {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return [
    ...COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...WINDOWS_ROOTS.map((root) => join(process.env[root] ?? '', 'Google/Chrome/Application/chrome.exe')),
  ].find((path) => existsSync(path));
}

/** Saved pages point at outside hosts, so only loopback may resolve. */
export function offlineArgs(): string[] {
  return [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-quic',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
}

export function launchChromium(options: LaunchOptions = {}): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Install Chrome or Chromium, or set CHROMIUM to its path.');
  return puppeteer.launch({
    executablePath,
    pipe: true,
    defaultViewport: { width: 1280, height: 900 },
    ...options,
    args: [...offlineArgs(), ...(options.args ?? [])],
  });
}
