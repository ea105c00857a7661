import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const folders = (process.env.PATH ?? '').split(delimiter);

export const firefoxPath =
  process.env.FIREFOX ||
  [
    ...['firefox-esr', 'firefox'].flatMap((command) => folders.map((folder) => join(folder, command))),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    join(process.env.PROGRAMFILES ?? '', 'Mozilla Firefox/firefox.exe'),
  ].find((path) => existsSync(path));

/** In CI a missing Firefox is a failure. */
export const testsFirefox = Boolean(firefoxPath || process.env.CI);
