import { ROW_WIDTH } from '../../src/score/features/rows.ts';
import type { Forest } from '../../src/score/model/forest.ts';

const SHOWN = 4;

/** Finds what drove a passage's log-odds, by giving it each feature's value from the page's other passages in turn. */
export class Drivers {
  readonly #names: string[];
  readonly #others: Float32Array[];
  readonly #rows: Float32Array;

  constructor(rows: Float32Array, names: string[]) {
    this.#names = names;
    const count = rows.length / ROW_WIDTH;
    this.#rows = rows;
    this.#others = [0.05, 0.25, 0.5, 0.75, 0.95].map((share) => this.#row(Math.floor(share * count)));
  }

  describe(forest: Forest, passage: number): string {
    const row = this.#row(passage);
    const predict = (): number => forest.predict(row, ROW_WIDTH)[0] as number;
    const actual = predict();
    const effects = this.#names.map((name, column) => {
      const own = row[column] ?? 0;
      let effect = 0;
      for (const other of this.#others) {
        row[column] = other[column] ?? 0;
        effect += (actual - predict()) / this.#others.length;
      }
      row[column] = own;
      return { name, effect };
    });
    return effects
      .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect))
      .slice(0, SHOWN)
      .map(({ name, effect }) => `${name} ${effect > 0 ? '+' : ''}${effect.toFixed(1)}`)
      .join(', ');
  }

  #row(passage: number): Float32Array {
    return this.#rows.slice(passage * ROW_WIDTH, (passage + 1) * ROW_WIDTH);
  }
}
