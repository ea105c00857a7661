import { cached } from '../cached.ts';
import { ATTRIBUTE_NODE, ELEMENT_NODE, type LightParent } from '../dom.ts';
import type { XPathNode } from './library.ts';
import { NodeSet, type Slice } from './node-set.ts';
import type { DocumentOrder } from './order.ts';

/**
 * Finds the nodes on an axis that pass one test. The long axes overlap from one starting node to the next, so the
 * document, or a parent's children, are tested once and then sliced.
 */
export class Axes {
  readonly #order: DocumentOrder;
  readonly #test: (node: XPathNode) => boolean;
  readonly #children = new Map<LightParent, XPathNode[]>();
  #all: XPathNode[] | undefined;

  constructor(order: DocumentOrder, test: (node: XPathNode) => boolean) {
    this.#order = order;
    this.#test = test;
  }

  along(axis: string | undefined, node: XPathNode): NodeSet {
    const place = this.#order.placeOf(node);
    switch (axis) {
      case 'self':
        return this.#among([node]);
      case 'parent':
        return this.#among(ancestorsOf(node, 1));
      case 'ancestor':
        return this.#among(ancestorsOf(node));
      case 'ancestor-or-self':
        return this.#among([...ancestorsOf(node), node]);
      case 'child':
        return this.#among('childNodes' in node ? node.childNodes : []);
      case 'attribute':
        return this.#among(node.nodeType === ELEMENT_NODE ? this.#order.attributesOf(node) : []);
      case 'namespace':
        return this.#among([]);
      case 'descendant':
        return new NodeSet([this.#slice(this.#inDocument, place + 1, this.#order.placeAfter(node))]);
      case 'descendant-or-self':
        return new NodeSet([...this.along('self', node).slices, ...this.along('descendant', node).slices]);
      case 'following-sibling':
        return new NodeSet([this.#slice(this.#siblingsOf(node), place + 1)]);
      case 'preceding-sibling':
        return new NodeSet([this.#slice(this.#siblingsOf(node), 0, place)]);
      case 'following':
        return new NodeSet([this.#slice(this.#inDocument, this.#order.placeAfter(node))]);
      case 'preceding': {
        // The ancestors come before the node too, but are not on this axis.
        const places = ancestorsOf(node).map((ancestor) => this.#order.placeOf(ancestor));
        return new NodeSet(
          places.map((start, at) => this.#slice(this.#inDocument, start + 1, places[at + 1] ?? place)),
        );
      }
      default:
        throw new SyntaxError('The axis is unknown.');
    }
  }

  get #inDocument(): XPathNode[] {
    this.#all ??= this.#order.nodes.filter(this.#test);
    return this.#all;
  }

  #siblingsOf(node: XPathNode): XPathNode[] {
    if (node.nodeType === ATTRIBUTE_NODE || !node.parentNode) return [];
    return cached(this.#children, node.parentNode, ({ childNodes }) => childNodes.filter(this.#test));
  }

  #among(nodes: XPathNode[]): NodeSet {
    return NodeSet.of(nodes.filter(this.#test));
  }

  #slice(nodes: XPathNode[], start: number, end = Number.POSITIVE_INFINITY): Slice {
    return { nodes, from: this.#order.countBefore(nodes, start), to: this.#order.countBefore(nodes, end) };
  }
}

/** Lists the nearest `limit` ancestors, the outermost first. */
function ancestorsOf(node: XPathNode, limit = Number.POSITIVE_INFINITY): LightParent[] {
  const ancestors: LightParent[] = [];
  let at = node.nodeType === ATTRIBUTE_NODE ? node.ownerElement : node.parentNode;
  for (; at && ancestors.length < limit; at = at.parentNode) ancestors.push(at);
  return ancestors.reverse();
}
