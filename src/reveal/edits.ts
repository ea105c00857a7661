import { contains } from '../snapshot/tree.ts';
import type { Attributes, ElementNode, SnapshotNode } from '../snapshot/types.ts';
import type { UnreadPart } from '../snapshot/unread/types.ts';
import type { Tree } from './read.ts';

/** A node together with the tree that it was read in, which its indexes refer to. */
export interface Piece<Node extends SnapshotNode = SnapshotNode> {
  readonly node: Node;
  readonly tree: Tree;
  /** These replace the node's own. */
  readonly children?: readonly Piece[];
  readonly attributes?: Attributes;
}

/** The changes that put gathered content into a tree. `rebuild` carries them out. */
export class Edits {
  readonly tree: Tree;
  readonly children = new Map<SnapshotNode, readonly Piece[]>();
  readonly before = new Map<SnapshotNode, readonly Piece[]>();
  readonly after = new Map<SnapshotNode, readonly Piece[]>();
  readonly removed = new Set<SnapshotNode>();
  readonly attributes = new Map<ElementNode, Attributes>();
  /** The tree's unread parts that no longer hold. */
  readonly dropped = new Set<UnreadPart>();
  readonly added = new Map<ElementNode, Omit<UnreadPart, 'element'>>();
  #nodes: Map<Element, ElementNode> | undefined;

  constructor(tree: Tree) {
    this.tree = tree;
  }

  get isEmpty(): boolean {
    const { children, before, after, removed, attributes, dropped, added } = this;
    return [children, before, after, removed, attributes, dropped, added].every(({ size }) => size === 0);
  }

  nodeOf(element: Element | undefined): ElementNode | undefined {
    // A footnote's marker shares its parent's source, and the parent is meant.
    this.#nodes ??= new Map(this.tree.elements.toReversed().map((node) => [node.source, node]));
    return element && this.#nodes.get(element);
  }

  pieceOf<Node extends SnapshotNode>(node: Node): Piece<Node> {
    return { node, tree: this.tree };
  }

  /** Says what the list in `box` still lacks, in place of what the tree says. `lack` is undefined if it is whole. */
  setUnreadRows(box: ElementNode, holder: ElementNode, lack: Pick<UnreadPart, 'rows'> | undefined): void {
    const own = this.tree.unread.filter(({ element, reason }) => {
      return reason === 'rows' && element >= box.index && contains(this.tree.elements[element] as ElementNode, holder);
    });
    const [first] = own;
    if (lack && first && JSON.stringify(first.rows) === JSON.stringify(lack.rows)) return;
    for (const part of own) this.dropped.add(part);
    if (lack) this.added.set(box, { reason: 'rows', ...lack });
  }
}
