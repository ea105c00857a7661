// npm run bench:threads -- CORPUS: how often each kind of page is taken for a thread, or for an article with comments.
import { readCorpus } from '../corpus/corpus.ts';
import { cachedSnapshot, cacheSnapshots } from '../corpus/snapshots.ts';
import { hasFoldModels, heldOutScores } from '../train/held-out.ts';
import { printTable } from './report.ts';

if (!hasFoldModels()) throw new Error('First run: npm run train -- CORPUS --cross-validate');
const pages = readCorpus(process.argv[2]);
await cacheSnapshots(pages);
const results = pages.map((page) => ({
  kind: page.kind,
  role: heldOutScores(page, cachedSnapshot(page)).discussion?.role,
}));

printTable(
  ['kind', 'pages', 'taken for a thread', 'comments offered'],
  [...new Set(results.map(({ kind }) => kind))].map((kind) => {
    const roles = results.filter((result) => result.kind === kind).map(({ role }) => role);
    return [
      kind,
      roles.length,
      ...['body', 'comments'].map((wanted) => roles.filter((role) => role === wanted).length),
    ];
  }),
);
