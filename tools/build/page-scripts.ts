// The scripts that run in a page are built here. crxjs would build them without plugins, and would give every page
// access to them, by which it could detect Pith.
import { fileURLToPath } from 'node:url';
import type { InlineConfig, Plugin } from 'vite';
import { SCRIPT_NAMES, type ScriptName, scriptPath } from '../../extension/messaging/scripts.ts';
import { compileEarly } from './compile-early.ts';
import { bundleScript } from './engine.ts';
import type { Target } from './manifest.ts';

export const POLYFILL_ALIAS = {
  find: /^webextension-polyfill$/,
  replacement: fileURLToPath(new URL('polyfill.js', import.meta.url)),
};

export function bundlePageScript(name: ScriptName, mode: Target, plugins: Plugin[], minify = true): Promise<string> {
  const config: InlineConfig = { mode, plugins, resolve: { alias: [POLYFILL_ALIAS] } };
  return bundleScript(new URL(`../../extension/${name}/main.ts`, import.meta.url), 'pith', minify, config);
}

/** Adds the scripts to the extension's build. `nested` is used in the build of each. */
export function pageScripts(target: Target, nested: Plugin): Plugin {
  return {
    name: 'pith:page-scripts',
    async buildStart(): Promise<void> {
      for (const name of SCRIPT_NAMES) {
        const source = await bundlePageScript(name, target, name === 'content' ? [nested, compileEarly()] : [nested]);
        this.emitFile({ type: 'asset', fileName: scriptPath(name).slice(1), source });
      }
    },
  };
}
