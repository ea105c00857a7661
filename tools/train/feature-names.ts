import { parseDocument } from '../../src/node/parse.ts';
import { readPageFacts } from '../../src/score/facts/page.ts';
import { writeFirstPass } from '../../src/score/features/first-pass.ts';
import { PageStats } from '../../src/score/features/page-stats.ts';
import { Rows } from '../../src/score/features/rows.ts';
import { writeSecondPass } from '../../src/score/features/second-pass.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';

/** Notes each column's name as its value is written. */
class NamingRows extends Rows {
  readonly names: string[] = [];

  override put(name: string, value: number): void {
    this.#claim(this.subject ? `${this.subject}: ${name}` : name);
    super.put(name, value);
  }

  override copy(from: number, count: number): void {
    for (const name of this.names.slice(from, from + count)) this.put(name.replace(/^.*?: /, ''), 0);
  }

  #claim(name: string): void {
    if (this.names[this.at]) throw new Error(`"${name}" overwrites "${this.names[this.at]}": widen the rows.`);
    this.names[this.at] = name;
  }
}

/** The name of each column of a row; empty for a spare one. */
export function featureNames(): string[] {
  const page = readPageFacts(takeSnapshot(parseDocument('One passage')));
  const stats = new PageStats(page, {
    text: new Map(),
    names: new Map(),
    kinds: { article: new Map(), forum: new Map(), product: new Map(), listing: new Map() },
  });
  const rows = new NamingRows(1);
  writeFirstPass(stats, rows);
  writeSecondPass(stats, [0.5], rows);
  return Array.from(rows.names, (name) => name ?? '');
}
