/** Learned weights, in tenths. */
export type WordTable = ReadonlyMap<string, number>;
export const WEIGHT_STEP = 0.1;

/** For each weight, its words with spaces between them. It takes two thirds of the room. */
export type PackedTable = Record<string, string>;

export function unpack(packed: PackedTable): WordTable {
  const table = new Map<string, number>();
  for (const [weight, words] of Object.entries(packed))
    for (const word of words.split(' ')) table.set(word, Number(weight));
  return table;
}

/** Dividing by the root of the count keeps many weak words from outweighing one strong one. */
export function weigh(table: WordTable, words: string[]): number {
  let sum = 0;
  for (let at = 0; at < words.length; at++) sum += table.get(words[at] as string) ?? 0;
  return (sum * WEIGHT_STEP) / Math.sqrt(words.length || 1);
}
