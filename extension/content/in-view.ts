import type { Block } from '../../src/snapshot/types.ts';

const GROUP_SIZE = 20;

/** Flags the blocks within one screen of the viewport. Only the first and last block of each group are measured. */
export function blocksInView(blocks: readonly Block[]): Uint8Array {
  const flags = new Uint8Array(blocks.length);
  for (let start = 0; start < blocks.length; start += GROUP_SIZE) {
    const end = Math.min(start + GROUP_SIZE, blocks.length);
    const first = boxOf(blocks[start] as Block);
    const last = boxOf(blocks[end - 1] as Block);
    const isNear =
      Math.min(first.top, last.top) < 2 * innerHeight && Math.max(first.bottom, last.bottom) > -innerHeight;
    if (isNear) flags.fill(1, start, end);
  }
  return flags;
}

/** Returns the page's document, and those of the iframes that hold any of the blocks. */
export function documentsOf(blocks: readonly Block[]): Set<Document> {
  return new Set([document, ...blocks.map((block) => block.element.source.ownerDocument)]);
}

function boxOf({ element }: Block): DOMRect {
  return Element.prototype.getBoundingClientRect.call(element.source);
}
