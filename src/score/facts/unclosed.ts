// Where a template forgets an end tag, each box becomes the last part of the one before it. The model weighs a passage by
// the boxes around it, and would take the later ones for ever further from the text.
import { templateOf } from '../../recognize/thread/markup.ts';
import { groupBy } from '../../shared/group-by.ts';
import type { ElementNode, Snapshot } from '../../snapshot/types.ts';

/** A layout does not nest this many boxes of one template. */
const MIN_REPEATS = 8;

/** Maps each box that was nested by such a mistake to the element that should have been its parent. */
export function findUnclosed({ blocks }: Snapshot): Map<ElementNode, ElementNode> {
  const parents = new Map<ElementNode, ElementNode>();
  for (const { element, index } of blocks) {
    // These end with the block, and each follows some other content of its parent. The innermost comes first.
    const chain: ElementNode[] = [];
    for (let at = element; at.parent && at.endBlock === index + 1; at = at.parent)
      if (at.firstBlock > at.parent.firstBlock) chain.push(at);
    if (chain.length < MIN_REPEATS) continue;
    const alike = groupBy(chain, templateOf);
    const isRepeated = (box: ElementNode): boolean => (alike.get(templateOf(box))?.length ?? 0) >= MIN_REPEATS;
    const last = chain.findLastIndex(isRepeated);
    for (const box of chain.slice(chain.findIndex(isRepeated), last + 1))
      parents.set(box, chain[last]?.parent as ElementNode);
  }
  return parents;
}
