import { fileURLToPath } from 'node:url';
import { crx, type ManifestV3Export } from '@crxjs/vite-plugin';
import { defineConfig } from 'vite';
import { manifestFor } from './tools/build/manifest.ts';
import { Notices } from './tools/build/notices.ts';
import { POLYFILL_ALIAS, pageScripts } from './tools/build/page-scripts.ts';

const TABS = ['task', 'clips', 'welcome', 'reader'];
/** The pages that the manifest does not name. */
const UNLISTED_PAGES = { chrome: [...TABS, 'offscreen'], firefox: [...TABS, 'side-panel'] };

/** The popup needs these modules before it can read the page. Left to Vite, they would be a dozen files to wait for. */
const COMMON =
  /extension\/(?:i18n\/|messaging\/|storage\/(?!destinations|clips|last-clip|recent-paths)|save\/files\/settings|popup\/(?:popup-)?presenter|destinations\/(?:kinds|\w+\/(?:descriptor|settings)))|word-count|preload-helper/;
/** The popup needs these modules to draw itself, so they share one file too. */
const UI = /extension\/ui\/(?!variables|property).*\.tsx?$/;
/** The small modules for a save and for the status of sync. The background has them too, so they cannot join `UI`. */
const SAVING =
  /extension\/(?:destinations\/(?:targets|labels)|save\/(?:report|watch|clipboard|tabs|tags|double-click)|sync\/status)\.ts$/;
/** The small modules that read a document, which the reading view needs before it can draw one. */
const DOCUMENT = /src\/(?:document\/(?:nodes|runs|contents)|contents\/page-key|markdown\/escape|shared\/bisect)\.ts$/;

/** File names have no hash, since one would depend on the project's path, and a reviewer's build must match ours. */
const CHUNK_NAME = 'assets/[name].js';

/** The code highlighter's build for browsers decodes with `innerHTML`, of which Mozilla's review warns. */
const ENTITIES_WITHOUT_DOM = {
  find: /^decode-named-character-reference$/,
  replacement: fileURLToPath(new URL('node_modules/decode-named-character-reference/index.js', import.meta.url)),
};

/** The mode names the browser: `vite build --mode firefox`. */
export default defineConfig(({ mode }) => {
  const browser = mode === 'firefox' ? 'firefox' : 'chrome';
  const notices = new Notices();
  const manifest = manifestFor(browser) as ManifestV3Export;
  return {
    plugins: [crx({ manifest, browser }), pageScripts(browser, notices.collecting()), notices.writing()],
    resolve: { alias: [POLYFILL_ALIAS, ENTITIES_WITHOUT_DOM] },
    worker: { plugins: () => [notices.collecting()] },
    build: {
      outDir: `dist/${browser}`,
      target: 'es2023',
      modulePreload: { polyfill: false },
      rollupOptions: {
        input: UNLISTED_PAGES[browser].map((page) => `extension/${page}/index.html`),
        output: {
          entryFileNames: CHUNK_NAME,
          chunkFileNames: CHUNK_NAME,
          codeSplitting: {
            groups: [
              { name: 'common', test: COMMON },
              { name: 'ui', test: UI },
              { name: 'saving', test: SAVING },
              { name: 'document', test: DOCUMENT },
            ],
          },
        },
      },
    },
  };
});
