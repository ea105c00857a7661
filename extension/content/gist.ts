import type { Block } from '../../src/snapshot/types.ts';

/** With so much of its text still there, an article is the same one. */
export const SAME_ARTICLE = 0.5;

const SAMPLES = 40;
const SAMPLE_LENGTH = 300;

/** A block's text, or the address of its picture. */
export function contentKey({ text, media }: Block): string {
  return text || media[0]?.attributes.src || '';
}

/** In characters. A picture counts as one. */
export function lengthOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, block) => sum + weightOf(block), 0);
}

function weightOf({ text }: Block): number {
  return text.length || 1;
}

/** Enough of a text to know it again, whatever its address and title have become. It holds no nodes. */
export class Gist {
  readonly length: number;
  /** Openings of blocks at even steps through the text, so that a long block counts for more. */
  readonly #samples: string[] = [];

  constructor(blocks: readonly Block[]) {
    this.length = lengthOf(blocks);
    let passed = 0;
    for (const block of blocks) {
      passed += weightOf(block);
      while (((this.#samples.length + 0.5) * this.length) / SAMPLES < passed)
        this.#samples.push(contentKey(block).slice(0, SAMPLE_LENGTH));
    }
  }

  /** How much of the text is in `blocks`, from 0 to 1. A block that has grown still counts. */
  shareIn(blocks: readonly Block[]): number {
    const isThere = (sample: string): boolean => blocks.some((block) => contentKey(block).startsWith(sample));
    return this.#samples.filter(isThere).length / SAMPLES;
  }
}
