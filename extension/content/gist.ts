import type { Block } from '../../src/snapshot/types.ts';

const SAMPLES = 40;
const SAMPLE_LENGTH = 300;

/** Enough of a text to tell later how much of it is still there. */
export interface Gist {
  length: number;
  /** Openings of blocks at even steps through the text, so that a long block counts for more. */
  samples: string[];
}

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

export function gistOf(blocks: readonly Block[]): Gist {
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

/** How much of the gist's text is in `blocks`, from 0 to 1. A block that has grown still counts. */
export function shareIn(blocks: readonly Block[], { samples }: Gist): number {
  const isThere = (sample: string): boolean => blocks.some((block) => contentKey(block).startsWith(sample));
  return samples.filter(isThere).length / SAMPLES;
}
