// Installs programs from conda-forge and Debian.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { run, SITES_FOLDER, write } from '../files.ts';

/** Runs a command of an installed environment in `cwd`. */
export type Runner = (cwd: string, command: string[]) => Promise<void>;

const succeeds = (command: string[]): Promise<boolean> =>
  run('.', command).then(
    () => true,
    () => false,
  );

/** Installs `packages`, each as `name=version`, in an environment of their own, unless they are there already. */
export async function installConda(name: string, packages: string[]): Promise<Runner> {
  const prefix = join(SITES_FOLDER, 'programs', name);
  const stamp = join(prefix, 'installed.txt');
  const wanted = packages.join('\n');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
    if (!(await succeeds(['micromamba', '--version']))) {
      throw new Error(`${name} comes from conda-forge. Install micromamba and put it on the PATH.`);
    }
    rmSync(prefix, { recursive: true, force: true });
    await run('.', [
      'micromamba',
      'create',
      '-y',
      '-p',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      ...packages,
    ]);
    write(stamp, wanted);
  }
  return (cwd, command) => run(cwd, ['micromamba', 'run', '-p', prefix, ...command]);
}

/** Installs those of the Debian `packages` that are missing. */
export async function installDebian(packages: string[]): Promise<void> {
  if (!(await succeeds(['apt-get', '--version']))) {
    throw new Error(`These packages come from Debian, and apt-get is missing: ${packages.join(', ')}.`);
  }
  const selections = execFileSync('dpkg', ['--get-selections'], { encoding: 'utf8' });
  const installed = new Set(selections.match(/^[^\s:]+(?=\S*\s+(?:install|hold)$)/gm));
  const missing = packages.filter((name) => !installed.has(name));
  if (missing.length === 0) return;
  const aptGet = [
    ...(process.getuid?.() === 0 ? [] : ['sudo']),
    ...['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-o', 'DPkg::Lock::Timeout=300'],
  ];
  await run('.', [...aptGet, 'update']);
  await run('.', [...aptGet, 'install', '-y', '--no-remove', '--no-install-recommends', ...missing]);
}
