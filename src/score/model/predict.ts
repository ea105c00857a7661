import type { PageFacts } from '../facts/page.ts';
import { writeFirstPass } from '../features/first-pass.ts';
import { PageStats } from '../features/page-stats.ts';
import { ROW_WIDTH, Rows } from '../features/rows.ts';
import { writeSecondPass } from '../features/second-pass.ts';
import { Forest } from './forest.ts';
import { type Model, mapTables, type WordTables } from './types.ts';
import { unpack } from './word-table.ts';

/** The words of a forum or a product must weigh more than this. A page with no hints weighs 0, and most pages are neither. */
const KIND_WEIGHT = 1;

export interface Prediction {
  /** For each passage, its features and the probability that it is body text. */
  rows: Float32Array;
  probabilities: number[];
  isForum: boolean;
  isProduct: boolean;
}

export function probabilityOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

export class Predictor {
  readonly firstPass: Forest;
  /** The second pass corrects the first pass's log-odds. */
  readonly secondPass: Forest;
  readonly #tables: WordTables;

  constructor(model: Model) {
    this.#tables = mapTables(model.words, unpack);
    this.firstPass = new Forest(model.firstPass);
    this.secondPass = new Forest(model.secondPass);
  }

  predict(page: PageFacts): Prediction {
    const stats = new PageStats(page, this.#tables);
    const rows = new Rows(page.passages.length);
    writeFirstPass(stats, rows);
    const firstLogOdds = [...this.firstPass.predict(rows.values, ROW_WIDTH)];
    writeSecondPass(stats, firstLogOdds.map(probabilityOf), rows);
    const corrections = this.secondPass.predict(rows.values, ROW_WIDTH);
    const [article = 0, forum = 0, product = 0, listing = 0] = stats.kinds;
    return {
      rows: rows.values,
      probabilities: firstLogOdds.map((logOdds, index) => probabilityOf(logOdds + (corrections[index] as number))),
      isForum: forum > Math.max(article, KIND_WEIGHT),
      isProduct: product > Math.max(article, listing, KIND_WEIGHT),
    };
  }
}
