import { withoutControls } from '../shared/control-characters.ts';
import { safeElement } from '../shared/dom-clobbering.ts';

/** A node in the shape that the `html_to_json` filter of Obsidian Web Clipper gives. */
type TreeNode =
  | { type: 'text'; content: string }
  | { type: 'element'; tag: string; attributes?: Record<string, string>; children?: TreeNode[] };

const ELEMENT_NODE = 1;
const TEXT_NODE = 3;
/** An element this deep counts as its text, because knap refuses a value that nests much deeper. */
const MAX_DEPTH = 40;

/** The children of an element as plain data, without comments and without the white space around texts. */
export function childTrees(parent: Element, depth = 0): TreeNode[] {
  return Array.from(parent.childNodes).flatMap((child): TreeNode[] => {
    if (child.nodeType === TEXT_NODE) return textTree(child.nodeValue);
    const element = safeElement(child as Element);
    if (element.nodeType !== ELEMENT_NODE) return [];
    return depth < MAX_DEPTH ? [elementTree(element, depth)] : textTree(element.textContent);
  });
}

function textTree(text: string | null): TreeNode[] {
  const content = withoutControls(text ?? '').trim();
  return content ? [{ type: 'text', content }] : [];
}

function elementTree(element: Element, depth: number): TreeNode {
  const attributes = Array.from(element.attributes, ({ name, value }) => [name, withoutControls(value)]);
  const children = childTrees(element, depth + 1);
  return {
    type: 'element',
    tag: element.localName.toLowerCase(),
    ...(attributes.length > 0 && { attributes: Object.fromEntries(attributes) }),
    ...(children.length > 0 && { children }),
  };
}
