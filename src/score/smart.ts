import type { Kept, Snapshot } from '../snapshot/types.ts';
import { type PageFacts, readPageFacts } from './facts/page.ts';
import type { Prediction, Predictor } from './model/predict.ts';
import { bestCutoff } from './shape/cutoff.ts';
import { SHAPING_RULES, type ShapingRule } from './shape/rules.ts';
import { Shaping } from './shape/shaping.ts';
import { spread } from './shape/spread.ts';
import type { Scores } from './types.ts';

const DOUBTFUL_F1 = 0.75;

export function scoreWith(predictor: Predictor, snapshot: Snapshot): Scores {
  const page = readPageFacts(snapshot);
  return shapeScores(snapshot, page, predictor.predict(page));
}

/** Makes the model's chances for passages into scores for all blocks that give a whole, readable note. */
export function shapeScores(
  snapshot: Snapshot,
  page: PageFacts,
  prediction: Prediction,
  rules: readonly ShapingRule[] = SHAPING_RULES,
): Scores {
  const cutoff = bestCutoff(page.passages, prediction.chances);
  const shaping = new Shaping(snapshot, page, prediction, cutoff.chance);
  for (const rule of rules) rule.apply(shaping);
  const blocks = spread(snapshot.blocks, shaping.chances, shaping.cutoff);
  return {
    blocks,
    keptAt(threshold: number): Kept {
      const kept = new Uint8Array(blocks.length);
      for (let index = 0; index < kept.length; index++) kept[index] = Number((blocks[index] as number) >= threshold);
      return kept;
    },
    // The model is seldom sure of a thread, which its shape settles.
    doubtful:
      !shaping.discussion?.opening &&
      (cutoff.expected < DOUBTFUL_F1 || !page.passages.some((passage) => passage.prose > 0 && shaping.keeps(passage))),
    reasons: shaping.reasons,
    discussion: shaping.discussion,
  };
}
