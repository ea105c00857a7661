import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';

/** Bundles a module into one classic script that defines the global `name`. */
export async function bundleScript(entry: URL, name: string, minify = true, model?: string): Promise<string> {
  const [result] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    resolve: { alias: model ? [{ find: /^.*\/weights\.json$/, replacement: model }] : [] },
    build: { write: false, minify, target: 'es2022', lib: { entry: fileURLToPath(entry), name, formats: ['iife'] } },
  })) as [Rolldown.RolldownOutput];
  return result.output[0].code;
}

/** `model` is the path of other weights than the shipped ones. */
export function bundleEngine(model?: string): Promise<string> {
  return bundleScript(new URL('../../src/index.ts', import.meta.url), 'Pith', true, model);
}

export async function buildEngine(root = '.'): Promise<void> {
  await mkdir(join(root, 'dist/lib'), { recursive: true });
  await writeFile(join(root, 'dist/lib/pith.iife.js'), await bundleEngine());
}
