import { checkElementCount } from '../shared/error.ts';
import { BlockList } from './blocks.ts';
import { closeNode, tagLength } from './nodes.ts';
import type { Edge } from './open-element.ts';
import { WRAPPER_TAGS } from './tags.ts';
import type { MutableAttributes, MutableElement } from './types.ts';

// Deeper elements are merged into an ancestor, so later stages may recurse. Wrappers are merged sooner.
const MAX_DEPTH = 400;
const MAX_WRAPPER_DEPTH = 350;

/** Holds the elements and blocks of a snapshot while the walk adds to them. */
export class TreeBuilder {
  readonly elements: MutableElement[] = [];
  readonly list = new BlockList();

  /** Whether an element with this tag is shallow enough under `parent` to get a node of its own. */
  fits(tag: string, parent: MutableElement): boolean {
    return parent.depth < (WRAPPER_TAGS.has(tag) ? MAX_WRAPPER_DEPTH : MAX_DEPTH - 1);
  }

  /** Makes the node for an element whose children are yet to be read, and adds it to its parent. */
  addNode(
    source: Element,
    tag: string,
    attributes: MutableAttributes,
    isBlock: boolean,
    parent: MutableElement | undefined,
  ): MutableElement {
    checkElementCount(this.elements.length);
    const node: MutableElement = {
      tag,
      attributes,
      parent,
      children: [],
      index: this.elements.length,
      end: 0,
      depth: parent ? parent.depth + 1 : 0,
      isBlock,
      block: -1,
      firstBlock: this.list.nextIndex,
      endBlock: 0,
      textLength: 0,
      totalLength: tagLength(tag, attributes),
      baseUrl: parent ? parent.baseUrl : '',
      formula: undefined,
      bullet: undefined,
      opener: -1,
      layer: undefined,
      microdata: undefined,
      spokenLabel: undefined,
      source,
    };
    parent?.children.push(node);
    this.elements.push(node);
    return node;
  }

  close(node: MutableElement): void {
    closeNode(node, this.elements.length);
  }

  addEdge(edge: Edge): void {
    if (edge === 'gap') this.list.addGap();
    else if (edge === 'break') this.list.close();
  }

  /** Gives a marker an element of its own, where it is bare text in the element that also holds its footnote. */
  wrapMarker(parent: MutableElement): MutableElement {
    if (parent.index < this.elements.length - 1 || parent.depth >= MAX_DEPTH - 1) return parent;
    const texts = parent.children.splice(0);
    const marker = this.addNode(parent.source, 'span', {}, false, parent);
    for (const text of texts) marker.children.push(Object.assign(text, { parent: marker }));
    this.close(marker);
    return marker;
  }
}
