import { crx, type ManifestV3Export } from '@crxjs/vite-plugin';
import { defineConfig } from 'vite';
import { manifestFor, trimOutput } from './tools/build/manifest.ts';

/** The pages that the manifest does not name. */
const UNLISTED_PAGES = { chrome: ['task', 'marks', 'offscreen'], firefox: ['task', 'marks'] };

/** What the popup needs before it can read the page. Split by who else uses it, it would be a dozen files, each a wait. */
const COMMON = /extension\/(?:i18n\/|messaging\/|storage\/(?!access))/;

/** The mode names the browser: `vite build --mode firefox`. */
export default defineConfig(({ mode }) => {
  const browser = mode === 'firefox' ? 'firefox' : 'chrome';
  return {
    plugins: [crx({ manifest: manifestFor(browser) as ManifestV3Export, browser }), trimOutput()],
    build: {
      outDir: `dist/${browser}`,
      target: 'es2023',
      modulePreload: { polyfill: false },
      rollupOptions: {
        input: UNLISTED_PAGES[browser].map((page) => `extension/${page}/index.html`),
        output: { codeSplitting: { groups: [{ name: 'common', test: COMMON }] } },
      },
    },
  };
});
