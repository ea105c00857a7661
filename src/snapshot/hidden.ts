import type { Style } from './style.ts';
import { type Attributes, type ElementNode, isText } from './types.ts';

export interface HiddenElement {
  element: Element;
  tag: string;
  attributes: Attributes;
  style: Style;
  /** The parent's node, which holds only the children that have been read so far. */
  parent: ElementNode;
}

export function classOf({ attributes }: { attributes: Attributes }): string {
  return attributes.class ?? '';
}

/** Returns the last child, unless text follows the last element. */
export function lastElementOf({ children }: ElementNode): ElementNode | undefined {
  const last = children.at(-1);
  const node = last && isText(last) && !last.text.trim() ? children.at(-2) : last;
  return node && !isText(node) ? node : undefined;
}
