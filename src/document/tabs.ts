import { findTabSets } from '../recognize/tabs.ts';
import { textOf } from '../snapshot/text.ts';
import type { ElementNode } from '../snapshot/types.ts';
import type { Builder } from './builder.ts';
import { Format, styled } from './runs.ts';

/** Takes each tab's label out of its row, and puts it over its panel. */
export class TabLabels {
  readonly #builder: Builder;
  readonly #labels = new Map<ElementNode, ElementNode>();

  constructor(builder: Builder) {
    this.#builder = builder;
    for (const { tabs, row } of findTabSets(builder.snapshot)) {
      const shown = [...tabs].filter(([panel, label]) => builder.shows(panel) && builder.shows(label));
      for (const [panel, label] of shown) this.#labels.set(panel, label);
      if (shown.length > 0) for (const element of row) builder.skip(element);
    }
  }

  addBefore(panel: ElementNode): void {
    const label = this.#labels.get(panel);
    const text = label && textOf(label);
    if (!text) return;
    const runs = [styled({ kind: 'text', text }, { formats: Format.strong, href: '' })];
    this.#builder.flow.add({ kind: 'paragraph', runs, blocks: [label.firstBlock] });
  }
}
