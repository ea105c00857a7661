import type { Block } from '../snapshot/types.ts';
import { DEFAULT_THRESHOLD } from './types.ts';

/** This share of a score comes from the block's rank, and the rest from its probability. */
const RANK_SHARE = 0.45;

/**
 * Turns probabilities into slider positions, in the same order, with the cutoff at the default threshold.
 * Probabilities pile up near 0 and 1, so each is blended with the share of text that ranks below it on its side.
 */
export function spread(blocks: readonly Block[], probabilities: Readonly<Float64Array>, cutoff: number): Float64Array {
  const lengthAt = new Map<number, number>();
  let [below, above] = [0, 0];
  for (const { index, text } of blocks) {
    const probability = probabilities[index] ?? 0;
    lengthAt.set(probability, (lengthAt.get(probability) ?? 0) + text.length + 1);
    if (probability < cutoff) below += text.length + 1;
    else above += text.length + 1;
  }
  const scoreAt = new Map<number, number>();
  let passed = 0;
  for (const probability of Float64Array.from(lengthAt.keys()).sort()) {
    const length = lengthAt.get(probability) ?? 0;
    const middle = passed + length / 2;
    passed += length;
    const score =
      probability < cutoff
        ? DEFAULT_THRESHOLD * blend(middle / below, Math.sqrt(probability / cutoff))
        : DEFAULT_THRESHOLD +
          (1 - DEFAULT_THRESHOLD) * blend((middle - below) / above, (probability - cutoff) / (1 - cutoff));
    scoreAt.set(probability, score);
  }
  return probabilities.map((probability) => scoreAt.get(probability) ?? 0);
}

function blend(rank: number, probability: number): number {
  return RANK_SHARE * rank + (1 - RANK_SHARE) * probability;
}
