// These functions convert between ranges of a `PageText` and ranges of the DOM.
import { safeElement } from '../shared/dom-clobbering.ts';
import { isText } from '../snapshot/types.ts';
import { type Leaf, offsetsIn, type PageText, withoutWhitespace } from './page-text.ts';
import type { TextRange } from './types.ts';

/** The parts of text nodes that a text range covers, and the images and formulas in it. */
export interface Covered {
  texts: StaticRange[];
  objects: Element[];
}

export function coveredBy(text: PageText, textRange: TextRange): Covered {
  const covered: Covered = { texts: [], objects: [] };
  for (const leaf of text.leavesIn(textRange)) {
    const { node } = leaf;
    if (isText(node)) {
      const { source } = node;
      const { start, end } = offsetsIn(source.data, leaf, textRange);
      const startOffset = textRange.start < leaf.start ? 0 : start;
      const endOffset = textRange.end > leaf.end ? source.length : end;
      covered.texts.push(new StaticRange({ startContainer: source, startOffset, endContainer: source, endOffset }));
      covered.texts.push(...spaceAfter(leaf, textRange));
    } else covered.objects.push(node.source);
  }
  return covered;
}

/** The space between two links or emphases is a text node of its own, but not a leaf. */
function spaceAfter({ node, end }: Leaf, textRange: TextRange): StaticRange[] {
  let last: Node = node.source;
  while (!last.nextSibling && last.parentNode) last = last.parentNode;
  const space = last.nextSibling as Text | null;
  if (end >= textRange.end || space?.nodeName !== '#text' || space.data.trim()) return [];
  return [new StaticRange({ startContainer: space, startOffset: 0, endContainer: space, endOffset: space.length })];
}

/** A DOM range cannot leave its tree, so one that would do so takes in the whole shadow host or iframe. */
export function rangeOf(text: PageText, textRange: TextRange): Range {
  const leaves = text.leavesIn(textRange);
  const [first, last] = [leaves[0], leaves.at(-1)] as [Leaf, Leaf];
  const firstHosts = hostsOf(first.node.source);
  const lastHosts = hostsOf(last.node.source);
  const start = firstHosts.find((node) => lastHosts.some((other) => rootOf(other) === rootOf(node))) as Node;
  const end = lastHosts.find((node) => rootOf(node) === rootOf(start)) as Node;
  const range = (start.ownerDocument as Document).createRange();
  if (isText(first.node) && start === first.node.source)
    range.setStart(start, offsetsIn(first.node.source.data, first, textRange).start);
  else range.setStartBefore(start);
  if (isText(last.node) && end === last.node.source)
    range.setEnd(end, offsetsIn(last.node.source.data, last, textRange).end);
  else range.setEndAfter(end);
  return range;
}

/** The result is empty if the DOM range covers none of the page's text. */
export function textRangeOf(text: PageText, range: AbstractRange): TextRange {
  return {
    start: positionOf(text, range.startContainer, range.startOffset, 'start'),
    end: positionOf(text, range.endContainer, range.endOffset, 'end'),
  };
}

/** A point inside a formula moves to the formula's start or end, as `side` says. */
function positionOf({ leaves }: PageText, container: Node, offset: number, side: keyof TextRange): number {
  const own = leaves.find(({ node }) => node.source.contains(container));
  if (own)
    return isText(own.node) ? own.start + withoutWhitespace(own.node.source.data.slice(0, offset)).length : own[side];
  const point = (container.ownerDocument ?? (container as Document)).createRange();
  point.setStart(container, offset);
  const root = rootOf(container);
  let position = 0;
  for (const leaf of leaves) {
    const node = hostsOf(leaf.node.source).find((each) => rootOf(each) === root);
    if (node && point.comparePoint(node, 0) >= 0) return leaf.start;
    if (node) position = leaf.end;
  }
  return position;
}

/** Returns the node, followed by its shadow host or iframe in each tree further out. */
function hostsOf(node: Node): Node[] {
  const root = rootOf(node);
  const isDocument = root.nodeType === root.DOCUMENT_NODE;
  const host = isDocument ? (root as Document).defaultView?.frameElement : (root as ShadowRoot).host;
  return host ? [node, ...hostsOf(host)] : [node];
}

function rootOf(node: Node): Node {
  return safeElement(node as Element).getRootNode();
}
