/** Each passage's row has room for this many features, with the second pass's from `SECOND_PASS_COLUMN` on. */
export const ROW_WIDTH = 197;
export const SECOND_PASS_COLUMN = 170;

/** Writes feature values, one row for each passage. A feature's name serves training and explanation only. */
export class Rows {
  readonly values: Float32Array;
  /** The index that the next value is written to. */
  at = 0;
  /** The thing that the next features describe. It is empty for the passage itself. */
  subject = '';

  constructor(count: number) {
    this.values = new Float32Array(count * ROW_WIDTH);
  }

  put(_name: string, value: number): void {
    this.values[this.at++] = value;
  }

  /** Repeats values that were worked out for an earlier row. */
  copy(from: number, count: number): void {
    this.values.copyWithin(this.at, from, from + count);
    this.at += count;
  }
}
