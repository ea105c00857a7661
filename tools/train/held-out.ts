// The models that each leave one fold of sites out. They give figures for sites that training did not see.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Predictor } from '../../src/score/model/predict.ts';
import { scoreWith } from '../../src/score/smart.ts';
import type { Scores } from '../../src/score/types.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import type { CorpusPage } from '../corpus/corpus.ts';
import { CACHE } from '../corpus/snapshots.ts';
import { foldOf } from './examples.ts';

export const FOLDS = 4;
const predictors: Predictor[] = [];

export function foldModelPath(fold: number): string {
  return join(CACHE, `model-without-fold-${fold}.json`);
}

export function hasFoldModels(): boolean {
  return existsSync(foldModelPath(FOLDS - 1));
}

export function heldOutPredictor(page: CorpusPage): Predictor {
  const fold = foldOf(page, FOLDS);
  predictors[fold] ??= new Predictor(JSON.parse(readFileSync(foldModelPath(fold), 'utf8')));
  return predictors[fold];
}

export function heldOutScores(page: CorpusPage, snapshot: Snapshot): Scores {
  return scoreWith(heldOutPredictor(page), snapshot);
}
