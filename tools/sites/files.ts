// File and process helpers for the builds of sites.
import { execFile } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { PICTURE } from './types.ts';

/** Generators and built sites are kept here. They take gigabytes, so `PITH_SITES` can name another folder. */
export const SITES_FOLDER = process.env.PITH_SITES ?? join(import.meta.dirname, '../../.cache/sites');

export function write(path: string, text: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export function addPicture(folder: string): void {
  mkdirSync(folder, { recursive: true });
  copyFileSync(join(import.meta.dirname, '../../docs/images/popup.png'), join(folder, PICTURE));
}

/** Runs a program in `cwd`, with `env` added to the environment. A failure's message has the program's output. */
export async function run(cwd: string, command: string[], env: Record<string, string> = {}): Promise<void> {
  const [program = '', ...args] = command;
  try {
    await promisify(execFile)(program, args, { cwd, env: { ...process.env, ...env }, maxBuffer: 1e8 });
  } catch (error) {
    const { message, stdout = '' } = error as Error & { stdout?: string };
    throw new Error(`${message}\n${stdout.slice(-2000)}`);
  }
}
