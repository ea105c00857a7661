// npm run bench:node -- CORPUS [--every N] [--against COMMIT]...
// Speed and accuracy in Node beside Defuddle, Readability and earlier commits, and the command's memory over many files.
import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Clipper } from '../../src/clipper.ts';
import { earlierDist } from '../bench-extension/earlier-build.ts';
import { buildLibrary } from '../build/library.ts';
import { type CorpusPage, readCorpus, readZipped } from '../corpus/corpus.ts';
import { accuracyOf, inTurn, mean, renderedText } from '../corpus/measure.ts';
import { cachedSnapshot, cacheSnapshots } from '../corpus/snapshots.ts';
import type { PageToClip, TimedClip } from './node-engine.ts';
import { printTable, REPORT_PEAK } from './report.ts';

const BATCH_SIZES = [250, 500, 1000];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { every: { type: 'string', default: '5' }, against: { type: 'string', multiple: true, default: [] } },
});
const pages = readCorpus(positionals[0]).filter((_, index) => index % Number(values.every) === 0);
const f1Of = (markdown: string, page: CorpusPage): number => accuracyOf(renderedText(markdown), page).f1;

/** The engines take turns on each page, so that all meet the same load. Each is given by its argument. */
async function compare(engines: Record<string, string>): Promise<(string | number)[][]> {
  const runs = Object.entries(engines).map(([name, engine]) => ({
    name,
    // Defuddle reports each page whose JSON is broken.
    child: fork(new URL('node-engine.ts', import.meta.url), [engine], { stdio: 'ignore', serialization: 'advanced' }),
    ms: 0,
    f1s: [] as number[],
  }));
  for (const [turn, page] of pages.entries()) {
    const html = readZipped(page.path);
    for (const run of inTurn(runs, turn)) {
      run.child.send({ html, url: page.url } satisfies PageToClip);
      const [{ markdown, ms }] = (await once(run.child, 'message')) as [TimedClip];
      run.ms += ms;
      run.f1s.push(f1Of(markdown, page));
    }
  }
  for (const { child } of runs) child.disconnect();
  return runs.map(({ name, ms, f1s }) => [
    name,
    pages.length,
    ((1000 * pages.length) / ms).toFixed(1),
    mean(f1s).toFixed(4),
  ]);
}

async function inChromium(): Promise<(string | number)[]> {
  await cacheSnapshots(pages);
  const f1s = pages.map((page) => {
    const snapshot = cachedSnapshot(page);
    const clipper = new Clipper(snapshot);
    return f1Of(clipper.render(clipper.select()).markdown, page);
  });
  return ['Pith on pages as Chromium renders them', pages.length, '', mean(f1s).toFixed(4)];
}

/** Every batch cycles through the same pages, so only their number differs. */
function runCommand(size: number): (string | number)[] {
  const folder = mkdtempSync(join(tmpdir(), 'pith-bench-'));
  mkdirSync(join(folder, 'in'));
  const sample = pages.slice(0, BATCH_SIZES[0]);
  for (let index = 0; index < size; index++) {
    writeFileSync(join(folder, 'in', `${index}.html`), readZipped((sample[index % sample.length] as CorpusPage).path));
  }
  const start = performance.now();
  const command = ['--import', REPORT_PEAK, resolve('dist/lib/esm/pith.js'), 'in', '--out', 'out'];
  const { stdout } = spawnSync(process.execPath, command, { cwd: folder, encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  rmSync(folder, { recursive: true });
  return [size, (size / seconds).toFixed(1), Math.round(Number(stdout.trim().split('\n').at(-1)) / 1024)];
}

await buildLibrary();
const piths: Record<string, string> = { 'Pith in Node': 'dist' };
for (const commit of values.against) piths[`Pith in Node at ${commit}`] = earlierDist(commit);
const rows = await compare({
  ...piths,
  'Defuddle in Node': 'defuddle',
  'Readability with turndown in Node': 'readability',
});
console.log("Pith's model was trained on the corpus, so its F1 here only compares Node with Chromium.\n");
printTable(['engine', 'pages', 'pages per second', 'F1'], [...rows, await inChromium()]);
printTable(['files', `pages per second on ${availableParallelism()} cores`, 'peak MB'], BATCH_SIZES.map(runCommand));
