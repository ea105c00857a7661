import type { Discussion } from '../../recognize/thread/types.ts';
import type { Block, ElementNode, Snapshot } from '../../snapshot/types.ts';
import type { PageFacts } from '../facts/page.ts';
import type { Passage } from '../facts/passages.ts';
import type { Prediction } from '../model/predict.ts';

/** How many passages may stand between a headline and its text: a summary, a byline, a caption, a share bar. */
export const LONGEST_HEADER = 12;

/** The model's chances for every block, while the shaping rules adjust them. */
export class Shaping {
  readonly snapshot: Snapshot;
  readonly page: PageFacts;
  readonly headline: Passage | undefined;
  readonly isForum: boolean;
  /** The chance from which a block is kept at the default threshold. */
  readonly cutoff: number;
  /** For what a rule is sure of. */
  readonly firmChance: number;
  readonly chances: Float64Array;
  /** For each block that a rule moved across the cutoff, why. */
  readonly reasons = new Map<number, string>();
  discussion: Discussion | undefined;
  readonly #ruledOut = new Set<Block>();

  constructor(snapshot: Snapshot, page: PageFacts, prediction: Prediction, cutoff: number) {
    this.snapshot = snapshot;
    this.page = page;
    this.headline = page.headline;
    this.isForum = prediction.isForum;
    this.cutoff = cutoff;
    this.firmChance = (1 + cutoff) / 2;
    this.chances = new Float64Array(snapshot.blocks.length);
    for (const { block, index } of page.passages) this.chances[block.index] = prediction.chances[index] ?? 0;
  }

  chance(passage: Passage | undefined): number {
    return passage ? (this.chances[passage.block.index] ?? 0) : 0;
  }

  keeps(passage: Passage | undefined): boolean {
    return passage !== undefined && this.chance(passage) >= this.cutoff;
  }

  set({ index }: Block, chance: number, reason: string): void {
    if (chance >= this.cutoff !== (this.chances[index] ?? 0) >= this.cutoff) this.reasons.set(index, reason);
    this.chances[index] = chance;
  }

  raise(block: Block, chance: number, reason: string): void {
    if (chance > (this.chances[block.index] ?? 0) && !this.#ruledOut.has(block)) this.set(block, chance, reason);
  }

  /** Puts it just above the cutoff, so it is the first to go when the slider rises. */
  admit(passage: Passage, reason: string): void {
    this.raise(passage.block, this.cutoff * (1 + this.chance(passage) / 2), reason);
  }

  /** Puts it below the cutoff, but within the slider's reach. No later rule raises it. */
  drop(block: Block, reason: string): void {
    this.#ruledOut.add(block);
    const chance = this.chances[block.index] ?? 0;
    if (chance >= this.cutoff) this.set(block, 0.8 * this.cutoff * chance, reason);
  }

  blocksIn({ firstBlock, endBlock }: ElementNode): Block[] {
    return this.snapshot.blocks.slice(firstBlock, endBlock);
  }

  blocksAt(indexes: number[]): Block[] {
    return indexes.map((index) => this.snapshot.blocks[index] as Block);
  }

  /** The highest chance among the blocks with these indexes. */
  highestOf(indexes: number[]): number {
    return indexes.reduce((most, index) => Math.max(most, this.chances[index] ?? 0), 0);
  }

  /** The mean chance of the blocks, by length. */
  meanOf(blocks: Block[]): number {
    let [mass, length] = [0, 0];
    for (const { index, text } of blocks) {
      mass += text.length * (this.chances[index] ?? 0);
      length += text.length;
    }
    return mass / (length || 1);
  }
}
