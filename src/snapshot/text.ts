import { type ElementNode, isText, type SnapshotNode, type TextNode } from './types.ts';

export function textsOf(element: ElementNode, texts: TextNode[] = []): TextNode[] {
  for (const child of element.children) {
    if (isText(child)) texts.push(child);
    else textsOf(child, texts);
  }
  return texts;
}

/** The element's visible text on one line, with a space wherever a line ended. */
export function textOf(element: ElementNode): string {
  return joinText(element).replace(/\s+/g, ' ').trim();
}

function joinText(element: ElementNode): string {
  let text = '';
  for (const child of element.children) {
    if (isText(child)) text += child.text;
    else text += child.isBlock || child.tag === 'br' ? ` ${joinText(child)} ` : joinText(child);
  }
  return text;
}

const siblingIndexes = new WeakMap<SnapshotNode, number>();

/** Returns a node's index among its siblings. It is cached, since a search for each sibling would be quadratic. */
export function siblingIndexOf(node: SnapshotNode): number {
  if (!siblingIndexes.has(node))
    for (const [index, sibling] of node.parent?.children.entries() ?? []) siblingIndexes.set(sibling, index);
  return siblingIndexes.get(node) ?? 0;
}
