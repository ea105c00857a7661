import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type InlineConfig, type Rolldown } from 'vite';
import { compileEarly } from './compile-early.ts';
import { NOTICES_FILE, Notices } from './notices.ts';

const ENGINE = new URL('../../src/index.ts', import.meta.url);

/** Bundles a module into one classic script that defines the global `name`. */
export async function bundleScript(entry: URL, name: string, minify = true, more: InlineConfig = {}): Promise<string> {
  const [result] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    ...more,
    build: { write: false, minify, target: 'es2022', lib: { entry: fileURLToPath(entry), name, formats: ['iife'] } },
  })) as [Rolldown.RolldownOutput];
  return result.output[0].code;
}

/** Bundles the engine as the global `Pith`. `model` is the path of weights to use in place of the shipped ones. */
export function bundleEngine(model?: string): Promise<string> {
  const alias = model ? [{ find: /^.*\/weights\.json$/, replacement: model }] : [];
  return bundleScript(ENGINE, 'Pith', true, { resolve: { alias }, plugins: [compileEarly()] });
}

/** Writes `pith.iife.js` and its notices, which cover the whole package, since no other file bundles a library. */
export async function buildEngine(root = '.'): Promise<void> {
  const notices = new Notices();
  const code = await bundleScript(ENGINE, 'Pith', true, { plugins: [notices.collecting(), compileEarly()] });
  const folder = join(root, 'dist/lib');
  await mkdir(folder, { recursive: true });
  await writeFile(
    join(folder, 'pith.iife.js'),
    `/*! Pith, MIT. Other licences and credits: ${NOTICES_FILE} */\n${code}`,
  );
  await writeFile(join(folder, NOTICES_FILE), notices.text);
}
