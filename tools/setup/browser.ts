import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';
import { findChromium } from '../browser/chromium.ts';
import { ROOT } from '../build/extension.ts';

const CACHE = join(ROOT, '.cache/browsers');

/** Finds or installs a browser, and leaves its path in `CHROMIUM` for this process and its children. */
export async function ensureChromium(): Promise<void> {
  const path = findChromium() ?? installDebianPackage() ?? (await download().catch(() => undefined));
  if (!path || !existsSync(path)) {
    console.error(
      `No browser found${path ? ` at ${path}` : ''}. Install Chrome or Chromium, or set CHROMIUM to its path.`,
    );
    process.exit(1);
  }
  process.env.CHROMIUM = path;
}

function installDebianPackage(): string | undefined {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return undefined;
  console.log("Installing Debian's chromium.");
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
  try {
    execFileSync('apt-get', ['update', '-qq'], options);
    execFileSync('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', 'chromium'], options);
    return findChromium();
  } catch {
    return undefined;
  }
}

async function download(): Promise<string | undefined> {
  const [cached] = await getInstalledBrowsers({ cacheDir: CACHE });
  const platform = detectBrowserPlatform();
  if (cached || !platform) return cached?.executablePath;
  console.log(`Downloading Chrome for Testing into ${CACHE}.`);
  const buildId = await resolveBuildId(Browser.CHROME, platform, 'stable');
  return (await install({ browser: Browser.CHROME, buildId, cacheDir: CACHE })).executablePath;
}
