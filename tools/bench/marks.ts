// npm run bench:marks -- CORPUS [--every N] [--from N,N] [--list lost|wrong]: how many marks are found again after edits.
import { parseArgs } from 'node:util';
import { launchChromium } from '../browser/chromium.ts';
import { OfflineTab } from '../browser/offline-tab.ts';
import { bundleScript } from '../build/engine.ts';
import { readCorpus, readZipped } from '../corpus/corpus.ts';
import type { Trial } from './marks-in-page.ts';
import { printTable } from './report.ts';

// By default it takes the third of the corpus on which the anchoring was not tuned.
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    every: { type: 'string', default: '6' },
    from: { type: 'string', default: '2,4' },
    list: { type: 'string' },
  },
});
const pages = [...readCorpus(positionals[0]).entries()].filter(([place]) =>
  values.from.split(',').includes(String(place % Number(values.every))),
);
const script = await bundleScript(new URL('./marks-in-page.ts', import.meta.url), 'bench');
const trials: (Trial & { set: string })[] = [];
const browser = await launchChromium();
try {
  const tab = await OfflineTab.open(browser);
  for (const [seed, { url, path, set, id }] of pages) {
    await tab.show({ url, html: readZipped(path) });
    for (const trial of (await tab.page.evaluate(
      `(() => {${script}\n;return bench.tryMarks(${seed});})()`,
    )) as Trial[]) {
      trials.push({ ...trial, set });
      if (trial.result === values.list) console.log(`${set}/${id} ${trial.edit}: ${trial.words}`);
    }
  }
} finally {
  await browser.close();
}

console.log(`${pages.length} pages\n`);
for (const key of ['edit', 'kind', 'set'] as const) {
  const counted = key === 'edit' ? trials : trials.filter(({ edit }) => edit === 'small edits');
  printTable(
    [
      key === 'edit' ? 'after' : `after small edits, by ${key}`,
      'marks still there',
      'found',
      'deleted',
      'wrongly placed',
    ],
    [...new Set(counted.map((trial) => trial[key]))].map((name) => {
      const count = (result: Trial['result']): number =>
        counted.filter((trial) => trial[key] === name && trial.result === result).length;
      const there = count('found') + count('lost') + count('wrong');
      return [name, there, `${((100 * count('found')) / there).toFixed(1)}%`, count('gone'), count('wrong')];
    }),
  );
}
