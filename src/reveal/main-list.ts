import { runningSums, sumBetween } from '../shared/sums.ts';
import { type ElementNode, isElement, type Kept, type Snapshot } from '../snapshot/types.ts';
import { hasContent, kindOf } from '../snapshot/unread/layout.ts';
import type { UnreadPart } from '../snapshot/unread/types.ts';

const MIN_ENTRIES = 3;

/** Returns the run of like entries that has the most kept text. A feed or a chat may give no sign that it has more. */
export function mainListOf({ elements, blocks }: Snapshot, kept: Kept): UnreadPart | undefined {
  const keptLengths = runningSums(blocks, ({ index, text }) => (kept[index] ? text.length + 1 : 0));
  let best = { element: -1, length: 0 };
  for (const { index, children } of elements) {
    const byKind = new Map<string, ElementNode[]>();
    for (const child of children.length < MIN_ENTRIES ? [] : children.filter(isElement))
      if (child.isBlock && hasContent(child) && !byKind.get(kindOf(child))?.push(child))
        byKind.set(kindOf(child), [child]);
    for (const entries of byKind.values()) {
      const lengths = entries.map(({ firstBlock, endBlock }) => sumBetween(keptLengths, firstBlock, endBlock));
      // The longest entry does not count, since a page's layout is also a few like boxes, of which one has the text.
      const length = lengths
        .sort((one, other) => other - one)
        .slice(1)
        .reduce((sum, each) => sum + each, 0);
      if (entries.length >= MIN_ENTRIES && length > best.length) best = { element: index, length };
    }
  }
  return best.element < 0 ? undefined : { element: best.element, reason: 'rows' };
}
