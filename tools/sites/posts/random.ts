import { createHash } from 'node:crypto';

/** Random choices that a seed fixes. */
export class Random {
  readonly #seed: string;
  #draws = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  /** Returns a whole number from `least` to `most`. */
  between(least: number, most: number): number {
    const bits = createHash('md5')
      .update(`${this.#seed} ${this.#draws++}`)
      .digest()
      .readUInt32BE();
    return least + (bits % (most - least + 1));
  }

  oneIn(count: number): boolean {
    return this.between(1, count) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  some<Item>(least: number, most: number, make: (index: number) => Item): Item[] {
    return Array.from({ length: this.between(least, most) }, (_, index) => make(index));
  }
}
