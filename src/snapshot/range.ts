import { safeElement } from '../shared/dom-clobbering.ts';
import type { Level } from './level.ts';
import type { UnfinishedElement } from './unfinished.ts';

const GRID_TAGS = /^(?:thead|tbody|tfoot|tr|td|th)$/;
const GRID_ROLES = /^(?:rowgroup|row|cell|gridcell|columnheader|rowheader)$/;

/** The text ranges of a text node that lie in the ranges, as offsets. */
export function selectedSpans(node: Text, ranges: readonly Range[]): [start: number, end: number][] {
  return ranges
    .filter((range) => range.intersectsNode(node))
    .map(({ startContainer, startOffset, endContainer, endOffset }): [number, number] => [
      node === startContainer ? startOffset : 0,
      node === endContainer ? endOffset : node.length,
    ]);
}

/** Tells which nodes a selection covers. In Firefox one selection can have several ranges. */
export class RangeFilter {
  readonly readsClosed: boolean;
  readonly #ranges: readonly Range[];
  /** From the start of the first range to the end of the last. */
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

  /** Undefined for a node of another tree (a shadow root, a frame), which goes the way of its host. */
  covers(node: Node): boolean | undefined {
    return rootOf(node) === this.#root ? this.#ranges.some((range) => range.intersectsNode(node)) : undefined;
  }

  /** Whether the node is left out as the content of a closed `details`. */
  isFoldedAway(node: Node, { node: parent }: Level): boolean {
    return (
      !this.readsClosed &&
      parent.tag === 'details' &&
      parent.attributes.open === undefined &&
      node.nodeName.toLowerCase() !== 'summary'
    );
  }

  /** Whether an element that is not covered is read all the same, with nothing in it: it parts words, or holds a column. */
  needsPlaceOf(element: Element, tag: string): boolean {
    const isInGrid = GRID_TAGS.test(tag) || GRID_ROLES.test(safeElement(element).getAttribute('role') ?? '');
    return isInGrid || (tag !== 'li' && this.#whole.intersectsNode(element));
  }

  /** A numbered list keeps its numbers when the selection starts further down. */
  skipped(tag: string, parent: UnfinishedElement): void {
    if (tag !== 'li' || parent.tag !== 'ol' || parent.children.some((child) => child.tag === 'li')) return;
    const step = parent.attributes.reversed === undefined ? 1 : -1;
    parent.attributes.start = String(Number(parent.attributes.start ?? 1) + step);
  }

  /** What is selected of the node. White space stands for what lies between two ranges. */
  textOf(node: Text, level: Level): string {
    if (!isSelectable(level)) return '';
    if (rootOf(node) !== this.#root) return level.selected ? node.data : '';
    const [outer] = selectedSpans(node, [this.#whole]);
    if (!outer) return '';
    const gap = (start: number, end: number): string =>
      start >= end ? '' : level.inPre && node.data.slice(start, end).includes('\n') ? '\n' : ' ';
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
function isSelectable(level: Level): boolean {
  let at: Level | undefined = level;
  while (at && (at.style.userSelect || 'auto') === 'auto') at = at.parent;
  return at?.style.userSelect !== 'none';
}

function rootOf(node: Node): Node {
  return safeElement(node as Element).getRootNode();
}
