/**
 * Boosted trees as a flat list of nodes: each split, then all of its lower branch, then all of its upper one.
 * It is base64, at half the size of JSON. A node is 8 bits for its feature plus 1, or 0 for a leaf. Then comes its
 * limit, or the leaf's log-odds: 4 bits for a power of ten, and 12 for digits with a sign.
 */
export type ForestData = string;

export const LOWEST_POWER = -8;
const POWERS = Array.from({ length: 16 }, (_, step) => 10 ** (step + LOWEST_POWER));

export class Forest {
  readonly #roots: Int32Array;
  readonly #columns: Int32Array;
  readonly #values: Float32Array;
  /** How far ahead a split's upper branch starts. */
  readonly #jumps: Int32Array;

  constructor(data: ForestData) {
    const bytes = atob(data);
    const count = bytes.length / 3;
    this.#columns = new Int32Array(count);
    this.#values = new Float32Array(count);
    this.#jumps = new Int32Array(count);
    for (let node = 0; node < count; node++) {
      const bits = (bytes.charCodeAt(3 * node + 1) << 8) | bytes.charCodeAt(3 * node + 2);
      this.#columns[node] = bytes.charCodeAt(3 * node) - 1;
      this.#values[node] = ((bits << 20) >> 20) * (POWERS[bits >> 12] as number);
    }
    // What follows a leaf is the upper branch of the last split that still lacks one, or else the next tree.
    const roots = [0];
    const open: number[] = [];
    for (let node = 0; node < count - 1; node++) {
      if (this.#columns[node] !== -1) open.push(node);
      else if (open.length === 0) roots.push(node + 1);
      else {
        const split = open.pop() as number;
        this.#jumps[split] = node + 1 - split;
      }
    }
    this.#roots = new Int32Array(roots);
  }

  /** The sum of the trees for the row that starts at `offset`. */
  predict(rows: Float32Array, offset: number): number {
    const roots = this.#roots;
    const columns = this.#columns;
    const values = this.#values;
    const jumps = this.#jumps;
    let sum = 0;
    for (let tree = 0; tree < roots.length; tree++) {
      let node = roots[tree] as number;
      for (let column = columns[node] as number; column >= 0; column = columns[node] as number) {
        node += (rows[offset + column] as number) <= (values[node] as number) ? 1 : (jumps[node] as number);
      }
      sum += values[node] as number;
    }
    return sum;
  }
}
