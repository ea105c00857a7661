import { crx, type ManifestV3Export } from '@crxjs/vite-plugin';
import { defineConfig } from 'vite';
import { manifestFor, trimOutput } from './tools/build/manifest.ts';

/** The pages that the manifest does not name. */
const UNLISTED_PAGES = { chrome: ['task', 'marks', 'offscreen'], firefox: ['task', 'marks'] };

/** The mode names the browser: `vite build --mode firefox`. */
export default defineConfig(({ mode }) => {
  const browser = mode === 'firefox' ? 'firefox' : 'chrome';
  return {
    plugins: [crx({ manifest: manifestFor(browser) as ManifestV3Export, browser }), trimOutput()],
    build: {
      outDir: `dist/${browser}`,
      target: 'es2023',
      modulePreload: { polyfill: false },
      rollupOptions: { input: UNLISTED_PAGES[browser].map((page) => `extension/${page}/index.html`) },
    },
  };
});
