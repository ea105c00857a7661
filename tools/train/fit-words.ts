import type { Passage } from '../../src/score/facts/passages.ts';
import type { Region } from '../../src/score/facts/regions.ts';
import { PAGE_KINDS, type WordTables } from '../../src/score/model/types.ts';
import type { PackedTable, WordTable } from '../../src/score/model/word-table.ts';
import { siteOf } from '../corpus/corpus.ts';
import { tally } from '../corpus/measure.ts';
import { SITES_SET } from '../sites/pages.ts';
import { type Example, foldOf } from './examples.ts';
import { learnWords, type Row } from './learner.ts';

/** Each stage learns from what the stage before it says of sites that it did not see. */
export const INNER_FOLDS = 3;
/** A word of fewer sites than this would be a rule for those sites. */
const MIN_SITES = 5;
const KIND_GROUPS: Record<string, string> = { documentation: 'article', collection: 'listing' };

export function innerFold({ page }: Example): number {
  return foldOf(page, INNER_FOLDS, 1);
}

/** Returns the tables for each inner fold left out, and last those from all examples. */
export async function fitWordTables(examples: Example[]): Promise<WordTables[]> {
  // The built sites' text is made up, and says nothing of how authors write.
  const saved = examples.filter(({ page }) => page.set !== SITES_SET);
  const passageRows = (some: Example[], inputOf: (passage: Passage) => string[][]): Row<string[][]>[] =>
    some.flatMap((example) => {
      const fold = innerFold(example);
      return example.samples.map(({ passage, label, weight }) => ({
        label,
        weight,
        fold,
        input: inputOf(example.facts.passages[passage] as Passage),
      }));
    });
  const textWords = commonWords(saved, ({ facts }) => facts.passages.flatMap(({ text }) => text.words));
  const markupWords = commonWords(examples, ({ facts }) => facts.kindWords);
  const text = await learnWords(
    passageRows(saved, (passage) => [passage.text.words]),
    INNER_FOLDS,
    textWords,
    { penalty: 0.2, most: 1600 },
  );
  const names = await learnWords(
    passageRows(examples, (passage) => namesAround(passage.region)),
    INNER_FOLDS,
    markupWords,
    { penalty: 2, most: 900 },
  );
  const kinds: [string, WordTable[]][] = [];
  for (const kind of PAGE_KINDS) {
    const rows = examples.map((example) => ({
      input: [example.facts.kindWords],
      label: Number((KIND_GROUPS[example.page.kind] ?? example.page.kind) === kind),
      weight: 1,
      fold: innerFold(example),
    }));
    kinds.push([kind, await learnWords(rows, INNER_FOLDS, markupWords, { penalty: 0.05, most: 200 })]);
  }
  return text.map((table, fold) => ({
    text: table,
    names: names[fold] as WordTable,
    kinds: Object.fromEntries(kinds.map(([kind, tables]) => [kind, tables[fold]])) as WordTables['kinds'],
  }));
}

function commonWords(examples: Example[], wordsOf: (example: Example) => string[]): string[] {
  const bySite = new Map<string, Set<string>>();
  for (const example of examples.filter(({ isCopy }) => !isCopy)) {
    const site = siteOf(example.page);
    bySite.set(site, new Set([...(bySite.get(site) ?? []), ...wordsOf(example)]));
  }
  const sites = tally([...bySite.values()].flatMap((words) => [...words]));
  return [...sites.keys()].filter((word) => (sites.get(word) ?? 0) >= MIN_SITES).sort();
}

function namesAround(region: Region): string[][] {
  return region.parent ? [...region.names.map(({ stems }) => stems), ...namesAround(region.parent)] : [];
}

export function pack(table: WordTable): PackedTable {
  const packed: PackedTable = {};
  for (const [word, weight] of table) packed[weight] = packed[weight] ? `${packed[weight]} ${word}` : word;
  return packed;
}
