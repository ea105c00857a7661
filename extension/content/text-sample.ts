import type { Block } from '../../src/snapshot/types.ts';

const SAMPLES = 40;
const SAMPLE_LENGTH = 300;

/** A sample of a text, from which `shareIn` can later tell how much of the text remains. */
export interface TextSample {
  length: number;
  /** The starts of blocks, taken at even steps through the text so that a long block counts for more. */
  samples: string[];
}

/** Returns a block's text or, if it has none, the URL of its image. */
export function contentKey({ text, media }: Block): string {
  return text || media[0]?.attributes.src || '';
}

/** Counts characters. A block without text counts as one. */
export function lengthOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, block) => sum + weightOf(block), 0);
}

function weightOf({ text }: Block): number {
  return text.length || 1;
}

export function sampleText(blocks: readonly Block[]): TextSample {
  const length = lengthOf(blocks);
  const samples: string[] = [];
  let passed = 0;
  for (const block of blocks) {
    passed += weightOf(block);
    while (((samples.length + 0.5) * length) / SAMPLES < passed)
      samples.push(contentKey(block).slice(0, SAMPLE_LENGTH));
  }
  return { length, samples };
}

/** Returns the share of the sampled text that is in `blocks`, from 0 to 1. A block that has grown still counts. */
export function shareIn(blocks: readonly Block[], { samples }: TextSample): number {
  const isThere = (sample: string): boolean => blocks.some((block) => contentKey(block).startsWith(sample));
  return samples.filter(isThere).length / SAMPLES;
}
