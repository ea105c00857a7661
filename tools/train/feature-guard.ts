// Weights fit only the features that they were trained on. A hash of the features' values tells when one has changed.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { parseDocument } from '../../src/node/parse.ts';
import { type PageFacts, readPageFacts } from '../../src/score/facts/page.ts';
import { writeFirstPass } from '../../src/score/features/first-pass.ts';
import { PageStats } from '../../src/score/features/page-stats.ts';
import { Rows } from '../../src/score/features/rows.ts';
import { writeSecondPass } from '../../src/score/features/second-pass.ts';
import type { WordTables } from '../../src/score/model/types.ts';
import type { WordTable } from '../../src/score/model/word-table.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';

/** Between them, these pages give every feature more than one value. */
const PROBE_PAGES = new URL('./probe-pages/', import.meta.url);
/** Fewer than a float has, so that the last bit of a logarithm cannot matter. */
const DIGITS = 5;

/** The rows of all the probe pages' passages. Nothing learned goes into them, so training does not change them. */
export function probeRows(): number[] {
  return readdirSync(PROBE_PAGES)
    .sort()
    .flatMap((name) => {
      const document = parseDocument(readFileSync(new URL(name, PROBE_PAGES), 'utf8'));
      const page = readPageFacts(takeSnapshot(document, { url: `https://example.com/probe/${name}` }));
      const stats = new PageStats(page, standInTables(page));
      const rows = new Rows(page.passages.length);
      writeFirstPass(stats, rows);
      const probabilities = page.passages.map(({ block }) => (arbitrary(block.text) + 0.5) / 256);
      writeSecondPass(stats, probabilities, rows);
      return [...rows.values];
    });
}

export function featureHash(rows: number[] = probeRows()): string {
  const values = rows.map((value) => value.toPrecision(DIGITS));
  return createHash('sha256').update(values.join()).digest('hex').slice(0, 12);
}

/** A number from 0 to 255 that the text fixes. */
function arbitrary(text: string): number {
  return createHash('md5').update(text).digest().readUInt8();
}

function standInTables({ passages, names, kindWords }: PageFacts): WordTables {
  const tableOf = (salt: string, words: string[]): WordTable =>
    new Map(words.map((word) => [word, (arbitrary(salt + word) >> 2) - 32]));
  const kind = (name: string): WordTable => tableOf(name, kindWords);
  return {
    text: tableOf(
      'text',
      passages.flatMap(({ text }) => text.words),
    ),
    names: tableOf(
      'names',
      names.flatMap(({ stems }) => stems),
    ),
    kinds: { article: kind('article'), forum: kind('forum'), product: kind('product'), listing: kind('listing') },
  };
}
