import type { Discussion } from '../recognize/thread/types.ts';
import type { Kept } from '../snapshot/types.ts';

export const METHODS = ['smart', 'density'] as const;
export type Method = (typeof METHODS)[number];

export const DEFAULT_METHOD: Method = 'smart';
export const DEFAULT_THRESHOLD = 0.5;

export interface Scores {
  /** For each block, the highest threshold at which it is kept, from 0 to 1. */
  blocks: Float64Array;
  /** Returns a fresh array. A threshold of 0 keeps everything. */
  keptAt(threshold: number): Kept;
  /** Whether the default threshold is likely to be wrong on this page. */
  doubtful: boolean;
  /** Says why, if a shaping rule kept or dropped the block against the model. */
  reasonFor?(block: number): string | undefined;
  discussion?: Discussion;
}
