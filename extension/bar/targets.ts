import { blocksOfPost, type Discussion, type Post } from '../../src/recognize/thread/types.ts';
import { blocksInSpan, holds, type Span } from '../../src/snapshot/spans.ts';
import type { Block, ElementNode, Snapshot } from '../../src/snapshot/types.ts';

/** The blocks that one click keeps or drops: a post, an element, or a block of loose text in an element. */
export interface Target extends Span {
  element: ElementNode;
  post?: Post;
}

/** For a post, this leaves out its boilerplate and its replies. */
export function blocksOfTarget(target: Target): number[] {
  return target.post ? blocksOfPost(target.post) : blocksInSpan(target);
}

/** Finds targets in a snapshot, by pointer and by key. */
export class Targets {
  readonly #snapshot: Snapshot;
  readonly #nodes: Map<EventTarget, ElementNode>;
  readonly #discussion: Discussion | undefined;

  constructor(snapshot: Snapshot, discussion: Discussion | undefined) {
    this.#discussion = discussion;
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
    const post = this.#discussion?.postAt(node.firstBlock);
    if (post && node.index >= post.container.element.index) return ofPost(post);
    const blocks = this.#snapshot.blocks.slice(node.firstBlock, node.endBlock);
    const { source } = node;
    const block =
      blocks.length === 1
        ? blocks[0]
        : blocks.find((inner) => inner.element.source === source && spans(contentBox([inner]), event.clientY));
    if (block) return this.ofBlock(block.index);
    // A pointer between two paragraphs must not pick the whole article. The arrow keys can still reach it.
    const isBox = blocks.length < this.#snapshot.blocks.length && elementBox(source).height < innerHeight / 2;
    return isBox ? ofElement(node) : undefined;
  }

  /** Returns the target at the block that the arrow keys reached. A post is one target unless `from` is inside it. */
  after(from: Target | undefined, index: number): Target | undefined {
    const post = this.#discussion?.postAt(index);
    const target = post && ofPost(post);
    const isNew = target && (!from || target.endBlock <= from.firstBlock || target.firstBlock >= from.endBlock);
    return isNew && holds(target, this.#snapshot.blocks[index]) ? target : this.ofBlock(index);
  }

  /** Finds a target of an earlier snapshot in this one, if its element remains and has as many blocks. */
  relocate({ element, firstBlock, endBlock, post }: Target): Target | undefined {
    const node = this.#nodes.get(element.source);
    if (!node || post || node.endBlock - node.firstBlock !== element.endBlock - element.firstBlock) return undefined;
    const shift = node.firstBlock - element.firstBlock;
    return { element: node, firstBlock: firstBlock + shift, endBlock: endBlock + shift };
  }

  ofBlock(index: number): Target | undefined {
    const block = this.#snapshot.blocks[index];
    return block && { element: block.element, firstBlock: index, endBlock: index + 1 };
  }

  /** Returns the nearest ancestor that holds more blocks. */
  wider({ element, firstBlock, endBlock }: Target): Target | undefined {
    let node: ElementNode | undefined = element;
    while (node && node.endBlock - node.firstBlock <= endBlock - firstBlock) node = node.parent;
    return node && ofElement(node);
  }

  /** Returns the target's box in the coordinates of the top window. */
  box({ element, firstBlock, endBlock, post }: Target): DOMRect {
    const isWhole = element.firstBlock === firstBlock && element.endBlock === endBlock;
    const blocks = post ? blocksOfPost(post) : [firstBlock];
    const box = isWhole
      ? elementBox(element.source)
      : contentBox(blocks.map((index) => this.#snapshot.blocks[index] as Block));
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

function ofPost(post: Post): Target {
  const own = [...blocksOfPost(post), ...post.boilerplate].sort((one, other) => one - other);
  // The span ends at the first gap after the body, so a button below the replies does not pull them in.
  const last = own.find(
    (block, index) => own[index + 1] !== block + 1 && block >= (post.body.at(-1) as number),
  ) as number;
  return { element: post.container.element, firstBlock: own[0] as number, endBlock: last + 1, post };
}

function spans(box: DOMRect, y: number): boolean {
  return box.top <= y && y <= box.bottom;
}

function elementBox(element: Element): DOMRect {
  const box = Element.prototype.getBoundingClientRect.call(element);
  // An element with `display: contents`, or with floats alone, has no box of its own.
  return box.height > 0 ? box : rangeBox(element);
}

function contentBox(blocks: Block[]): DOMRect {
  const edges = blocks.flatMap(({ texts, media }) => [texts[0], texts.at(-1), media[0], media.at(-1)]);
  const boxes = edges.flatMap((node) => (node ? rangeBox(node.source) : []));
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
