// npm run bench -- CORPUS [--engines A,B] [--sets A,B] [--every N] [--only accuracy|time] [--each-rule]
import { parseArgs } from 'node:util';
import { launchChromium } from '../browser/chromium.ts';
import { OfflineTab } from '../browser/offline-tab.ts';
import { readCorpus, readZipped } from '../corpus/corpus.ts';
import { accuracyOf, inTurn, quantile, renderedText } from '../corpus/measure.ts';
import { runEngine } from './engines.ts';
import { heldOutEngines } from './held-out-engines.ts';
import { printAccuracy, printTable, type Result } from './report.ts';
import { measureShapingRules } from './shaping.ts';

const TIMED_PAGES = 150;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    engines: { type: 'string', default: 'pith,density,readability,defuddle' },
    only: { type: 'string' },
    'each-rule': { type: 'boolean' },
    sets: { type: 'string' },
    every: { type: 'string', default: '1' },
  },
});
const pages = readCorpus(positionals[0])
  .filter((page) => values.sets?.split(',').includes(page.set) ?? true)
  .filter((_, index) => index % Number(values.every) === 0);

const engines = values.engines.split(',');
const engineFor = await heldOutEngines();

/** A page is loaded once. Pith changes nothing and Readability gets a copy, so by default Defuddle goes last. */
async function measureAccuracy(tab: OfflineTab): Promise<void> {
  const results: Result[] = [];
  for (const page of pages) {
    await tab.show({ url: page.url, html: readZipped(page.path) });
    for (const engine of engines) {
      const { markdown, ...run } = await runEngine(tab, engineFor(engine, page));
      results.push({ page, engine, ...run, ...accuracyOf(renderedText(markdown), page) });
    }
  }
  printAccuracy(results);
}

/** Each engine gets a fresh load. The first on a site starts in a new process and is slower, so they take turns. */
async function measureTime(tab: OfflineTab): Promise<void> {
  const sample = pages.filter((_, index) => index % Math.ceil(pages.length / TIMED_PAGES) === 0);
  const times = new Map(engines.map((engine): [string, number[]] => [engine, []]));
  for (const [turn, page] of sample.entries()) {
    for (const engine of inTurn(engines, turn)) {
      await tab.show({ url: page.url, html: readZipped(page.path) });
      const { ms, error } = await runEngine(tab, engineFor(engine, page));
      if (!error) times.get(engine)?.push(ms);
    }
  }
  printTable(
    ['engine', 'pages', 'median ms', '95th percentile ms'],
    [...times].map(([engine, ms]) => [engine, ms.length, quantile(ms, 0.5).toFixed(0), quantile(ms, 0.95).toFixed(0)]),
  );
}

async function compareEngines(): Promise<void> {
  const browser = await launchChromium();
  try {
    const tab = await OfflineTab.open(browser);
    if (values.only !== 'time') await measureAccuracy(tab);
    if (values.only !== 'accuracy') await measureTime(tab);
  } finally {
    await browser.close();
  }
}

await (values['each-rule'] ? measureShapingRules(pages) : compareEngines());
