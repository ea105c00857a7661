import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROW_WIDTH } from '../../../src/score/features/rows.ts';
import { Forest } from '../../../src/score/model/forest.ts';
import weights from '../../../src/score/model/weights.json' with { type: 'json' };
import { unpack } from '../../../src/score/model/word-table.ts';
import { featureHash, probeRows } from '../../../tools/train/feature-guard.ts';
import { featureNames } from '../../../tools/train/feature-names.ts';
import { pack } from '../../../tools/train/fit-words.ts';
import { flattenTrees } from '../../../tools/train/learner.ts';

test('the weights were trained on the features that the engine computes', () => {
  expect(weights.features, 'A feature has changed. Run: npm run train -- CORPUS').toBe(featureHash());
  expect(featureNames().length).toBeLessThanOrEqual(ROW_WIDTH);
});

test('the guard sees a change to any one feature', () => {
  const rows = probeRows();
  const hash = featureHash(rows);
  for (const [column, name] of featureNames().entries()) {
    if (!name) continue;
    const values = rows.filter((_, at) => at % ROW_WIDTH === column);
    expect.soft(new Set(values).size, `"${name}" has one value on all the probe pages`).toBeGreaterThan(1);
  }
  const last = rows.findLastIndex((value) => value > 0);
  expect(featureHash(rows.with(last, rows[last] * 1.001))).not.toBe(hash);
});

test('the weights take at most 200 KB', () => {
  expect(statSync(new URL('../../../src/score/model/weights.json', import.meta.url)).size).toBeLessThanOrEqual(200_000);
});

test("flattened trees give the trainer's sums", () => {
  const leaf = (value: number) => ({ leaf_value: value });
  const split = (feature: number, threshold: number, lower, upper) => ({
    split_feature: feature,
    threshold,
    left_child: lower,
    right_child: upper,
  });
  const forest = new Forest(flattenTrees([split(0, 0.5, split(1, -3, leaf(-1), leaf(0.25)), leaf(1.5)), leaf(0.125)]));
  const rows = new Float32Array([0.5, -3, 0, 0, 0.6, -9]);
  expect([...forest.predict(rows, 2)]).toEqual([-0.875, 0.375, 1.625]);
});

test('a packed table of words gives back its weights', () => {
  const table = { tide: -3, 潮: 12, 2019: -3, constructor: 1 };
  expect(Object.fromEntries(unpack(pack(new Map(Object.entries(table)))))).toEqual(table);
});
