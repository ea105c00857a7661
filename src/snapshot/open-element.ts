import { MERMAID_CLASS } from '../lexicon/code.ts';
import { type Layout, layoutOf, type Style, whiteSpaceOf } from './style.ts';
import { BLOCK_TAGS, HEADING_TAGS, PREFORMATTED_TAGS } from './tags.ts';
import type { Font, MutableElement, WhiteSpace } from './types.ts';

/** The separation between an element and its neighbours: nothing, a gap between words, or the end of a block. */
export type Edge = 'none' | 'gap' | 'break';

/** The walk's state for an element whose children are being read. The `parent` links form the walk's stack. */
export interface OpenElement {
  parent: OpenElement | undefined;
  /** The node that receives the children. For an element nested too deep, this is an ancestor's node. */
  node: MutableElement;
  /** The nearest element that starts a block. */
  container: MutableElement;
  edge: Edge;
  layout: Layout;
  /** The next child to read. A filled slot takes its children from `assigned` instead. */
  next: Node | null;
  assigned: Iterator<Node> | undefined;
  style: Style;
  whiteSpace: WhiteSpace | undefined;
  font: Font | undefined;
  invisible: boolean;
  /** Whether the element is in a hidden box that is read as if shown, so that `visibility` is ignored. */
  isRevealed: boolean;
  inPre: boolean;
  inHeading: boolean;
  selected: boolean;
}

export function descend(
  parent: OpenElement | undefined,
  node: MutableElement,
  content: Element | ShadowRoot,
  tag: string,
  style: Style,
  edge: Edge,
  selected: boolean,
  display: string,
  invisible: boolean,
): OpenElement {
  const assigned = tag === 'slot' ? (content as HTMLSlotElement).assignedNodes?.() : undefined;
  return {
    parent,
    node,
    container: parent && edge !== 'break' ? parent.container : node,
    edge,
    layout: layoutOf(style, display),
    next: content.firstChild,
    assigned: assigned?.length ? assigned.values() : undefined,
    style,
    whiteSpace: undefined,
    font: undefined,
    invisible,
    isRevealed: Boolean(parent?.isRevealed),
    inPre: PREFORMATTED_TAGS.has(tag) || node.attributes.class === MERMAID_CLASS || Boolean(parent?.inPre),
    inHeading: HEADING_TAGS.has(tag) || Boolean(parent?.inHeading && edge !== 'break'),
    selected,
  };
}

/** Returns the edge of a block-level element. Code, headings and rows of small boxes each stay one block. */
export function edgeOf(element: Element, tag: string, parent: OpenElement): Edge {
  // A theme makes an empty anchor a box only to move it clear of a fixed header.
  if (tag === 'a' && !element.firstChild && element.getAttribute('href') === null) return 'none';
  if (parent.inPre || (parent.inHeading && tag !== 'p')) return 'gap';
  if (parent.layout === 'flow' || BLOCK_TAGS.has(tag)) return 'break';
  return parent.layout === 'row' || element.previousElementSibling?.textContent ? 'gap' : 'none';
}

export function whiteSpaceAt(current: OpenElement): WhiteSpace {
  // Without computed styles nothing is inherited, so look upward.
  for (let at: OpenElement | undefined = current; at && !current.whiteSpace; at = at.parent) {
    current.whiteSpace = at.whiteSpace ?? whiteSpaceOf(at.style);
  }
  current.whiteSpace ??= 'collapse';
  return current.whiteSpace;
}

export function isInvisible({ visibility }: Style, parent: OpenElement | undefined): boolean {
  if (parent?.isRevealed) return false;
  return visibility ? visibility === 'hidden' || visibility === 'collapse' : Boolean(parent?.invisible);
}

export function reveal(current: OpenElement): void {
  current.invisible = false;
  current.isRevealed = true;
}
