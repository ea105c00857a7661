import type { Discussion } from '../../recognize/thread/types.ts';
import type { Block, ElementNode, Snapshot } from '../../snapshot/types.ts';
import type { PageFacts } from '../facts/page.ts';
import type { Passage } from '../facts/passages.ts';

/** At most this many passages stand between a headline and its text: a summary, a byline, a caption, a share bar. */
export const MAX_HEADER_PASSAGES = 12;

/** These facts about a page are fixed before any rule runs. */
export interface Context {
  snapshot: Snapshot;
  page: PageFacts;
  /** Whether the model takes the page for a forum's, or for a product's. */
  isForum: boolean;
  isProduct: boolean;
  /** The probability from which a block is kept at the default threshold. */
  cutoff: number;
  discussion?: Discussion;
}

/** For each block, the probability that it is body, as it stands at one step of shaping. It never changes. */
export class Estimate {
  readonly context: Context;
  readonly probabilities: Readonly<Float64Array>;
  /** The estimate that the model made, before any rule. */
  readonly model: Estimate;

  constructor(context: Context, probabilities: Float64Array, model?: Estimate) {
    this.context = context;
    this.probabilities = probabilities;
    this.model = model ?? this;
  }

  of(passage: Passage | undefined): number {
    return passage ? (this.probabilities[passage.block.index] as number) : 0;
  }

  keeps(passage: Passage | undefined): boolean {
    return passage !== undefined && this.of(passage) >= this.context.cutoff;
  }

  /** The highest probability among the blocks with these indexes. */
  highestOf(indexes: number[]): number {
    return indexes.reduce((most, index) => Math.max(most, this.probabilities[index] ?? 0), 0);
  }

  /** The mean probability of the blocks, weighted by their lengths. */
  meanOf(blocks: Block[]): number {
    let [mass, length] = [0, 0];
    for (const { index, text } of blocks) {
      mass += text.length * (this.probabilities[index] as number);
      length += text.length;
    }
    return mass / (length || 1);
  }

  blocksIn({ firstBlock, endBlock }: ElementNode): Block[] {
    return this.context.snapshot.blocks.slice(firstBlock, endBlock);
  }

  blocksAt(indexes: number[]): Block[] {
    return indexes.map((index) => this.context.snapshot.blocks[index] as Block);
  }
}

/** Makes `work` run once for each estimate, however many rules ask. */
export function oncePerEstimate<Result>(work: (estimate: Estimate) => Result): (estimate: Estimate) => Result {
  const results = new WeakMap<Estimate, Result>();
  return (estimate) => {
    if (!results.has(estimate)) results.set(estimate, work(estimate));
    return results.get(estimate) as Result;
  };
}
