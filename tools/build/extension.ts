import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Target } from './manifest.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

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
}
