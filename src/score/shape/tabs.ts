import { findTabSets } from '../../recognize/tabs.ts';
import { blocksInSpan } from '../../snapshot/spans.ts';
import type { Shaping } from './shaping.ts';

/** A tab's label looks like a menu's entry, but stays as long as any of its panel does. */
export function attachTabLabels(shaping: Shaping): void {
  for (const { tabs } of findTabSets(shaping.snapshot)) {
    for (const [panel, label] of tabs) {
      const chance = shaping.highestOf(blocksInSpan(panel));
      for (const block of shaping.blocksIn(label)) shaping.raise(block, chance, 'labels a kept tab');
    }
  }
}
