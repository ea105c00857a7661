// npm run bench:lines -- CORPUS [--engines A,B] [--sets A,B] [--lost]: whether notes have the labelled lines and prices.
import { parseArgs } from 'node:util';
import { launchChromium } from '../browser/chromium.ts';
import { OfflineTab } from '../browser/offline-tab.ts';
import { readLabelledPages, readZipped } from '../corpus/corpus.ts';
import { mean, renderedText } from '../corpus/measure.ts';
import { type Figures, figuresOf, type Shown } from '../corpus/partial.ts';
import { runEngine } from './engines.ts';
import { heldOutEngines } from './held-out-engines.ts';
import { printTable } from './report.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    engines: { type: 'string', default: 'pith,readability,defuddle' },
    sets: { type: 'string' },
    lost: { type: 'boolean' },
  },
});
const pages = readLabelledPages(positionals[0]).filter(
  ({ set, lines, prices }) => (lines || prices) && (values.sets?.split(',').includes(set) ?? true),
);
const engineFor = await heldOutEngines();

/** This runs in the page, and gives the text as it is laid out. */
const READ_SHOWN = `({
  text: document.body.innerText,
  captions: Array.from(document.querySelectorAll('figcaption, [class*=caption i]'), (box) => box.innerText).join('\\n'),
})`;

const results = new Map<string, Figures[]>();
const browser = await launchChromium();
try {
  const tab = await OfflineTab.open(browser);
  for (const page of pages) {
    await tab.show({ url: page.url, html: readZipped(page.path) });
    const shown = (await tab.page.evaluate(READ_SHOWN)) as Shown;
    for (const engine of values.engines.split(',')) {
      const { markdown, meta } = await runEngine(tab, engineFor(engine, page));
      const figures = figuresOf(page, shown, meta.title ?? '', renderedText(markdown));
      if (!figures) continue;
      const row = `${page.set} | ${engine}`;
      results.set(row, [...(results.get(row) ?? []), figures]);
      for (const line of values.lost ? figures.lost : []) console.error(`${engine} ${page.set}/${page.id}: ${line}`);
    }
  }
} finally {
  await browser.close();
}

const SHARES = ['whole', 'ready', 'priced', 'shareOfPage'] as const;
printTable(
  ['set', 'engine', 'pages', ...SHARES, 'noise phrases'],
  [...results].map(([row, all]) => [
    row,
    all.length,
    ...SHARES.map((name) => {
      const known = all.flatMap((figures) => figures[name] ?? []);
      return known.length > 0 ? mean(known).toFixed(3) : '';
    }),
    all.flatMap(({ noise }) => noise).length,
  ]),
);
