import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../build/extension.ts';
import { ensureChromium } from '../setup/browser.ts';

await ensureChromium();
const vitest = join(ROOT, 'node_modules/vitest/vitest.mjs');
const { status } = spawnSync(process.execPath, [vitest, 'run', ...process.argv.slice(2)], { stdio: 'inherit' });
process.exit(status ?? 1);
