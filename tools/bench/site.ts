// npm run bench:site -- CORPUS
// Measures how one page of a site helps with the next, through repeated text and through remembered corrections.

import { Clipper, type SelectOptions } from '../../src/clipper.ts';
import { parseDocument } from '../../src/node/parse.ts';
import type { Scores } from '../../src/score/types.ts';
import { deriveRules } from '../../src/select/derive-rules.ts';
import type { Rules } from '../../src/select/rules.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';
import { blocksOf } from '../../src/snapshot/spans.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import { type CorpusPage, readCorpus, readZipped } from '../corpus/corpus.ts';
import { type Accuracy, accuracyOf, mean, ngramsOf, renderedText, wordsOf } from '../corpus/measure.ts';
import { hasFoldModels, heldOutScores } from '../train/held-out.ts';
import { printTable } from './report.ts';

/** Pages are counted whose F1 changes by more than these. */
const STEPS = [0.005, 0.01];
/** The true text does not tell whether a shorter block is body. */
const MIN_JUDGED_WORDS = 6;
/** Below this F1 the true text does not fit the page, and no user would have made those corrections. */
const RIGHT_F1 = 0.9;

interface Visit {
  page: CorpusPage;
  document: Document;
  clipper: Clipper;
}

function open(page: CorpusPage): Visit {
  const document = parseDocument(readZipped(page.path));
  const score = hasFoldModels() ? (snapshot: Snapshot): Scores => heldOutScores(page, snapshot) : undefined;
  return { page, document, clipper: new Clipper(takeSnapshot(document, { url: page.url }), { score }) };
}

function measure({ clipper, page }: Visit, choices?: SelectOptions): Accuracy {
  return accuracyOf(renderedText(clipper.render(clipper.select(choices)).markdown), page);
}

/** The rules of a user who clicks the largest boxes that are wrong throughout, and has that remembered. */
function remember(visit: Visit): Rules | undefined {
  const { clipper, document, page } = visit;
  const { snapshot } = clipper;
  const truth = new Set(ngramsOf(wordsOf(page.text.toLowerCase())));
  const isBody = snapshot.blocks.map(({ text }) => {
    const words = wordsOf(text.toLowerCase());
    return words.length < MIN_JUDGED_WORDS
      ? undefined
      : mean(ngramsOf(words).map((ngram) => Number(truth.has(ngram)))) > 0.5;
  });
  const { kept } = clipper.select();
  const corrections = new Map<number, boolean>();
  for (const element of snapshot.elements) {
    const blocks = blocksOf(element);
    const judged = blocks.filter((block) => isBody[block] !== undefined);
    const keep = isBody[judged[0] ?? -1];
    if (keep === undefined || judged.some((block) => isBody[block] !== keep || corrections.has(block))) continue;
    if (judged.some((block) => kept[block] !== Number(keep))) for (const block of blocks) corrections.set(block, keep);
  }
  if (corrections.size === 0 || measure(visit, { corrections }).f1 < RIGHT_F1) return undefined;
  return deriveRules(snapshot, document, corrections, {
    scored: kept,
    kept: clipper.select({ corrections }).kept,
    discussion: clipper.scores().discussion,
  });
}

function summarise(name: string, pairs: [Accuracy, Accuracy][]): (string | number)[] {
  const gains = pairs.map(([before, after]) => after.f1 - before.f1);
  const gain = mean(gains);
  const standardError = Math.sqrt(mean(gains.map((one) => (one - gain) ** 2)) / gains.length);
  const change = (figure: keyof Accuracy): string =>
    ([0, 1] as const).map((side) => mean(pairs.map((pair) => pair[side][figure])).toFixed(4)).join(' to ');
  const [better, worse] = [1, -1].map((sign) =>
    STEPS.map((step) => gains.filter((one) => sign * one > step).length).join(', '),
  ) as [string, string];
  return [name, pairs.length, change('f1'), standardError.toFixed(4), change('recall'), better, worse];
}

const sites = new Map<string, CorpusPage[]>();
for (const page of readCorpus(process.argv[2])) {
  const { hostname } = new URL(page.url);
  sites.set(hostname, [...(sites.get(hostname) ?? []), page]);
}

const withRepeats: [Accuracy, Accuracy][] = [];
const withRules: [Accuracy, Accuracy][] = [];
const articlesWithRepeats: [Accuracy, Accuracy][] = [];
for (const pages of sites.values()) {
  if (pages.length < 2) continue;
  const visits = pages.map(open);
  const fingerprints = visits.map(({ clipper }) => clipper.fingerprint());
  for (const [index, visit] of visits.entries()) {
    const plain = measure(visit);
    const clipper = new Clipper(visit.clipper.snapshot, {
      fingerprints: fingerprints.toSpliced(index, 1),
      score: () => visit.clipper.scores(),
    });
    const unrepeated = measure({ ...visit, clipper });
    withRepeats.push([plain, unrepeated]);
    if (visit.page.kind === 'article') articlesWithRepeats.push([plain, unrepeated]);

    const previous = visits.at(index - 1) as Visit;
    const rules = remember(previous);
    if (previous.page.kind !== visit.page.kind || !rules) continue;
    withRules.push([plain, measure(visit, { rules: visit.clipper.matchRules(visit.document, rules) })]);
  }
}

console.log(`Scores are from ${hasFoldModels() ? 'models that left each site out' : 'the shipped model'}.\n`);
printTable(
  ['aid', 'pages', 'F1', 'standard error of the change', 'recall', `better by ${STEPS.join(', ')}`, 'worse'],
  [
    summarise("repeats of the site's other pages", withRepeats),
    summarise('the same, on articles', articlesWithRepeats),
    summarise('rules from correcting one other page', withRules),
  ],
);
