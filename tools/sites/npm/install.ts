// Installs generators from npm, each in a folder of its own.
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { run, SITES_FOLDER, write } from '../files.ts';

/** The exact version of each package, by its name. */
export type Packages = Record<string, string>;

/** Themes disagree on the versions of their peers, and no generator needs its install scripts. */
const NPM_FLAGS = ['--legacy-peer-deps', '--ignore-scripts', '--no-audit', '--no-fund'];

/** Installs the packages unless they are there, and returns their `node_modules` folder. */
export async function install(name: string, packages: Packages): Promise<string> {
  const folder = join(SITES_FOLDER, 'programs', name);
  const manifest = JSON.stringify({ private: true, dependencies: packages }, null, 2);
  // The record is written last, so an install that failed is tried again.
  const record = join(folder, 'installed.json');
  if (!existsSync(record) || readFileSync(record, 'utf8') !== manifest) {
    write(join(folder, 'package.json'), manifest);
    await run(folder, ['npm', 'install', ...NPM_FLAGS]);
    write(record, manifest);
  }
  return join(folder, 'node_modules');
}

/** Installs the packages, and makes `folder` a project that uses them. `manifest` adds to its `package.json`. */
export async function startProject(folder: string, name: string, packages: Packages, manifest = {}): Promise<string> {
  const modules = await install(name, packages);
  symlinkSync(modules, join(folder, 'node_modules'), 'junction');
  write(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies: packages, ...manifest }));
  return modules;
}

/** Runs a program of the project in `folder`. */
export function runInstalled(folder: string, [program, ...args]: string[], env = {}): Promise<void> {
  return run(folder, [join(folder, 'node_modules/.bin', program ?? ''), ...args], env);
}
