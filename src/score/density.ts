import { runningSums, sumBetween } from '../shared/sums.ts';
import type { ElementNode, Kept, Snapshot } from '../snapshot/types.ts';
import { DEFAULT_THRESHOLD, type Scores } from './types.ts';

/** Below this share of the page's text, the densest element is probably one paragraph of a longer body. */
const DOUBTFUL_SHARE = 0.2;

export function densityOf(element: ElementNode): number {
  return element.textLength / element.totalLength;
}

/** The plain rule: the body is the element with the most text among those at or above the threshold. */
export function scoreByDensity(snapshot: Snapshot): Scores {
  const bodies = possibleBodies(snapshot);
  const bodyAt = (threshold: number): ElementNode | undefined => bodies.find((body) => densityOf(body) >= threshold);
  const blocks = new Float64Array(snapshot.blocks.length);
  for (const body of bodies) blocks.fill(densityOf(body), body.firstBlock, body.endBlock);
  return {
    blocks,
    keptAt(threshold: number): Kept {
      const body = threshold > 0 ? bodyAt(threshold) : snapshot.root;
      return new Uint8Array(blocks.length).fill(1, body?.firstBlock ?? 0, body?.endBlock ?? 0);
    },
    doubtful: (bodyAt(DEFAULT_THRESHOLD)?.textLength ?? 0) < DOUBTFUL_SHARE * snapshot.root.textLength,
  };
}

/** The elements that win at some threshold: each has less text than the one before it, and is denser. */
function possibleBodies({ elements, blocks }: Snapshot): ElementNode[] {
  const byText = elements.filter((element) => element.textLength > 0).sort((a, b) => b.textLength - a.textLength);
  const bodies: ElementNode[] = [];
  const lengths = runningSums(blocks, (block) => block.text.length);
  let densest = 0;
  let shortest = Number.POSITIVE_INFINITY;
  for (const element of byText) {
    // An inline element brings the rest of its blocks along, which must not make the clip grow.
    const length = sumBetween(lengths, element.firstBlock, element.endBlock);
    if (densityOf(element) <= densest || length > shortest) continue;
    shortest = length;
    densest = densityOf(element);
    bodies.push(element);
  }
  return bodies;
}
