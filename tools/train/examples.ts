import { createHash } from 'node:crypto';
import { parseDocument } from '../../src/node/parse.ts';
import { type PageFacts, readPageFacts } from '../../src/score/facts/page.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';
import { type CorpusPage, siteOf } from '../corpus/corpus.ts';
import { wordsOf } from '../corpus/measure.ts';
import { cachedSnapshot } from '../corpus/snapshots.ts';
import { SITES_SET } from '../sites/pages.ts';
import { hideNames, hideWords, shorten } from './disguise.ts';
import { type Label, labelPassages } from './labels.ts';
import { labelNamedPassages } from './partial-labels.ts';
import { rebuild } from './rebuild.ts';
import { labelSitePage } from './site-labels.ts';

export interface Sample {
  passage: number;
  label: number;
  weight: number;
}

export interface Example {
  page: CorpusPage;
  facts: PageFacts;
  samples: Sample[];
  isCopy: boolean;
}

const SEED = 7;
/** A page that shows less than this share needs its scripts to show the true text, and would teach that body is noise. */
const MIN_VISIBLE = 0.5;
/** The small sets stand for most of the world's languages. */
const SET_WEIGHTS: Record<string, number> = { chinese: 3, 'chinese-unlabelled': 2, world: 2, news: 2, press: 1.4 };
/** Passages that weigh less than this are sampled, which trains several times faster for the same result. */
const LIGHTEST = 0.02;
const DISGUISES = [[hideNames], [hideWords], [hideNames, hideWords], [hideNames], [], []];
const SHORTENED_SHARE = 0.3;
const REBUILT_WEIGHT = 0.4;
/** Articles are most of the corpus, and would drown these kinds. */
const KIND_WEIGHTS: Record<string, number> = { product: 2, listing: 2, collection: 2, service: 1.3, forum: 1.3 };
const DISGUISE_WEIGHT = 0.5;
/** On a page with partial labels, the named body weighs this much, and so does the named noise. Fewer passages weigh less. */
const PARTIAL_WEIGHT = 0.2;
const MIN_NAMED = 3;
const UNDECLARED_SHARE = 0.6;

/** A number from 0 to 1 that the seed and `key` fix. */
function draw(key: string, salt: number): number {
  return createHash('md5').update(`${SEED} ${salt} ${key}`).digest().readUInt32BE() / 2 ** 32;
}

/** All pages of a site share a fold. Another `salt` gives another split. */
export function foldOf(page: CorpusPage, folds: number, salt = 0): number {
  return Math.floor(draw(siteOf(page), salt) * folds);
}

export function examplesOf(page: CorpusPage): Example[] {
  if (page.isPartial) return [partialExample(page)];
  const facts = readPageFacts(cachedSnapshot(page));
  const isBuilt = page.set === SITES_SET;
  const labels = isBuilt ? labelSitePage(facts, page.text) : labelPassages(facts.passages, page.text);
  if (bodyWordsIn(labels) <= MIN_VISIBLE * wordsOf(page.text).length) return [];
  const weight = SET_WEIGHTS[page.set] ?? KIND_WEIGHTS[page.kind] ?? 1;
  const examples = [{ page, facts, isCopy: false, samples: sample(page.id, facts, labels, weight) }];
  const isArticle = page.kind === 'article' && !isBuilt;
  for (let copy = 0; isArticle && copy < weight ** 2; copy++)
    examples.push(...rebuiltExample(page, facts, labels, copy));

  const disguises = DISGUISES[Math.floor(draw(page.id, 1) * DISGUISES.length)] ?? [];
  const isShortened = isArticle && draw(page.id, -1) < SHORTENED_SHARE * weight;
  if (disguises.length === 0 && !isShortened) return examples;
  const snapshot = cachedSnapshot(page);
  for (const disguise of disguises) disguise(snapshot);
  const byBlock = new Map(facts.passages.map(({ block, index }) => [block.index, labels[index] as Label]));
  if (isShortened) shorten(snapshot, byBlock, 30 + 200 * draw(page.id, -2));
  const copy = readPageFacts(snapshot);
  // A dialog that was set aside may be in the copy, where nothing tells what it is.
  const left = copy.passages.map(
    ({ block }) => byBlock.get(block.index) ?? { words: wordsOf(block.text).length, body: 0 },
  );
  return [
    ...examples,
    { page, facts: copy, isCopy: true, samples: sample(`${page.id} copy`, copy, left, weight * DISGUISE_WEIGHT) },
  ];
}

function partialExample(page: CorpusPage): Example {
  const snapshot = cachedSnapshot(page);
  // Nearly every recipe declares its lines, and the model is needed most for those that do not.
  if (!page.noise && draw(page.id, 1) < UNDECLARED_SHARE) snapshot.head.jsonLd = [];
  const facts = readPageFacts(snapshot);
  const labels = [...labelNamedPassages(facts, page)];
  const samples = [0, 1].flatMap((label) => {
    const named = labels.filter(([, value]) => value === label);
    const weight = PARTIAL_WEIGHT / Math.max(named.length, MIN_NAMED);
    return named.flatMap(([passage]) => sampleOf(page.id, passage, label, weight));
  });
  return { page, facts, isCopy: false, samples };
}

function rebuiltExample(page: CorpusPage, original: PageFacts, labels: Label[], copy: number): Example[] {
  let salt = 0;
  const key = `${page.id} rebuilt ${copy}`;
  const rebuilt = rebuild(original.headline?.block.text ?? '', original.passages, labels, () => draw(key, salt++));
  if (!rebuilt) return [];
  const facts = readPageFacts(takeSnapshot(parseDocument(rebuilt.html), { url: page.url }));
  const exact = facts.passages.map(({ block }) => ({
    words: wordsOf(block.text).length,
    body: Number(rebuilt.isBody(block.text)),
  }));
  return [{ page, facts, isCopy: true, samples: sample(key, facts, exact, REBUILT_WEIGHT) }];
}

function bodyWordsIn(labels: Label[]): number {
  return labels.reduce((sum, { words, body }) => sum + words * body, 0);
}

/** Some true texts stop in mid-article or mid-thread. What follows is not noise, and must not be learned as such. */
function continuesBody({ passages }: PageFacts, labels: Label[]): (passage: number) => boolean {
  const bodyProse = passages.filter(({ index, prose }) => prose > 0 && (labels[index]?.body ?? 0) > 0.5);
  const last = bodyProse.at(-1);
  const rest = passages.filter(
    ({ index, region, prose }) => last && index > last.index && prose > 0 && region.samePath === last.region.samePath,
  );
  const isCutShort =
    rest.length >= 6 && bodyProse.filter(({ region }) => region.samePath === last?.region.samePath).length >= 3;
  return (passage) => isCutShort && passage > (last?.index ?? 0) && passage <= (rest.at(-1)?.index ?? 0);
}

/** A passage weighs about what it would cost the page's F1 to get it wrong. */
function sample(key: string, facts: PageFacts, labels: Label[], pageWeight: number): Sample[] {
  const allWords = labels.reduce((sum, { words }) => sum + words, 0);
  const scale = pageWeight / (0.9 * bodyWordsIn(labels) + 0.1 * allWords + 30);
  const isUnsure = continuesBody(facts, labels);
  return labels.flatMap(({ words, body }, passage) =>
    isUnsure(passage) ? [] : sampleOf(key, passage, body, (Math.min(words, 150) + 2) * scale),
  );
}

function sampleOf(key: string, passage: number, label: number, weight: number): Sample[] {
  return draw(key, passage + 2) * LIGHTEST > weight ? [] : [{ passage, label, weight: Math.max(weight, LIGHTEST) }];
}
