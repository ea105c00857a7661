import { safeElement } from '../shared/dom-clobbering.ts';
import type { OpenElement } from './open-element.ts';
import { type StyleReader, whiteSpaceOf } from './style.ts';
import type { MutableElement } from './types.ts';

const GRID_TAGS = /^(?:thead|tbody|tfoot|tr|td|th)$/;
const GRID_ROLES = /^(?:rowgroup|row|cell|gridcell|columnheader|rowheader)$/;
/** The search for the start of a line gives up after this many nodes. */
const MAX_NODES = 500;

/** Returns the offsets of the parts of a text node that lie in the ranges. */
export function selectedSpans(node: Text, ranges: readonly Range[]): [start: number, end: number][] {
  return ranges
    .filter((range) => range.intersectsNode(node))
    .map(({ startContainer, startOffset, endContainer, endOffset }): [number, number] => [
      node === startContainer ? startOffset : 0,
      node === endContainer ? endOffset : node.length,
    ]);
}

/** Tells which nodes the user's text selection covers. In Firefox it can have several ranges. */
export class RangeFilter {
  readonly readsClosed: boolean;
  readonly #ranges: readonly Range[];
  /** One range from the start of the first range to the end of the last. */
  readonly #whole: Range;
  readonly #root: Node;

  constructor(ranges: readonly Range[], readsClosed: boolean) {
    this.readsClosed = readsClosed;
    const { endContainer, endOffset } = ranges.at(-1) as Range;
    this.#ranges = ranges;
    this.#whole = (ranges[0] as Range).cloneRange();
    this.#whole.setEnd(endContainer, endOffset);
    this.#root = rootOf(this.#whole.commonAncestorContainer);
  }

  /** Returns undefined for a node in a shadow root or an iframe, which is covered if its host is. */
  covers(node: Node): boolean | undefined {
    return rootOf(node) === this.#root ? this.#ranges.some((range) => range.intersectsNode(node)) : undefined;
  }

  isInClosedDetails(node: Node, { node: parent }: OpenElement): boolean {
    return (
      !this.readsClosed &&
      parent.tag === 'details' &&
      parent.attributes.open === undefined &&
      node.nodeName.toLowerCase() !== 'summary'
    );
  }

  /** Whether an unselected element must stay as an empty node, to separate words or to fill a table's column. */
  needsPlaceholder(element: Element, tag: string): boolean {
    const isInGrid = GRID_TAGS.test(tag) || GRID_ROLES.test(safeElement(element).getAttribute('role') ?? '');
    return isInGrid || (tag !== 'li' && this.#whole.intersectsNode(element));
  }

  /** A numbered list keeps its numbers when the selection starts further down. */
  countSkippedItem(tag: string, parent: MutableElement): void {
    if (tag !== 'li' || parent.tag !== 'ol' || parent.children.some((child) => child.tag === 'li')) return;
    const step = parent.attributes.reversed === undefined ? 1 : -1;
    parent.attributes.start = String(Number(parent.attributes.start ?? 1) + step);
  }

  /** Returns the selected part of the node's text, with white space in place of the text between two ranges. */
  textOf(node: Text, current: OpenElement): string {
    if (!isSelectable(current)) return '';
    if (rootOf(node) !== this.#root) return current.selected ? node.data : '';
    const [outer] = selectedSpans(node, [this.#whole]);
    if (!outer) return '';
    const gap = (start: number, end: number): string =>
      start >= end ? '' : current.inPre && node.data.slice(start, end).includes('\n') ? '\n' : ' ';
    let [position] = outer;
    let text = '';
    for (const [start, end] of selectedSpans(node, this.#ranges)) {
      text += gap(position, start) + node.data.slice(start, end);
      position = end;
    }
    return text + gap(position, outer[1]);
  }
}

/** `user-select` is not inherited, but `auto` follows the parent. */
function isSelectable(current: OpenElement): boolean {
  let at: OpenElement | undefined = current;
  while (at && (at.style.userSelect || 'auto') === 'auto') at = at.parent;
  return at?.style.userSelect !== 'none';
}

function rootOf(node: Node): Node {
  return safeElement(node as Element).getRootNode();
}

/** Returns the part of a line's indent that lies before a range which starts in that line. */
export function indentBefore({ startContainer, startOffset }: Range, styleOf: StyleReader): string {
  const isText = startContainer.nodeType === startContainer.TEXT_NODE;
  const parent = isText ? startContainer.parentElement : (startContainer as Element);
  if (parent?.nodeType !== startContainer.ELEMENT_NODE) return '';
  const pieces = isText ? [(startContainer as Text).data.slice(0, startOffset)] : [];
  const startsLine = (node: Node): boolean =>
    node.nodeName === 'BR' ||
    (node.nodeType === node.ELEMENT_NODE && !/^(?:inline|contents)/.test(styleOf(node as Element).display || 'inline'));
  let node: Node | null = isText ? startContainer : (startContainer.childNodes[startOffset] ?? null);
  for (let steps = 0; node && steps < MAX_NODES && !pieces[0]?.includes('\n'); steps++) {
    const before: Node | null = node.previousSibling;
    node = before ?? node.parentNode;
    if (!node || startsLine(node)) break;
    if (before && before.nodeType !== before.COMMENT_NODE) pieces.unshift(before.textContent ?? '');
  }
  // A node that holds only digits is a line number.
  const line = pieces.map((piece, index) => (index < pieces.length - 1 && /^\d+$/.test(piece) ? '' : piece)).join('');
  const [indent = ''] = /^[ \t\xa0]*/.exec(line.slice(line.lastIndexOf('\n') + 1)) ?? [];
  return whiteSpaceOf(styleOf(parent)) === 'keep' ? indent : indent.replace(/[ \t]/g, '');
}
