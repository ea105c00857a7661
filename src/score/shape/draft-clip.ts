import type { Block, ElementNode, Snapshot } from '../../snapshot/types.ts';
import type { PageFacts } from '../facts/page.ts';
import type { Passage } from '../facts/passages.ts';
import type { Prediction } from '../model/predict.ts';

/** Below this chance the model is sure of itself, and no rule puts ordinary text back. */
export const LEAST_CHANCE = 0.05;

/** The model's chances for every block, while the shaping rules adjust them. */
export class DraftClip {
  readonly snapshot: Snapshot;
  readonly page: PageFacts;
  readonly isForum: boolean;
  readonly cut: number;
  readonly chances: Float64Array;
  /** For each block that a rule moved across the cut, why. */
  readonly reasons = new Map<number, string>();

  constructor(snapshot: Snapshot, page: PageFacts, prediction: Prediction, cut: number) {
    this.snapshot = snapshot;
    this.page = page;
    this.isForum = prediction.isForum;
    this.cut = cut;
    this.chances = new Float64Array(snapshot.blocks.length);
    for (const { block, index } of page.passages) this.chances[block.index] = prediction.chances[index] ?? 0;
  }

  chance(passage: Passage | undefined): number {
    return passage ? (this.chances[passage.block.index] ?? 0) : 0;
  }

  keeps(passage: Passage | undefined): boolean {
    return passage !== undefined && this.chance(passage) >= this.cut;
  }

  set({ index }: Block, chance: number, reason: string): void {
    if (chance >= this.cut !== (this.chances[index] ?? 0) >= this.cut) this.reasons.set(index, reason);
    this.chances[index] = chance;
  }

  raise(block: Block, chance: number, reason: string): void {
    if (chance > (this.chances[block.index] ?? 0)) this.set(block, chance, reason);
  }

  /** Puts it below the cut, but within the slider's reach. */
  drop(block: Block, reason: string): void {
    const chance = this.chances[block.index] ?? 0;
    if (chance >= this.cut) this.set(block, 0.8 * this.cut * chance, reason);
  }

  blocksIn({ firstBlock, endBlock }: ElementNode): Block[] {
    return this.snapshot.blocks.slice(firstBlock, endBlock);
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
