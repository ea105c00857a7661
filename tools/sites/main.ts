// npm run bench:round-trip -- [--sites A,B] [--engines A,B] [--faults] [--build-only] [--screenshot SLUG]
// `--build-only` builds the sites again. `--screenshot` saves a picture of that post beside each built site.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Engine, PEERS, pithEngine, runEngine } from '../bench/engines.ts';
import { launchChromium } from '../browser/chromium.ts';
import { bundleEngine } from '../build/engine.ts';
import { buildSite, type ReadySite } from './build.ts';
import { compare } from './compare.ts';
import { SITES_FOLDER } from './files.ts';
import { SITES } from './sites.ts';
import { SiteTab } from './tab.ts';

const { values } = parseArgs({
  options: {
    sites: { type: 'string' },
    engines: { type: 'string', default: 'pith' },
    faults: { type: 'boolean' },
    'build-only': { type: 'boolean' },
    screenshot: { type: 'string' },
  },
});
const ready: ReadySite[] = [];
for (const site of SITES.filter(({ name }) => values.sites?.split(',').includes(name) ?? true))
  ready.push(await buildSite(site, values['build-only']));

if (values.screenshot || !values['build-only']) {
  const browser = await launchChromium();
  try {
    const tab = await SiteTab.open(browser);
    const known: Record<string, Engine> = values.screenshot ? {} : { ...PEERS, pith: pithEngine(await bundleEngine()) };
    for (const built of ready) {
      if (values.screenshot) {
        await tab.show(built, values.screenshot);
        const path = join(SITES_FOLDER, `${built.site.name}.png`) as `${string}.png`;
        await tab.page.screenshot({ path, fullPage: true });
        console.log(path);
        continue;
      }
      for (const post of built.posts) {
        await tab.show(built, post.slug);
        const { markdown, meta } = await runEngine(tab, known.pith as Engine);
        console.log(built.site.name, post.slug, JSON.stringify(compare(post, markdown, meta.title)));
      }
    }
  } finally {
    await browser.close();
  }
}
