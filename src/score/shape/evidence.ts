import type { Block } from '../../snapshot/types.ts';
import type { Passage } from '../facts/passages.ts';
import type { Estimate } from './estimate.ts';

/** A rule's finding about some blocks. Only the resolver acts on it. */
export interface Evidence {
  blocks: readonly Block[];
  probability: number;
  /**
   * `raise` gives the blocks at least this probability. `replace` puts it in the place of their own, and they can still
   * be raised. `settle` gives them exactly this probability, whatever any other evidence says now or later.
   */
  effect: 'raise' | 'replace' | 'settle';
  /** Completes "This block …", for `npm run explain`. */
  reason: string;
}

/** Evidence that depends on where other blocks end up. The resolver asks again whenever they have moved. */
export type Attachment = (estimate: Estimate) => Evidence;

/** An excluded block lands below this share of the cutoff, where the slider can still reach it. */
const EXCLUDED_SHARE = 0.8;

export function raise(blocks: readonly Block[], probability: number, reason: string): Evidence {
  return { blocks, probability, effect: 'raise', reason };
}

/** Puts a passage just above the cutoff, so that it is among the first to go when the slider rises. */
export function include(estimate: Estimate, passage: Passage, reason: string): Evidence {
  return raise([passage.block], estimate.context.cutoff * (1 + estimate.of(passage) / 2), reason);
}

/** Puts blocks halfway from the cutoff to certainty, for a rule that knows better than the model. */
export function includeFirmly({ context }: Estimate, blocks: Block[], reason: string): Evidence {
  return raise(blocks, (1 + context.cutoff) / 2, reason);
}

/** Keeps blocks that are known to be body at one probability, which no later rule and no threshold takes apart. */
export function includeForGood(estimate: Estimate, blocks: Block[], reason: string): Evidence {
  const probability = Math.max((1 + estimate.context.cutoff) / 2, estimate.meanOf(blocks));
  return { blocks, probability, effect: 'settle', reason };
}

/** Settles each block below the cutoff. One that is already there stays where it is. */
export function exclude({ probabilities, context }: Estimate, blocks: readonly Block[], reason: string): Evidence[] {
  return blocks.map((block) => {
    const own = probabilities[block.index] as number;
    const probability = own < context.cutoff ? own : excludedProbability(own, context.cutoff);
    return { blocks: [block], probability, effect: 'settle', reason };
  });
}

export function excludedProbability(probability: number, cutoff: number): number {
  return EXCLUDED_SHARE * cutoff * probability;
}
