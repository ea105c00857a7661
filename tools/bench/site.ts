// npm run bench:site -- CORPUS
// What one page of a site does for the next: through the site template, and through remembered corrections.

import { renderBody } from '../../src/markdown/render.ts';
import { parseDocument } from '../../src/node/document.ts';
import { scoreBlocks } from '../../src/score/score.ts';
import { DEFAULT_THRESHOLD, type Scores } from '../../src/score/types.ts';
import { deriveRules } from '../../src/select/derive-rules.ts';
import { findRepeats, fingerprintPage } from '../../src/select/repeats.ts';
import { matchRules, type Rules } from '../../src/select/rules.ts';
import { type Choices, selectBlocks } from '../../src/select/select.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';
import { blocksOf } from '../../src/snapshot/spans.ts';
import type { Kept, Snapshot } from '../../src/snapshot/types.ts';
import { type CorpusPage, readCorpus, readZipped } from '../corpus/corpus.ts';
import { type Accuracy, accuracyOf, mean, renderedText, runsOf, wordsOf } from '../corpus/measure.ts';
import { hasFoldModels, heldOutScores } from '../train/held-out.ts';
import { printTable } from './report.ts';

/** Smaller changes in a page's F1 count as none. */
const NOTICEABLE = 0.005;
/** Of a shorter block, the true text does not tell whether it is in or out. */
const MIN_JUDGED_WORDS = 6;
/** Below this the true text does not fit the page, and no user would have made those corrections. */
const RIGHT_F1 = 0.9;

interface Visit {
  page: CorpusPage;
  document: Document;
  snapshot: Snapshot;
  scores: Scores;
}

function open(page: CorpusPage): Visit {
  const document = parseDocument(readZipped(page.path));
  const snapshot = takeSnapshot(document, { url: page.url });
  const scores = hasFoldModels() ? heldOutScores(page, snapshot) : scoreBlocks(snapshot, 'smart');
  return { page, document, snapshot, scores };
}

function select({ snapshot, scores }: Visit, choices: Partial<Choices> = {}): Kept {
  return selectBlocks(snapshot, scores, { threshold: DEFAULT_THRESHOLD, ...choices }).kept;
}

function measure(visit: Visit, choices?: Partial<Choices>): Accuracy {
  return accuracyOf(renderedText(renderBody(visit.snapshot, select(visit, choices)).markdown), visit.page);
}

/** The rules of a user who clicks the largest boxes that are wrong throughout, and has that remembered. */
function remember(visit: Visit): Rules | undefined {
  const { snapshot, document, page } = visit;
  const truth = new Set(runsOf(wordsOf(page.text.toLowerCase())));
  const isBody = snapshot.blocks.map(({ text }) => {
    const words = wordsOf(text.toLowerCase());
    return words.length < MIN_JUDGED_WORDS ? undefined : mean(runsOf(words).map((run) => Number(truth.has(run)))) > 0.5;
  });
  const kept = select(visit);
  const corrections = new Map<number, boolean>();
  for (const element of snapshot.elements) {
    const blocks = blocksOf(element);
    const judged = blocks.filter((block) => isBody[block] !== undefined);
    const keep = isBody[judged[0] ?? -1];
    if (keep === undefined || judged.some((block) => isBody[block] !== keep || corrections.has(block))) continue;
    if (judged.some((block) => kept[block] !== Number(keep))) for (const block of blocks) corrections.set(block, keep);
  }
  if (corrections.size === 0 || measure(visit, { corrections }).f1 < RIGHT_F1) return undefined;
  return deriveRules(snapshot, document, corrections, select(visit, { corrections }));
}

function summarise(name: string, pairs: [Accuracy, Accuracy][]): (string | number)[] {
  const gains = pairs.map(([before, after]) => after.f1 - before.f1);
  const gain = mean(gains);
  const standardError = Math.sqrt(mean(gains.map((one) => (one - gain) ** 2)) / gains.length);
  const change = (figure: keyof Accuracy): string =>
    ([0, 1] as const).map((side) => mean(pairs.map((pair) => pair[side][figure])).toFixed(4)).join(' to ');
  const better = gains.filter((one) => one > NOTICEABLE).length;
  const worse = gains.filter((one) => one < -NOTICEABLE).length;
  return [name, pairs.length, change('f1'), standardError.toFixed(4), change('recall'), better, worse];
}

const sites = new Map<string, CorpusPage[]>();
for (const page of readCorpus(process.argv[2])) {
  const { hostname } = new URL(page.url);
  sites.set(hostname, [...(sites.get(hostname) ?? []), page]);
}

const withTemplate: [Accuracy, Accuracy][] = [];
const withRules: [Accuracy, Accuracy][] = [];
const articlesWithTemplate: [Accuracy, Accuracy][] = [];
for (const pages of sites.values()) {
  if (pages.length < 2) continue;
  const visits = pages.map(open);
  const prints = visits.map((visit) => fingerprintPage(visit.snapshot, select(visit)));
  for (const [index, visit] of visits.entries()) {
    const plain = measure(visit);
    const repeats = findRepeats(visit.snapshot, select(visit), prints.toSpliced(index, 1));
    const unrepeated = measure(visit, { repeats });
    withTemplate.push([plain, unrepeated]);
    if (visit.page.kind === 'article') articlesWithTemplate.push([plain, unrepeated]);

    const previous = visits.at(index - 1) as Visit;
    const rules = remember(previous);
    if (previous.page.kind !== visit.page.kind || !rules) continue;
    withRules.push([plain, measure(visit, { rules: matchRules(visit.snapshot, visit.document, rules) })]);
  }
}

console.log(`Scores are from ${hasFoldModels() ? 'models that left each site out' : 'the shipped model'}.\n`);
printTable(
  ['aid', 'pages', 'F1', 'standard error of the change', 'recall', 'better', 'worse'],
  [
    summarise("template of the site's other pages", withTemplate),
    summarise('the same, on articles', articlesWithTemplate),
    summarise('rules from correcting one other page', withRules),
  ],
);
