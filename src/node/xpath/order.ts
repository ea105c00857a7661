import { bisect } from '../../shared/bisect.ts';
import { cached } from '../cached.ts';
import {
  ATTRIBUTE_NODE,
  DOCUMENT_NODE,
  type LightAttribute,
  type LightChild,
  type LightElement,
  type LightRoot,
  nextAfter,
  nextUnder,
} from '../dom.ts';
import type { XPathNode } from './library.ts';

/** Numbers a document's nodes, so that comparing two takes constant time. */
export class DocumentOrder {
  readonly root: LightRoot;
  /** All nodes but the root and the attributes. */
  readonly nodes: LightChild[] = [];
  readonly #places = new Map<XPathNode, number>();
  readonly #attributes = new Map<LightElement, LightAttribute[]>();

  constructor(root: LightRoot) {
    this.root = root;
    this.#places.set(root, 0);
    for (let node = root.firstChild; node; node = nextUnder(root, node)) this.#places.set(node, this.nodes.push(node));
  }

  placeOf(node: XPathNode): number {
    return this.#places.get(node) as number;
  }

  /** Returns the place of the first node that comes after this one and is not inside it. */
  placeAfter(node: XPathNode): number {
    if (node.nodeType === ATTRIBUTE_NODE) return this.placeOf(node.ownerElement) + 1;
    const next = node.nodeType === DOCUMENT_NODE ? null : nextAfter(this.root, node);
    return next ? this.placeOf(next) : Number.POSITIVE_INFINITY;
  }

  /** Returns the same nodes each time. Their places lie between the element's and the next node's. */
  attributesOf(element: LightElement): LightAttribute[] {
    return cached(this.#attributes, element, ({ attributes }) => {
      for (const [index, attribute] of attributes.entries())
        this.#places.set(attribute, this.placeOf(element) + (index + 1) / (attributes.length + 1));
      return attributes;
    });
  }

  /** Counts the nodes of a sorted list that come before a place. */
  countBefore(nodes: readonly XPathNode[], place: number): number {
    return bisect(0, nodes.length, (index) => this.placeOf(nodes[index] as XPathNode) < place);
  }
}
