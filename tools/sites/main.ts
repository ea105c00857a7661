// npm run bench:round-trip -- [--sites A,B] [--engines A,B] [--faults] [--build-only] [--screenshot SLUG]
// `--build-only` builds the sites again. `--screenshot` saves a picture of that post from each site.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Engine, PEERS, pithEngine, runEngine } from '../bench/engines.ts';
import { printTable } from '../bench/report.ts';
import { launchChromium } from '../browser/chromium.ts';
import { bundleEngine } from '../build/engine.ts';
import { mean } from '../corpus/measure.ts';
import { buildSites, type ReadySite } from './build.ts';
import { type Comparison, compare } from './compare.ts';
import { SITES_FOLDER } from './files.ts';
import { HELD_OUT, SITES } from './sites.ts';
import { SiteTab } from './tab.ts';

interface Result extends Comparison {
  site: string;
  engine: string;
  isQuiet: boolean;
}

const { values } = parseArgs({
  options: {
    sites: { type: 'string' },
    engines: { type: 'string', default: 'pith,defuddle,readability' },
    faults: { type: 'boolean' },
    'build-only': { type: 'boolean' },
    screenshot: { type: 'string' },
  },
});
const names = values.sites?.split(',') ?? SITES.map(({ name }) => name);
const chosen = SITES.filter(({ name }) => names.includes(name));
if (chosen.length < names.length) throw new Error(`Choose sites from ${SITES.map(({ name }) => name).join(', ')}.`);
// Defuddle may change the page, so it goes last.
const engines = ['pith', 'readability', 'defuddle'].filter((name) => values.engines.split(',').includes(name));
const sites = await buildSites(chosen, values['build-only']);

if (values.screenshot || !values['build-only']) {
  const browser = await launchChromium();
  try {
    const tab = await SiteTab.open(browser);
    if (values.screenshot) for (const built of sites) await saveScreenshot(tab, built, values.screenshot);
    else report(await clipAll(tab));
  } finally {
    await browser.close();
  }
}

async function saveScreenshot(tab: SiteTab, built: ReadySite, slug: string): Promise<void> {
  await tab.show(built, slug);
  const path = `${join(SITES_FOLDER, built.site.name)}.png` as const;
  await tab.page.screenshot({ path, fullPage: true });
  console.log(path);
}

async function clipAll(tab: SiteTab): Promise<Result[]> {
  const known: Record<string, Engine> = { ...PEERS, pith: pithEngine(await bundleEngine()) };
  const results: Result[] = [];
  for (const built of sites) {
    const site = built.site.name;
    for (const post of built.posts) {
      await tab.show(built, post.slug);
      for (const engine of engines) {
        const { markdown, meta, warnings = [], error } = await runEngine(tab, known[engine] as Engine);
        const comparison = compare(post, markdown, meta.title);
        results.push({ ...comparison, site, engine, isQuiet: warnings.length === 0 });
        if (values.faults && (!comparison.isExact || warnings.length > 0))
          console.error(engine, `${site}/${post.slug}`, JSON.stringify({ ...comparison, warnings, error }));
      }
    }
  }
  return results;
}

function report(results: Result[]): void {
  const row = (name: string, has: (site: string) => boolean): (string | number)[] => {
    const byEngine = engines.map((engine) => results.filter((one) => one.engine === engine && has(one.site)));
    const shareOf = (some: Result[], test: (one: Result) => boolean): string =>
      mean(some.map((one) => Number(test(one)))).toFixed(2);
    const figures = byEngine.map(
      (some) => `${shareOf(some, ({ isExact }) => isExact)} (${shareOf(some, ({ lost }) => lost.length === 0)})`,
    );
    return [name, byEngine[0]?.length ?? 0, ...figures, shareOf(byEngine[0] ?? [], ({ isQuiet }) => isQuiet)];
  };
  printTable(
    ['site', 'pages', ...engines.map((engine) => `${engine}: exact (whole)`), 'quiet'],
    [
      ...names.map((name) => row(name, (site) => site === name)),
      row('trained on', (site) => !HELD_OUT.has(site)),
      row('held out', (site) => HELD_OUT.has(site)),
    ],
  );
}
