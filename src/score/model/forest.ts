/** Boosted trees as flat lists of nodes: each split, then all of its lower branch, then all of its upper one. */
export interface ForestData {
  /** The feature that a node splits on; -1 for a leaf. */
  columns: number[];
  /** A split's limit, or a leaf's log-odds. */
  values: number[];
}

export class Forest {
  private readonly roots: Int32Array;
  private readonly columns: Int32Array;
  private readonly values: Float32Array;
  /** How far ahead a split's upper branch starts. */
  private readonly jumps: Int32Array;

  constructor(data: ForestData) {
    this.columns = new Int32Array(data.columns);
    this.values = new Float32Array(data.values);
    this.jumps = new Int32Array(data.columns.length);
    // What follows a leaf is the upper branch of the last split that still lacks one, or else the next tree.
    const roots = [0];
    const open: number[] = [];
    for (let node = 0; node < data.columns.length - 1; node++) {
      if (data.columns[node] !== -1) open.push(node);
      else if (open.length === 0) roots.push(node + 1);
      else {
        const split = open.pop() as number;
        this.jumps[split] = node + 1 - split;
      }
    }
    this.roots = new Int32Array(roots);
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
