// Puts a transcript's nodes among those of the page.
import { sourceBlocksOf } from '../document/contents.ts';
import type { DocumentNode } from '../document/nodes.ts';

/** Returns the index at which the text's replies and footnotes begin. A post that opens the page is its text. */
export function endOfText(nodes: DocumentNode[]): number {
  const end = nodes.findIndex(({ kind }, at) => (kind === 'post' && at > 0) || kind === 'footnote');
  if (end < 0) return nodes.length;
  // Comments follow a heading or a divider of their own.
  return nodes[end]?.kind === 'post' && /heading|divider/.test(nodes[end - 1]?.kind ?? '') ? end - 1 : end;
}

export function atEnd(nodes: DocumentNode[], added: DocumentNode[]): DocumentNode[] {
  const end = endOfText(nodes);
  return [...nodes.slice(0, end), ...added, ...nodes.slice(end)];
}

/** Merges nodes by the order of their blocks. One with no blocks goes with the next that has some. */
export function inPlace(nodes: DocumentNode[], added: DocumentNode[]): DocumentNode[] {
  const merged: DocumentNode[] = [];
  let waiting: DocumentNode[] = [];
  let next = 0;
  for (const node of added) {
    const [block] = sourceBlocksOf(node);
    waiting.push(node);
    if (block === undefined) continue;
    for (
      let own = nodes[next];
      own && own.kind !== 'footnote' && (sourceBlocksOf(own)[0] ?? -1) < block;
      own = nodes[++next]
    )
      merged.push(own);
    merged.push(...waiting);
    waiting = [];
  }
  return [...merged, ...waiting, ...nodes.slice(next)];
}
