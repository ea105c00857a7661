import { execFile } from 'node:child_process';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Target } from './manifest.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CONTENT_SCRIPT = 'extension/content/main.js';

/** The content script is parsed on the first click in every tab, so its size delays the popup. */
const MAX_CONTENT_SCRIPT_BYTES = 542_000;

export function outputOf(target: Target): string {
  return join(ROOT, 'dist', target);
}

export async function buildExtension(target: Target): Promise<void> {
  // crxjs keeps state from one build to the next, so each gets a process of its own.
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js');
  await promisify(execFile)(process.execPath, [vite, 'build', '--mode', target, '--logLevel', 'warn'], {
    cwd: ROOT,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const { size } = await stat(join(outputOf(target), CONTENT_SCRIPT));
  if (size > MAX_CONTENT_SCRIPT_BYTES) {
    throw new Error(`The content script has ${size} bytes, and may have ${MAX_CONTENT_SCRIPT_BYTES}.`);
  }
}
