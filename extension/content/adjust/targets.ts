import type { Span } from '../../../src/snapshot/spans.ts';
import type { Block, ElementNode, Snapshot } from '../../../src/snapshot/types.ts';

/** What a click would keep or drop: an element, or one stretch of the text that stands loose in it. */
export interface Target extends Span {
  element: ElementNode;
}

/** Finds targets in a snapshot, by pointer and by key. */
export class Targets {
  readonly #snapshot: Snapshot;
  readonly #nodes: Map<EventTarget, ElementNode>;

  constructor(snapshot: Snapshot) {
    this.#snapshot = snapshot;
    this.#nodes = new Map(snapshot.elements.map((node) => [node.source, node]));
  }

  under(event: MouseEvent): Target | undefined {
    let node = event
      .composedPath()
      .map((source) => this.#nodes.get(source))
      .find(Boolean);
    while (node && node.firstBlock >= node.endBlock) node = node.parent;
    if (!node) return undefined;
    const blocks = this.#snapshot.blocks.slice(node.firstBlock, node.endBlock);
    const { source } = node;
    const block =
      blocks.length === 1
        ? blocks[0]
        : blocks.find((inner) => inner.element.source === source && spans(contentBox(inner), event.clientY));
    if (block) return this.ofBlock(block.index);
    // The gap between two paragraphs is no handle on the whole article. The keys reach that.
    const isBox = blocks.length < this.#snapshot.blocks.length && elementBox(source).height < innerHeight / 2;
    return isBox ? ofElement(node) : undefined;
  }

  ofBlock(index: number): Target | undefined {
    const block = this.#snapshot.blocks[index];
    return block && { element: block.element, firstBlock: index, endBlock: index + 1 };
  }

  /** The nearest ancestor that holds more. */
  wider({ element, firstBlock, endBlock }: Target): Target | undefined {
    let node: ElementNode | undefined = element;
    while (node && node.endBlock - node.firstBlock <= endBlock - firstBlock) node = node.parent;
    return node && ofElement(node);
  }

  /** Where it is in the top window. */
  box({ element, firstBlock, endBlock }: Target): DOMRect {
    const isWhole = element.firstBlock === firstBlock && element.endBlock === endBlock;
    const box = isWhole ? elementBox(element.source) : contentBox(this.#snapshot.blocks[firstBlock] as Block);
    let frame = element.source.ownerDocument.defaultView?.frameElement;
    for (; frame; frame = frame.ownerDocument.defaultView?.frameElement) {
      const { x, y } = frame.getBoundingClientRect();
      box.x += x + frame.clientLeft;
      box.y += y + frame.clientTop;
    }
    return box;
  }
}

function ofElement(element: ElementNode): Target {
  return { element, firstBlock: element.firstBlock, endBlock: element.endBlock };
}

function spans(box: DOMRect, y: number): boolean {
  return box.top <= y && y <= box.bottom;
}

function elementBox(element: Element): DOMRect {
  const box = Element.prototype.getBoundingClientRect.call(element);
  // An element with `display: contents`, or with floats alone, has no box of its own.
  return box.height > 0 ? box : rangeBox(element);
}

function contentBox({ texts, media }: Block): DOMRect {
  const boxes = [texts[0], texts.at(-1), media[0], media.at(-1)].flatMap((node) => (node ? rangeBox(node.source) : []));
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const right = Math.max(...boxes.map((box) => box.right));
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  return new DOMRect(left, top, right - left, bottom - top);
}

function rangeBox(node: Node): DOMRect {
  const range = new Range();
  if (node.parentNode) range.selectNode(node);
  return range.getBoundingClientRect();
}
