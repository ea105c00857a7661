// npm run train -- CORPUS [--cross-validate]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readCorpus } from '../corpus/corpus.ts';
import { cacheSnapshots } from '../corpus/snapshots.ts';
import { examplesOf, foldOf } from './examples.ts';
import { fitModel } from './fit-model.ts';
import { FOLDS, foldModelPath } from './held-out.ts';

const MODEL_PATH = join(import.meta.dirname, '../../src/score/model/weights.json');
/** Each training takes a core and over a gigabyte. */
const AT_ONCE = 2;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'cross-validate': { type: 'boolean' } },
});
const pages = readCorpus(positionals[0]);
await cacheSnapshots(pages);
const examples = pages.flatMap(examplesOf);
console.error(
  `Training on ${examples.length} pages and disguised copies, ${examples.flatMap((example) => example.samples).length} passages`,
);

async function train(path: string, leftOut?: number): Promise<void> {
  const model = await fitModel(examples.filter(({ page }) => foldOf(page, FOLDS) !== leftOut));
  writeFileSync(path, `${JSON.stringify(model)}\n`);
  console.error(`Wrote ${path}`);
}

const jobs = [() => train(MODEL_PATH)];
if (values['cross-validate'])
  for (let fold = 0; fold < FOLDS; fold++) jobs.push(() => train(foldModelPath(fold), fold));
const workers = Array.from({ length: AT_ONCE }, async () => {
  for (let job = jobs.shift(); job; job = jobs.shift()) await job();
});
await Promise.all(workers);
