import { lastLabelOf, moved } from '../document/move.ts';
import { type DocumentNode, linesOf } from '../document/nodes.ts';

/** Collects the footnotes of several pages, and numbers each page's on from the last. */
export class Footnotes {
  readonly #all: DocumentNode[] = [];
  #lastLabel = 0;

  /** Returns the page's other nodes, with `offset` added to their blocks. */
  take(nodes: readonly DocumentNode[], offset: number): DocumentNode[] {
    const own = nodes.map((node) => moved(node, (blocks) => blocks.map((block) => block + offset), this.#lastLabel));
    this.#lastLabel = Math.max(this.#lastLabel, lastLabelOf(own));
    for (const node of own) if (node.kind === 'footnote') this.#all.push(node);
    return own.filter(({ kind }) => kind !== 'footnote');
  }

  /** Returns the footnotes, without those that only the `dropped` nodes refer to. */
  without(dropped: readonly DocumentNode[], kept: readonly DocumentNode[]): DocumentNode[] {
    const orphans = labelsIn(dropped);
    for (const label of orphans.size > 0 ? labelsIn([...kept, ...this.#all]) : []) orphans.delete(label);
    return this.#all.filter((node) => !('label' in node && orphans.has(node.label)));
  }
}

function labelsIn(nodes: readonly DocumentNode[]): Set<string> {
  return new Set(linesOf(nodes).flatMap(({ runs }) => runs.flatMap((run) => ('label' in run ? [run.label] : []))));
}
