import { type Layout, type Style, whiteSpaceOf } from './style.ts';
import { BLOCK_TAGS } from './tags.ts';
import type { Font, WhiteSpace } from './types.ts';
import type { UnfinishedElement } from './unfinished.ts';

/** What stands between an element and its neighbours: nothing, a gap between words, or the end of a block. */
export type Edge = 'none' | 'gap' | 'break';

/** An element whose children are being read. */
export interface Level {
  parent: Level | undefined;
  /** Where children go. For an element nested too deep, this is its ancestor's node. */
  node: UnfinishedElement;
  container: UnfinishedElement;
  edge: Edge;
  layout: Layout;
  /** The next child: by sibling links, or from a slot's list. */
  next: Node | null;
  assigned: Iterator<Node> | undefined;
  style: Style;
  whiteSpace: WhiteSpace | undefined;
  font: Font | undefined;
  invisible: boolean;
  /** Inside a hidden box that is read as if it were shown, where `visibility` says nothing. */
  isOpened: boolean;
  inPre: boolean;
  inHeading: boolean;
  selected: boolean;
}

/** The edge of an element that its tag or style calls a block. Code, headings and lines of small boxes stay whole. */
export function edgeOf(element: Element, tag: string, parent: Level): Edge {
  if (parent.inPre || (parent.inHeading && tag !== 'p')) return 'gap';
  if (parent.layout === 'flow' || BLOCK_TAGS.has(tag)) return 'break';
  return parent.layout === 'row' || element.previousElementSibling?.textContent ? 'gap' : 'none';
}

export function whiteSpaceAt(level: Level): WhiteSpace {
  // Without computed styles nothing is inherited, so look upward.
  for (let at: Level | undefined = level; at && !level.whiteSpace; at = at.parent) {
    level.whiteSpace = at.whiteSpace ?? whiteSpaceOf(at.style);
  }
  level.whiteSpace ??= 'collapse';
  return level.whiteSpace;
}
