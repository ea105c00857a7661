import type { Passage } from '../facts/passages.ts';

/**
 * With exact chances the best cutoff is half the expected F1. On doubtful pages chances run high, so it has a floor.
 * On clear ones it stays under one half, since losing body text is worse than keeping noise.
 */
const LOWEST_CUTOFF = 0.2;
const HIGHEST_CUTOFF = 0.45;

export interface Cutoff {
  chance: number;
  /** The F1 that the clip would have, were the chances exact. */
  expected: number;
}

/** A passage raises the expected F1 when its chance is above half of that F1, so a few rounds settle both. */
export function bestCutoff(passages: Passage[], chances: number[]): Cutoff {
  let expected = 0;
  for (let round = 0; round < 6; round++) {
    let [kept, hits, body] = [0, 0, 0];
    for (const { index, text } of passages) {
      const chance = chances[index] ?? 0;
      body += chance * text.length;
      if (chance < expected / 2) continue;
      kept += text.length;
      hits += chance * text.length;
    }
    expected = (2 * hits) / (kept + body || 1);
  }
  const likeliest = chances.reduce((most, chance) => Math.max(most, chance), Number.EPSILON);
  // However doubtful the page, its likeliest passages are kept.
  return { chance: Math.min(LOWEST_CUTOFF + (HIGHEST_CUTOFF - LOWEST_CUTOFF) * expected, 0.7 * likeliest), expected };
}
