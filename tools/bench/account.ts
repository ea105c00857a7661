// npm run bench:account -- [CORPUS]: what the built sites and a corpus lose in silence, and how many pages warn.
import { unreadInBody } from '../../src/account/unread.ts';
import { Clipper } from '../../src/clipper.ts';
import { readCorpus } from '../corpus/corpus.ts';
import { cachedSnapshot, cacheSnapshots } from '../corpus/snapshots.ts';
import { buildSites } from '../sites/build.ts';
import { openSiteTab, pagesOf } from '../sites/pages.ts';
import { SITES } from '../sites/sites.ts';
import { printTable } from './report.ts';
import { findUnaccounted } from './unaccounted.ts';

const EXCERPT_LENGTH = 100;

const saved = process.argv[2] ? readCorpus(process.argv[2]) : [];
const built = (await buildSites(SITES)).flatMap(pagesOf);
await cacheSnapshots(saved);
await cacheSnapshots(built, openSiteTab);
const results = [...saved, ...built].map((page) => {
  const snapshot = cachedSnapshot(page);
  const selection = new Clipper(snapshot).select();
  const lost = findUnaccounted(snapshot, selection, { truth: page.text });
  for (const { block, kind, content, isKept } of lost.slice(0, 3))
    console.error(
      `${page.set}/${page.id} ${block} ${isKept ? 'kept' : 'left out'} ${kind}: ${content.slice(0, EXCERPT_LENGTH)}`,
    );
  return { set: page.set, lost, isQuiet: unreadInBody(snapshot, selection).length === 0 };
});

printTable(
  ['set', 'pages', 'lose kept content', 'lose other content', 'warn'],
  [...new Set(results.map(({ set }) => set))].map((set) => {
    const rows = results.filter((result) => result.set === set);
    const losing = (kept: boolean): number =>
      rows.filter(({ lost }) => lost.some(({ isKept }) => isKept === kept)).length;
    return [set, rows.length, losing(true), losing(false), rows.filter(({ isQuiet }) => !isQuiet).length];
  }),
);
