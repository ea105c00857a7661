/**
 * Boosted trees as flat lists of nodes, which load with no unpacking. Each tree starts at its root, and a split's
 * lower branch follows the split at once.
 */
export interface ForestData {
  roots: number[];
  /** The feature that a node splits on; -1 for a leaf. */
  columns: number[];
  /** A split's limit, or a leaf's log-odds. */
  values: number[];
  /** How far ahead a split's upper branch starts. */
  jumps: number[];
}

export class Forest {
  private readonly roots: Int32Array;
  private readonly columns: Int32Array;
  private readonly values: Float32Array;
  private readonly jumps: Int32Array;

  constructor(data: ForestData) {
    this.roots = new Int32Array(data.roots);
    this.columns = new Int32Array(data.columns);
    this.values = new Float32Array(data.values);
    this.jumps = new Int32Array(data.jumps);
  }

  /** The sum of the trees for the row that starts at `offset`. */
  predict(rows: Float32Array, offset: number): number {
    const { roots, columns, values, jumps } = this;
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
