import type { MutableAttributes, MutableElement } from './types.ts';
import { isText, type SnapshotNode } from './types.ts';

/** Makes the node for an element whose children are yet to be read, and adds it to its parent. */
export function openNode(
  source: Element,
  tag: string,
  attributes: MutableAttributes,
  isBlock: boolean,
  parent: MutableElement | undefined,
  index: number,
  firstBlock: number,
): MutableElement {
  const node: MutableElement = {
    tag,
    attributes,
    parent,
    children: [],
    index,
    end: 0,
    depth: parent ? parent.depth + 1 : 0,
    isBlock,
    block: -1,
    firstBlock,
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
  return node;
}

/** Sums the node's lengths and blocks from its children's, so that text density takes one linear pass. */
export function closeNode(node: MutableElement, end: number): void {
  let first = node.block;
  let last = node.block;
  for (let at = 0; at < node.children.length; at++) {
    const child = node.children[at] as SnapshotNode;
    const leaf = isText(child);
    node.textLength += leaf ? child.text.length : child.textLength;
    node.totalLength += leaf ? child.text.length : child.totalLength;
    if (leaf ? child.block < 0 : child.firstBlock === child.endBlock) continue;
    if (first < 0) first = leaf ? child.block : child.firstBlock;
    last = leaf ? child.block : child.endBlock - 1;
  }
  node.end = end;
  if (first >= 0) node.firstBlock = first;
  node.endBlock = first >= 0 ? last + 1 : node.firstBlock;
}

/** The length of `<tag name="value"></tag>`. */
function tagLength(tag: string, attributes: MutableAttributes): number {
  const hasEndTag = tag !== 'br' && tag !== 'img' && tag !== 'hr' && tag !== 'input';
  let length = hasEndTag ? 2 * tag.length + 5 : tag.length + 2;
  for (const name in attributes) length += name.length + (attributes[name]?.length ?? 0) + 4;
  return length;
}
