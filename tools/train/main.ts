// npm run train -- CORPUS [--cross-validate]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import pMap from 'p-map';
import { readLabelledPages } from '../corpus/corpus.ts';
import { cacheSnapshots } from '../corpus/snapshots.ts';
import { buildSites } from '../sites/build.ts';
import { openSiteTab, pagesOf } from '../sites/pages.ts';
import { HELD_OUT, SITES } from '../sites/sites.ts';
import { examplesOf, foldOf } from './examples.ts';
import { fitModel } from './fit-model.ts';
import { FOLDS, foldModelPath } from './held-out.ts';
import { TRAINING_DATA } from './training-data.ts';

const MODEL_PATH = join(import.meta.dirname, '../../src/score/model/weights.json');
/** Each training takes a core and over a gigabyte. */
const AT_ONCE = 2;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'cross-validate': { type: 'boolean' } },
});
const corpus = readLabelledPages(positionals[0]);
const sets = TRAINING_DATA.flatMap((source) => source.sets);
const missing = sets.filter((set) => !corpus.some((page) => page.set === set));
if (missing.length > 0) throw new Error(`The corpus lacks these sets: ${missing.join(', ')}.`);
const pages = corpus.filter(({ set }) => sets.includes(set));
const sitePages = (await buildSites(SITES.filter(({ name }) => !HELD_OUT.has(name)))).flatMap(pagesOf);
await cacheSnapshots(pages);
await cacheSnapshots(sitePages, openSiteTab);
const examples = [...pages, ...sitePages].flatMap(examplesOf);
console.error(
  `Training on ${examples.length} pages and disguised copies, ${examples.flatMap((example) => example.samples).length} passages`,
);

async function train(leftOut: number | undefined): Promise<void> {
  const path = leftOut === undefined ? MODEL_PATH : foldModelPath(leftOut);
  const model = await fitModel(examples.filter(({ page }) => foldOf(page, FOLDS) !== leftOut));
  writeFileSync(path, `${JSON.stringify(model)}\n`);
  console.error(`Wrote ${path}`);
}

const folds = values['cross-validate'] ? Array.from({ length: FOLDS }, (_, fold) => fold) : [];
await pMap([undefined, ...folds], train, { concurrency: AT_ONCE });
