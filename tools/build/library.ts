import { execFileSync } from 'node:child_process';
import { chmod, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { buildEngine } from './engine.ts';
import { ROOT } from './extension.ts';

const ENTRIES = {
  index: 'src/index.ts',
  note: 'src/note-index.ts',
  node: 'src/node/index.ts',
  pith: 'src/cli/main.ts',
  worker: 'src/cli/worker.ts',
};
const DECLARATION_FLAGS = ['--project', 'tsconfig.types.json', '--outDir'];

/** Writes the package's ES modules, command and types to `dist/lib/esm`. Dependencies stay imports. */
export async function buildLibrary(root: string = '.'): Promise<void> {
  const outDir = resolve(root, 'dist/lib/esm');
  await rm(outDir, { recursive: true, force: true });
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: {
      ssr: true,
      outDir,
      emptyOutDir: false,
      target: 'node20',
      rolldownOptions: { input: ENTRIES, output: { chunkFileNames: 'chunks/[name].js' } },
    },
  });
  await chmod(join(outDir, 'pith.js'), 0o755);
  const compiler = join(ROOT, 'node_modules/@typescript/native/bin/tsc');
  execFileSync(process.execPath, [compiler, ...DECLARATION_FLAGS, join(outDir, 'types')], {
    cwd: ROOT,
    stdio: 'inherit',
  });
}

// Run as a script, it builds all that the package holds.
if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await buildEngine(process.argv[2]);
  await buildLibrary(process.argv[2]);
}
