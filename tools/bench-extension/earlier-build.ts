import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from '../build/extension.ts';
import { CACHE } from '../corpus/snapshots.ts';

/** Returns the folder of a Chromium build. `source` is such a folder, or a commit, which is built once and cached. */
export function earlierBuild(source: string): string {
  if (existsSync(join(source, 'manifest.json'))) return resolve(source);
  return join(earlierDist(source), 'chrome');
}

/** Returns the `dist` folder of a commit, which is built once and cached. */
export function earlierDist(source: string): string {
  const run = (cwd: string, command: string, ...args: string[]): string =>
    execFileSync(command, args, { cwd, encoding: 'utf8' }).trim();
  const commit = run(ROOT, 'git', 'rev-parse', '--verify', `${source}^{commit}`);
  const project = join(CACHE, 'builds', commit);
  const build = join(project, 'dist');
  if (existsSync(join(build, 'chrome/manifest.json'))) return build;
  mkdirSync(project, { recursive: true });
  run(ROOT, 'git', 'archive', '--output', join(project, 'source.tar'), commit);
  run(project, 'tar', '-xf', 'source.tar');
  run(project, 'npm', 'ci');
  run(project, 'npm', 'run', 'build');
  return build;
}
