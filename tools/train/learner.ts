// Hands rows to fit.py, and packs what it learns into the engine's format.
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type ForestData, LEAF_STEP, LOWEST_POWER, MAX_FEATURES } from '../../src/score/model/forest.ts';
import { WEIGHT_STEP, type WordTable } from '../../src/score/model/word-table.ts';

export interface Row<Input> {
  input: Input;
  label: number;
  weight: number;
  fold: number;
  /** The log-odds that the trees add to. */
  start?: number;
}

export type TreeNode =
  { leaf_value: number } | { split_feature: number; threshold: number; left_child: TreeNode; right_child: TreeNode };

/** A row's input is several lists of words, each weighed by itself and then added up. */
export async function learnWords(
  rows: Row<string[][]>[],
  folds: number,
  vocabulary: string[],
  options: { penalty: number; most: number },
): Promise<WordTable[]> {
  const columnOf = new Map(vocabulary.map((word, column) => [word, column]));
  const columns: number[] = [];
  const values: number[] = [];
  const ends: number[] = [];
  for (const { input } of rows) {
    for (const words of input) {
      for (const word of words) {
        const column = columnOf.get(word);
        if (column === undefined) continue;
        columns.push(column);
        values.push(1 / Math.sqrt(words.length));
      }
    }
    ends.push(columns.length);
  }
  const inputs = { columns: new Int32Array(columns), ends: new Int32Array(ends), values: new Float32Array(values) };
  const tables = await runFit<number[]>({ kind: 'words', folds, width: vocabulary.length, ...options }, rows, inputs);
  return tables.map((weights) => {
    const entries = vocabulary.map((word, column): [string, number] => [
      word,
      Math.round((weights[column] ?? 0) / WEIGHT_STEP),
    ]);
    return new Map(entries.filter(([, weight]) => weight !== 0));
  });
}

export async function learnTrees(rows: Row<Float32Array>[], folds: number, parameters: object): Promise<ForestData[]> {
  const width = rows[0]?.input.length ?? 0;
  const values = new Float32Array(rows.length * width);
  for (const [index, { input }] of rows.entries()) values.set(input, index * width);
  const starts = new Float32Array(rows.map((row) => row.start ?? 0));
  return (await runFit<TreeNode[]>({ kind: 'trees', folds, parameters }, rows, { values, starts })).map(flattenTrees);
}

/** Returns a result for each fold left out, and last the one from all rows. */
async function runFit<Result>(
  job: object,
  rows: Row<unknown>[],
  inputs: Record<string, Float32Array | Int32Array>,
): Promise<Result[]> {
  const folder = await mkdtemp(join(tmpdir(), 'pith-train-'));
  const columns = {
    ...inputs,
    labels: new Float32Array(rows.map((row) => row.label)),
    weights: new Float32Array(rows.map((row) => row.weight)),
    folds: new Float32Array(rows.map((row) => row.fold)),
  };
  try {
    for (const [name, values] of Object.entries(columns)) await writeFile(join(folder, name), values);
    await writeFile(join(folder, 'job.json'), JSON.stringify(job));
    const env = { ...process.env, OPENBLAS_NUM_THREADS: '1', OMP_NUM_THREADS: '1' };
    await promisify(execFile)(process.env.PYTHON ?? 'python3', [join(import.meta.dirname, 'fit.py'), folder], { env });
    return JSON.parse(await readFile(join(folder, 'results.json'), 'utf8'));
  } finally {
    await rm(folder, { recursive: true });
  }
}

export function flattenTrees(trees: TreeNode[]): ForestData {
  const bytes: number[] = [];
  const add = (node: TreeNode): void => {
    if ('leaf_value' in node) {
      bytes.push(...packLeaf(node.leaf_value));
      return;
    }
    if (node.split_feature >= MAX_FEATURES) throw new Error(`A forest can name at most ${MAX_FEATURES} features.`);
    bytes.push(node.split_feature, ...packLimit(Number(node.threshold.toFixed(6))));
    add(node.left_child);
    add(node.right_child);
  };
  for (const tree of trees) add(tree);
  return Buffer.from(bytes).toString('base64');
}

function packLeaf(logOdds: number): number[] {
  const steps = Math.round(logOdds / LEAF_STEP);
  if (Math.abs(steps) > 0xfff) throw new Error(`A forest cannot hold the leaf ${logOdds}.`);
  return [MAX_FEATURES | ((steps >> 8) & 0x1f), steps & 0xff];
}

/** Keeps three significant digits of a number, in two bytes. */
function packLimit(value: number): number[] {
  const [digits, exponent] = value.toExponential(2).split('e').map(Number) as [number, number];
  const power = exponent - 2 - LOWEST_POWER;
  if (power > 15) throw new Error(`A forest cannot hold the number ${value}.`);
  const bits = (power << 12) | (Math.round(digits * 100) & 0xfff);
  return [bits >> 8, bits & 0xff];
}
