// npm run bench:slider -- CORPUS: what the slider can add, and whether the warning is deserved.
import { Clipper } from '../../src/clipper.ts';
import { readCorpus } from '../corpus/corpus.ts';
import { accuracyOf, mean, renderedText } from '../corpus/measure.ts';
import { cachedSnapshot, cacheSnapshots } from '../corpus/snapshots.ts';
import { hasFoldModels, heldOutScores } from '../train/held-out.ts';
import { printTable } from './report.ts';

const POSITIONS = Array.from({ length: 11 }, (_, step) => step / 10);

if (!hasFoldModels()) throw new Error('First run: npm run train -- CORPUS --cross-validate');
const pages = readCorpus(process.argv[2]);
await cacheSnapshots(pages);
const results = pages.map((page) => {
  const clipper = new Clipper(cachedSnapshot(page), { score: (snapshot) => heldOutScores(page, snapshot) });
  const markdowns = POSITIONS.map((threshold) => clipper.render(clipper.select({ threshold })).markdown);
  return {
    set: page.set,
    doubtful: clipper.scores().doubtful,
    f1: markdowns.map((markdown) => accuracyOf(renderedText(markdown), page).f1),
  };
});

const figure = (values: number[]): string => mean(values).toFixed(3);
printTable(
  ['set', ...POSITIONS.map(String), 'best for each page'],
  [...new Set(results.map(({ set }) => set))].map((set) => {
    const rows = results.filter((result) => result.set === set);
    return [
      set,
      ...POSITIONS.map((_, step) => figure(rows.map(({ f1 }) => f1[step] ?? 0))),
      figure(rows.map(({ f1 }) => Math.max(...f1))),
    ];
  }),
);
printTable(
  ['warning', 'pages', 'F1 at 0.5'],
  [true, false].map((doubtful) => {
    const rows = results.filter((result) => result.doubtful === doubtful);
    return [doubtful ? 'shown' : 'not shown', rows.length, figure(rows.map(({ f1 }) => f1[5] ?? 0))];
  }),
);
