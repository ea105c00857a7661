import { library, type XPathNode } from './library.ts';
import type { DocumentOrder } from './order.ts';

/** A part of a list that is in document order. It ends before `to`. */
export interface Slice {
  nodes: readonly XPathNode[];
  from: number;
  to: number;
}

/**
 * Nodes in document order, which the library's operators and functions accept. They are held as slices of shared lists,
 * so counting them or picking one copies nothing.
 */
export class NodeSet extends library.XNodeSet {
  /** The library follows this field in place of the prototype chain. */
  static readonly superclass = library.XNodeSet.prototype;
  readonly slices: Slice[];

  /** The slices must be in order, and must not overlap. */
  constructor(slices: Slice[]) {
    super();
    this.slices = slices.filter(({ from, to }) => from < to);
    this.size = this.slices.reduce((sum, { from, to }) => sum + to - from, 0);
  }

  static of(nodes: readonly XPathNode[]): NodeSet {
    return new NodeSet([{ nodes, from: 0, to: nodes.length }]);
  }

  /** Reads each place of each list once, however many of the slices cover it. */
  static union(slices: Slice[], order: DocumentOrder): NodeSet {
    const found = new Set<XPathNode>();
    const ends = new Map<Slice['nodes'], number>();
    for (const { nodes, from, to } of slices.toSorted((a, b) => a.from - b.from)) {
      const end = ends.get(nodes) ?? 0;
      for (let at = Math.max(from, end); at < to; at++) found.add(nodes[at] as XPathNode);
      ends.set(nodes, Math.max(to, end));
    }
    return NodeSet.of([...found].sort((a, b) => order.placeOf(a) - order.placeOf(b)));
  }

  /** Returns the nodes from index `start` up to, but not including, `end`. Either may be out of range. */
  between(start: number, end: number): NodeSet {
    let passed = 0;
    return new NodeSet(
      this.slices.map(({ nodes, from, to }) => {
        const offset = from - passed;
        passed += to - from;
        return { nodes, from: Math.max(from, offset + start), to: Math.min(to, offset + end) };
      }),
    );
  }

  first(): XPathNode | null {
    const [slice] = this.slices;
    return slice?.nodes[slice.from] ?? null;
  }

  toArray(): XPathNode[] {
    return this.slices.flatMap(({ nodes, from, to }) => nodes.slice(from, to));
  }

  override toUnsortedArray(): XPathNode[] {
    return this.toArray();
  }
}
