// npm run bench:manuals -- [--engines A,B] [--lost]
import { parseArgs } from 'node:util';
import { launchChromium } from '../browser/chromium.ts';
import { bundleEngine } from '../build/engine.ts';
import { lostLines, MANUALS, type Manual, pagesOf, readBody } from '../corpus/manuals.ts';
import { mean, overlapOf, renderedText, wordsOf } from '../corpus/measure.ts';
import { type Engine, PEERS, pithEngine, runEngine } from './engines.ts';
import { printTable } from './report.ts';

const PAGES_OF_A_MANUAL = 15;

interface Result {
  manual: Manual;
  engine: string;
  isWhole: boolean;
  precision: number;
}

const { values } = parseArgs({
  options: { engines: { type: 'string', default: 'pith,defuddle,readability' }, lost: { type: 'boolean' } },
});
const known: Record<string, Engine> = { ...PEERS, pith: pithEngine(await bundleEngine()) };
const engines = values.engines.split(',');
if (!engines.every((name) => known[name])) throw new Error(`Choose engines from ${Object.keys(known).join(', ')}.`);

const results: Result[] = [];
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  for (const manual of MANUALS) {
    for (const url of pagesOf(manual, PAGES_OF_A_MANUAL)) {
      for (const engine of engines) {
        await page.goto(url);
        const { markdown, meta } = await runEngine({ page }, known[engine] as Engine);
        // A peer may have changed the page.
        if (engine !== 'pith') await page.reload();
        const body = await readBody(page, manual);
        if (!body) continue;
        const text = renderedText(markdown);
        const lost = lostLines(body, `${meta.title} ${text}`);
        if (values.lost && lost.length > 0) console.error(engine, url, lost.slice(0, 5));
        const { precision } = overlapOf(wordsOf(text.toLowerCase()), wordsOf(body.text.toLowerCase()));
        results.push({ manual, engine, isWhole: lost.length === 0, precision });
      }
    }
  }
} finally {
  await browser.close();
}

function rowFor(name: string, manuals: Manual[]): (string | number)[] {
  const byEngine = engines.map((engine) =>
    results.filter((one) => one.engine === engine && manuals.includes(one.manual)),
  );
  const figures = byEngine.map((some) => {
    const whole = mean(some.map(({ isWhole }) => Number(isWhole)));
    return `${whole.toFixed(2)} (${mean(some.map(({ precision }) => precision)).toFixed(3)})`;
  });
  return [name, byEngine[0]?.length ?? 0, ...figures];
}

printTable(
  ['manual', 'pages', ...engines.map((engine) => `${engine}: whole (precision)`)],
  [
    ...MANUALS.map((manual) => rowFor(manual.package, [manual])),
    rowFor(
      'tuned on',
      MANUALS.filter(({ isTunedOn }) => isTunedOn),
    ),
    rowFor(
      'unseen',
      MANUALS.filter(({ isTunedOn }) => !isTunedOn),
    ),
  ],
);
