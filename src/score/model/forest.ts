/**
 * Boosted trees as a flat list of nodes: each split, then all of its lower branch, then all of its upper one. The list
 * is packed into base64, since every click parses it.
 * - A split is one byte for its feature and two for its limit: 4 bits for a power of ten, and 12 for signed digits.
 * - A leaf is two bytes, the first of which is `MAX_FEATURES` or more. Their last 13 bits are its signed log-odds.
 */
export type ForestData = string;

export const MAX_FEATURES = 0xe0;
export const LEAF_STEP = 0.001;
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
    const size = bytes.length >> 1;
    this.#columns = new Int32Array(size);
    this.#values = new Float32Array(size);
    this.#jumps = new Int32Array(size);
    let count = 0;
    for (let at = 0; at < bytes.length; at += 2, count++) {
      const isLeaf = bytes.charCodeAt(at) >= MAX_FEATURES;
      this.#columns[count] = isLeaf ? -1 : bytes.charCodeAt(at++);
      const bits = (bytes.charCodeAt(at) << 8) | bytes.charCodeAt(at + 1);
      this.#values[count] = isLeaf
        ? ((bits << 19) >> 19) * LEAF_STEP
        : ((bits << 20) >> 20) * (POWERS[bits >> 12] as number);
    }
    // After a leaf comes the upper branch of the last split that still lacks one, or else the next tree.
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
