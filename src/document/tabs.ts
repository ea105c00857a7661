import { findTabSets } from '../recognize/tabs.ts';
import { blocksInSpan } from '../snapshot/spans.ts';
import { textOf } from '../snapshot/text.ts';
import type { ElementNode } from '../snapshot/types.ts';
import type { Builder } from './builder.ts';
import { Format, textRun } from './runs.ts';

/** Takes the labels out of their row, so that each can stand over its panel. Returns them by panel. */
export function takeTabLabels(builder: Builder): Map<ElementNode, ElementNode> {
  const labels = new Map<ElementNode, ElementNode>();
  const { kept, omitted } = builder.keptContent;
  // A label that names a language may have been skipped already, as the label of the code in its panel.
  const isKept = (label: ElementNode): boolean =>
    !omitted.has(label) && blocksInSpan(label).some((block) => kept[block]);
  for (const { tabs, row } of findTabSets(builder.snapshot)) {
    const shown = [...tabs].filter(([panel, label]) => builder.shows(panel) && isKept(label));
    for (const [panel, label] of shown) labels.set(panel, label);
    if (shown.length > 0) for (const element of row) builder.skip(element);
  }
  return labels;
}

export function addTabLabel(label: ElementNode | undefined, { flow }: Builder): void {
  const text = label && textOf(label);
  if (text) flow.add({ kind: 'paragraph', runs: [textRun(text, Format.strong)], blocks: [label.firstBlock] });
}
