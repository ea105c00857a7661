import { unclobbered } from '../shared/dom-clobbering.ts';
import { ClipError } from '../shared/error.ts';
import { innerRootsOf } from '../snapshot/tree.ts';
import { isText, type Snapshot, type SnapshotNode } from '../snapshot/types.ts';

const ORDERED_NODE_SNAPSHOT = 7;
const XPATH_START = /^\s*(\.{0,2}\/|\(|id\()/;

/** Returns the nodes under `root` that a CSS or XPath rule selects. An invalid rule throws a `ClipError`. */
export function runRule(root: Document | ShadowRoot, rule: string): Node[] {
  const isXPath = XPATH_START.test(rule);
  try {
    if (!isXPath) return [...root.querySelectorAll(rule)];
    // XPath cannot start from a shadow root.
    if (!isDocument(root)) return [];
    const result = root.evaluate(rule, root.documentElement, null, ORDERED_NODE_SNAPSHOT, null);
    return Array.from({ length: result.snapshotLength }, (_, index) => result.snapshotItem(index) as Node);
  } catch {
    const expected = isXPath ? 'an XPath expression that selects nodes' : 'a valid CSS selector';
    throw new ClipError('invalid-rule', `The rule "${rule}" is not ${expected}.`, rule);
  }
}

function isDocument(root: Node): root is Document {
  return typeof (root as Document).evaluate === 'function';
}

/** Runs rules over a page, its open shadow roots and its iframes. */
export class PageQuery {
  readonly #roots: (Document | ShadowRoot)[];
  readonly #nodes = new Map<Node, SnapshotNode>();

  constructor(snapshot: Snapshot, document: Document) {
    const top = unclobbered(document);
    const { shadowRoots, frames } = innerRootsOf(snapshot);
    this.#roots = [top, ...shadowRoots, ...frames.map((frame) => unclobbered(frame))];
    this.#nodes.set(top.documentElement, snapshot.root);
    for (const element of snapshot.elements) {
      this.#nodes.set(element.source, element);
      for (const child of element.children) if (isText(child)) this.#nodes.set(child.source, child);
    }
  }

  /** Returns the DOM nodes that the rule selects, visible or not. */
  find(rule: string): Node[] {
    return this.#roots.flatMap((root) => runRule(root, rule));
  }

  /** Returns the snapshot's node for a DOM node, or undefined if that is not visible. */
  shown(node: Node): SnapshotNode | undefined {
    return this.#nodes.get(node);
  }

  /** Returns the visible nodes that the rule selects. */
  select(rule: string): SnapshotNode[] {
    return this.find(rule).flatMap((node) => this.shown(node) ?? []);
  }
}
