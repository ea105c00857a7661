import { HEADING_TAGS } from './tags.ts';
import { isText, type MutableAttributes, type MutableElement, type SnapshotNode } from './types.ts';

const MAX_LABEL_LENGTH = 60;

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
export function tagLength(tag: string, attributes: MutableAttributes): number {
  const hasEndTag = tag !== 'br' && tag !== 'img' && tag !== 'hr' && tag !== 'input';
  let length = hasEndTag ? 2 * tag.length + 5 : tag.length + 2;
  for (const name in attributes) length += name.length + (attributes[name]?.length ?? 0) + 4;
  return length;
}

/** Records a `meta` or `link` element's property on its parent. It is not page text, but may name an author. */
export function recordMicrodata(element: Element, parent: MutableElement): void {
  const name = element.getAttribute('itemprop');
  const value = element.getAttribute('content') ?? element.getAttribute('href');
  if (!name || !value) return;
  parent.microdata ??= [];
  parent.microdata.push({ name, value });
}

/** A visually hidden heading at the start of its parent labels the parent, for example with who is speaking. */
export function recordScreenReaderLabel(element: Element, tag: string, parent: MutableElement): void {
  if (!HEADING_TAGS.has(tag) || parent.children.length > 0) return;
  const label = element.textContent?.trim() ?? '';
  if (label.length <= MAX_LABEL_LENGTH) parent.spokenLabel = label;
}
