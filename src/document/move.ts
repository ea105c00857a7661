// Prepares a document to become part of another.
import type { DocumentNode } from './nodes.ts';
import type { Run } from './runs.ts';

/** The highest number among the footnotes. A comment on a mark has a label that is no number. */
export function lastLabelOf(nodes: readonly DocumentNode[]): number {
  return nodes.reduce((last, node) => Math.max(last, (node.kind === 'footnote' && Number(node.label)) || 0), 0);
}

/** Copies the node with its blocks passed through `reblock`, and with `shift` added to the number of each footnote. */
export function moved(node: DocumentNode, reblock: (blocks: number[]) => number[], shift: number): DocumentNode {
  const relabel = <Part extends DocumentNode | Run>(part: Part): Part =>
    'label' in part && Number(part.label) ? { ...part, label: String(Number(part.label) + shift) } : part;
  if ('children' in node)
    return { ...relabel(node), children: node.children.map((child) => moved(child, reblock, shift)) } as DocumentNode;
  return { ...node, blocks: reblock(node.blocks), ...('runs' in node && { runs: node.runs.map(relabel) }) };
}

/** In a note of several pages, each page numbers its blocks from a multiple of this. No page has as many. */
export const PAGE_STRIDE = 2 ** 21;
