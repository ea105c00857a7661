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

const places = new WeakMap<SnapshotNode, number>();

/** A node's place among its siblings. Searching for each of a thousand siblings would be quadratic. */
export function placeOf(node: SnapshotNode): number {
  if (!places.has(node))
    for (const [place, sibling] of node.parent?.children.entries() ?? []) places.set(sibling, place);
  return places.get(node) ?? 0;
}
