// npm run bench:node -- CORPUS [--every N] [--against COMMIT]...
// Speed and accuracy in Node beside Defuddle, Readability and earlier commits, and the command's memory over many files.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { gfm } from '@joplin/turndown-plugin-gfm';
import { Readability } from '@mozilla/readability';
import { Defuddle } from 'defuddle/node';
import { parseHTML } from 'linkedom';
import TurndownService from 'turndown';
import { Clipper } from '../../src/clipper.ts';
import type * as Library from '../../src/node/index.ts';
import { earlierDist } from '../bench-extension/earlier-build.ts';
import { buildLibrary } from '../build/library.ts';
import { type CorpusPage, readCorpus, readZipped } from '../corpus/corpus.ts';
import { accuracyOf, mean, renderedText } from '../corpus/measure.ts';
import { cachedSnapshot, cacheSnapshots } from '../corpus/snapshots.ts';
import { printTable, REPORT_PEAK } from './report.ts';

type Engine = (html: string, url: string) => Promise<string>;

const BATCH_SIZES = [250, 500, 1000];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { every: { type: 'string', default: '5' }, against: { type: 'string', multiple: true, default: [] } },
});
const pages = readCorpus(positionals[0]).filter((_, index) => index % Number(values.every) === 0);
const f1Of = (markdown: string, page: CorpusPage): number => accuracyOf(renderedText(markdown), page).f1;

async function pithIn(dist: string): Promise<Engine> {
  const { clipHtml }: typeof Library = await import(pathToFileURL(join(dist, 'lib/esm/node.js')).href);
  return async (html, url) => clipHtml(html, { url }).markdown;
}

/** Readability gets linkedom, which Defuddle's Node entry uses too. */
function readabilityWithTurndown(): Engine {
  const converter = new TurndownService({ headingStyle: 'atx', codeBlockStyle: 'fenced' }).use(gfm);
  return async (html, url) => {
    const { document } = parseHTML(html, { location: new URL(url) });
    return converter.turndown(new Readability(document).parse()?.content ?? '');
  };
}

/** The engines take turns on each page, on one thread, so that both meet the same load. */
async function compare(engines: Record<string, Engine>): Promise<(string | number)[][]> {
  const runs = Object.entries(engines).map(([name, engine]) => ({ name, engine, ms: 0, f1s: [] as number[] }));
  for (const page of pages) {
    const html = readZipped(page.path);
    for (const run of runs) {
      const start = performance.now();
      const markdown = await run.engine(html, page.url).catch(() => '');
      run.ms += performance.now() - start;
      run.f1s.push(f1Of(markdown, page));
    }
  }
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
const piths: Record<string, Engine> = { 'Pith in Node': await pithIn('dist') };
for (const commit of values.against) piths[`Pith in Node at ${commit}`] = await pithIn(earlierDist(commit));
const rows = await compare({
  ...piths,
  'Defuddle in Node': async (html, url) => (await Defuddle(html, url, { markdown: true, useAsync: false })).content,
  'Readability with turndown in Node': readabilityWithTurndown(),
});
console.log("Pith's model was trained on the corpus, so its F1 here only compares Node with Chromium.\n");
printTable(['engine', 'pages', 'pages per second', 'F1'], [...rows, await inChromium()]);
printTable(['files', `pages per second on ${availableParallelism()} cores`, 'peak MB'], BATCH_SIZES.map(runCommand));
