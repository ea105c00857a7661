// Puts the documents of frames, which were built inside those frames, into the document of their page.
import { lastLabelOf, moved } from './move.ts';
import { type DocumentNode, leavesOf } from './nodes.ts';

/** These nodes may hold any other. A frame in a table or a heading follows it. */
const CONTAINERS: DocumentNode['kind'][] = ['list', 'item', 'quote', 'callout', 'post', 'footnote'];

/**
 * Each frame's nodes follow the link that its block gave. `frames` holds them by that block, with their footnotes
 * numbered from 1. Those footnotes go last, and are numbered on from the page's.
 */
export function withFrames(
  nodes: DocumentNode[],
  frames: ReadonlyMap<number, readonly DocumentNode[]>,
): DocumentNode[] {
  const waiting = new Map(frames);
  const footnotes: DocumentNode[] = [];
  let lastLabel = lastLabelOf(nodes);

  function take(block: number): DocumentNode[] {
    const own = waiting.get(block)?.map((node) => moved(node, () => [block], lastLabel)) ?? [];
    waiting.delete(block);
    lastLabel = Math.max(lastLabel, lastLabelOf(own));
    for (const node of own) if (node.kind === 'footnote') footnotes.push(node);
    return own.filter(({ kind }) => kind !== 'footnote');
  }

  function fill(siblings: DocumentNode[]): DocumentNode[] {
    return siblings.flatMap((node) =>
      'children' in node && CONTAINERS.includes(node.kind)
        ? ({ ...node, children: fill(node.children) } as DocumentNode)
        : [node, ...leavesOf([node]).flatMap(({ blocks }) => blocks.flatMap(take))],
    );
  }

  // A frame whose link the page's document lacks still must not lose its content.
  return [...fill(nodes), ...[...waiting.keys()].flatMap(take), ...footnotes];
}
