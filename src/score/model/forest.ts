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

  /** Returns the sum of the trees for each row. `rows` holds one after the other, with `width` values each. */
  predict(rows: Float32Array, width: number): Float64Array {
    const sums = new Float64Array(rows.length / width);
    // Neighbouring rows often take the same way through a tree, which the processor then foresees.
    for (const root of this.#roots) this.#addTree(root, rows, width, sums);
    return sums;
  }

  #addTree(root: number, rows: Float32Array, width: number, sums: Float64Array): void {
    const columns = this.#columns;
    const values = this.#values;
    const jumps = this.#jumps;
    for (let row = 0, offset = 0; row < sums.length; row++, offset += width) {
      let node = root;
      for (let column = columns[node] as number; column >= 0; column = columns[node] as number) {
        node += (rows[offset + column] as number) <= (values[node] as number) ? 1 : (jumps[node] as number);
      }
      (sums[row] as number) += values[node] as number;
    }
  }
}
