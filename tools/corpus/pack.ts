// A snapshot as JSON, so that it can leave the browser.
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';
import {
  type ElementNode,
  isText,
  type Mutable,
  type MutableBlock,
  type MutableElement,
  type Snapshot,
  type SnapshotNode,
} from '../../src/snapshot/types.ts';

export function packPage(document: Document): string {
  // How far a transition has come depends on the machine's speed, and would make training differ.
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime === Number.POSITIVE_INFINITY) animation.cancel();
    else animation.finish();
  }
  const { url, head, root, blocks, unread } = takeSnapshot(document);
  const packed = { url, head, root, unread, blocks: blocks.map(({ element, text }) => [element.index, text]) };
  return JSON.stringify(packed, function (this: ElementNode, key: string, value: unknown): unknown {
    if (key === 'baseUrl' && value === this.parent?.baseUrl) return undefined;
    return (key === 'parent' || key === 'source') && typeof value === 'object' ? undefined : value;
  });
}

/** The result has no `source` nodes. It is the caller's own, so training may disguise it. */
export function unpackPage(json: string): Mutable<Snapshot> {
  const packed = JSON.parse(json) as Pick<Mutable<Snapshot>, 'url' | 'head' | 'root' | 'unread'> & {
    blocks: [number, string][];
  };
  const elements: MutableElement[] = [];
  const leaves: Mutable<SnapshotNode>[] = [];
  const link = (element: MutableElement): void => {
    elements.push(element);
    for (const child of element.children) {
      child.parent = element;
      if (child.block >= 0) leaves.push(child);
      if (isText(child)) continue;
      child.baseUrl ??= element.baseUrl;
      link(child);
    }
  };
  link(packed.root);
  const blocks = packed.blocks.map(
    ([element, text], index): MutableBlock => ({
      index,
      element: elements[element] ?? packed.root,
      text,
      texts: [],
      media: [],
    }),
  );
  for (const leaf of leaves) {
    if (isText(leaf)) blocks[leaf.block]?.texts.push(leaf);
    else if (leaf.tag !== 'br') blocks[leaf.block]?.media.push(leaf);
  }
  return { ...packed, elements, blocks };
}
