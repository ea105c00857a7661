import type { Kept, Snapshot } from '../snapshot/types.ts';
import { bestCutoff } from './cutoff.ts';
import { type PageFacts, readPageFacts } from './facts/page.ts';
import type { Prediction, Predictor } from './model/predict.ts';
import { findDiscussion } from './shape/discussion.ts';
import { Estimate } from './shape/estimate.ts';
import { applyRules, type Rules } from './shape/resolve.ts';
import { RULES } from './shape/rules.ts';
import { spread } from './spread.ts';
import type { Scores } from './types.ts';

/** Where the model expects a lower F1 than this, the user is asked to check the clip. */
const DOUBTFUL_F1 = 0.75;

export function scoreWith(predictor: Predictor, snapshot: Snapshot): Scores {
  const page = readPageFacts(snapshot);
  return shapeScores(snapshot, page, predictor.predict(page));
}

/** Turns the model's probabilities for passages into scores for all blocks, which give a whole, readable note. */
export function shapeScores(snapshot: Snapshot, page: PageFacts, prediction: Prediction, rules: Rules = RULES): Scores {
  const { probability: cutoff, expected } = bestCutoff(page.passages, prediction.probabilities);
  const byBlock = new Float64Array(snapshot.blocks.length);
  for (const { block, index } of page.passages) byBlock[block.index] = prediction.probabilities[index] as number;
  const context = { snapshot, page, isForum: prediction.isForum, isProduct: prediction.isProduct, cutoff };
  const discussion = findDiscussion(new Estimate(context, byBlock));
  const { estimate, causes } = applyRules(new Estimate({ ...context, discussion }, byBlock), rules);
  const blocks = spread(snapshot.blocks, estimate.probabilities, cutoff);
  const keepsProse = page.passages.some((passage) => passage.prose > 0 && estimate.keeps(passage));
  return {
    blocks,
    keptAt(threshold: number): Kept {
      const kept = new Uint8Array(blocks.length);
      for (let index = 0; index < kept.length; index++) kept[index] = Number((blocks[index] as number) >= threshold);
      return kept;
    },
    // The model is seldom sure of a thread, which its shape settles.
    doubtful: !discussion?.opening && (expected < DOUBTFUL_F1 || !keepsProse),
    reasonFor(block: number): string | undefined {
      const [before, after] = [byBlock, estimate.probabilities].map((each) => (each[block] as number) >= cutoff);
      return before === after ? undefined : causes[block]?.reason;
    },
    discussion,
  };
}
