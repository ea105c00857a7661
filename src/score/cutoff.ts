import type { Passage } from './facts/passages.ts';

/**
 * With exact probabilities the best cutoff is half the expected F1. On doubtful pages probabilities run high, so it has a floor.
 * On clear ones it stays under one half, since losing body text is worse than keeping noise.
 */
const LOWEST_CUTOFF = 0.2;
const HIGHEST_CUTOFF = 0.45;

export interface Cutoff {
  probability: number;
  /** The F1 that the clip would have if the probabilities were exact. */
  expected: number;
}

/** A passage raises the expected F1 when its probability is above half of that F1, so a few rounds settle both. */
export function bestCutoff(passages: Passage[], probabilities: number[]): Cutoff {
  let expected = 0;
  for (let round = 0; round < 6; round++) {
    let [kept, keptBody, body] = [0, 0, 0];
    for (const { index, text } of passages) {
      const probability = probabilities[index] ?? 0;
      body += probability * text.length;
      if (probability < expected / 2) continue;
      kept += text.length;
      keptBody += probability * text.length;
    }
    expected = (2 * keptBody) / (kept + body || 1);
  }
  const likeliest = probabilities.reduce((most, probability) => Math.max(most, probability), Number.EPSILON);
  // However doubtful the page, its likeliest passages are kept.
  return {
    probability: Math.min(LOWEST_CUTOFF + (HIGHEST_CUTOFF - LOWEST_CUTOFF) * expected, 0.7 * likeliest),
    expected,
  };
}
