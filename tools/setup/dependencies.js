// This script is plain JavaScript, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const names = Object.keys({ ...dependencies, ...devDependencies });

if (!names.every((name) => existsSync(`node_modules/${name}`))) {
  console.log('Installing dependencies.');
  // On Windows npm is a batch file, which takes a shell.
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', { stdio: 'inherit', shell: true });
  process.exit(status ?? 1);
}
