/** `sums[n]` is the total of the first `n` items. */
export function runningSums<Item>(items: readonly Item[], value: (item: Item) => number): Float64Array {
  const sums = new Float64Array(items.length + 1);
  for (let at = 0; at < items.length; at++) sums[at + 1] = (sums[at] as number) + value(items[at] as Item);
  return sums;
}

/**
 * Returns the total from `first` up to `end`. Either may lie beyond the items, and reversed bounds negate the total.
 */
export function sumBetween(sums: Float64Array, first: number, end: number): number {
  return (sums[Math.min(end, sums.length - 1)] as number) - (sums[Math.max(first, 0)] as number);
}

export function share(part: number, whole: number): number {
  return whole > 0 ? part / whole : 0;
}

export function totalTextLength(pieces: readonly { text: { length: number } }[]): number {
  return pieces.reduce((sum, { text }) => sum + text.length, 0);
}
