import type { UnfinishedElement } from './unfinished.ts';
import { safeElement } from './unshadow.ts';

/** Tells which nodes a selection covers. */
export class RangeFilter {
  private readonly range: Range;
  private readonly root: Node;

  constructor(range: Range) {
    this.range = range;
    this.root = rootOf(range.commonAncestorContainer);
  }

  /** Undefined for a node of another tree (a shadow root, a frame), which goes the way of its host. */
  covers(node: Node): boolean | undefined {
    return rootOf(node) === this.root ? this.range.intersectsNode(node) : undefined;
  }

  textOf(node: Text): string {
    const { startContainer, startOffset, endContainer, endOffset } = this.range;
    return node.data.slice(node === startContainer ? startOffset : 0, node === endContainer ? endOffset : undefined);
  }

  /** A numbered list keeps its numbers when the selection starts further down. */
  skipped(tag: string, parent: UnfinishedElement): void {
    if (tag !== 'li' || parent.tag !== 'ol' || parent.children.some((child) => child.tag === 'li')) return;
    const step = parent.attributes.reversed === undefined ? 1 : -1;
    parent.attributes.start = String(Number(parent.attributes.start ?? 1) + step);
  }
}

function rootOf(node: Node): Node {
  return safeElement(node as Element).getRootNode();
}
