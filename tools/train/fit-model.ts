import { writeFirstPass } from '../../src/score/features/first-pass.ts';
import { PageStats } from '../../src/score/features/page-stats.ts';
import { ROW_WIDTH, Rows, SECOND_PASS_COLUMN } from '../../src/score/features/rows.ts';
import { writeSecondPass } from '../../src/score/features/second-pass.ts';
import { Forest, type ForestData } from '../../src/score/model/forest.ts';
import { probabilityOf } from '../../src/score/model/predict.ts';
import { type Model, mapTables, type WordTables } from '../../src/score/model/types.ts';
import type { Example } from './examples.ts';
import { featureHash } from './feature-guard.ts';
import { fitWordTables, INNER_FOLDS, innerFold, pack } from './fit-words.ts';
import { learnTrees, type Row } from './learner.ts';
import { CREDIT } from './training-data.ts';

// More trees gain little, and every one is walked for every passage on each click.
const TREES = { min_data_in_leaf: 40, min_sum_hessian_in_leaf: 0.1, lambda_l2: 1, feature_fraction: 0.35 };
const FIRST_PASS = { ...TREES, num_iterations: 160, num_leaves: 31, learning_rate: 0.09 };
const SECOND_PASS = { ...TREES, num_iterations: 35, num_leaves: 24, learning_rate: 0.08 };

export async function fitModel(examples: Example[]): Promise<Model> {
  const tables = await fitWordTables(examples);
  const pages = examples.map((example) => {
    const fold = innerFold(example);
    const stats = new PageStats(example.facts, tables[fold] as WordTables);
    const rows = new Rows(example.facts.passages.length);
    writeFirstPass(stats, rows);
    return { samples: example.samples, fold, stats, rows, firstLogOdds: [] as number[] };
  });
  const treeRows = (width: number): Row<Float32Array>[] =>
    pages.flatMap(({ samples, fold, rows, firstLogOdds }) =>
      samples.map(({ passage, label, weight }) => {
        const input = rows.values.subarray(passage * ROW_WIDTH, passage * ROW_WIDTH + width);
        return { label, weight, fold, input, start: firstLogOdds[passage] };
      }),
    );

  const firstPasses = await learnTrees(treeRows(SECOND_PASS_COLUMN), INNER_FOLDS, FIRST_PASS);
  const forests = firstPasses.map((trees) => new Forest(trees));
  for (const page of pages) {
    const { stats, rows, fold } = page;
    page.firstLogOdds = [...(forests[fold] as Forest).predict(rows.values, ROW_WIDTH)];
    writeSecondPass(stats, page.firstLogOdds.map(probabilityOf), rows);
  }
  const [secondPass] = await learnTrees(treeRows(ROW_WIDTH), 0, SECOND_PASS);
  return {
    credit: CREDIT,
    features: featureHash(),
    words: mapTables(tables[INNER_FOLDS] as WordTables, pack),
    firstPass: firstPasses[INNER_FOLDS] as ForestData,
    secondPass: secondPass as ForestData,
  };
}
