import type { Snapshot } from '../snapshot/types.ts';
import { scoreByDensity } from './density.ts';
import { Predictor } from './model/predict.ts';
import weights from './model/weights.json' with { type: 'json' };
import { scoreWith } from './smart.ts';
import type { Method, Scores } from './types.ts';

let predictor: Predictor | undefined;

export function shippedPredictor(): Predictor {
  predictor ??= new Predictor(weights);
  return predictor;
}

export function scoreBlocks(snapshot: Snapshot, method: Method): Scores {
  return method === 'density' ? scoreByDensity(snapshot) : scoreWith(shippedPredictor(), snapshot);
}
