import type { Block } from '../../snapshot/types.ts';
import { DEFAULT_THRESHOLD } from '../types.ts';

/** How much of a score comes from the block's rank, as against its chance. */
const RANK_SHARE = 0.45;

/**
 * Turns chances into slider positions, in the same order, with the cutoff at the default threshold.
 * Chances pile up near 0 and 1, so each is blended with the share of text that ranks below it on its side.
 */
export function spread(blocks: readonly Block[], chances: Float64Array, cutoff: number): Float64Array {
  const lengthAt = new Map<number, number>();
  let [below, above] = [0, 0];
  for (const { index, text } of blocks) {
    const chance = chances[index] ?? 0;
    lengthAt.set(chance, (lengthAt.get(chance) ?? 0) + text.length + 1);
    if (chance < cutoff) below += text.length + 1;
    else above += text.length + 1;
  }
  const scoreAt = new Map<number, number>();
  let passed = 0;
  for (const chance of Float64Array.from(lengthAt.keys()).sort()) {
    const length = lengthAt.get(chance) ?? 0;
    const middle = passed + length / 2;
    passed += length;
    const score =
      chance < cutoff
        ? DEFAULT_THRESHOLD * blend(middle / below, Math.sqrt(chance / cutoff))
        : DEFAULT_THRESHOLD +
          (1 - DEFAULT_THRESHOLD) * blend((middle - below) / above, (chance - cutoff) / (1 - cutoff));
    scoreAt.set(chance, score);
  }
  return chances.map((chance) => scoreAt.get(chance) ?? 0);
}

function blend(rank: number, chance: number): number {
  return RANK_SHARE * rank + (1 - RANK_SHARE) * chance;
}
