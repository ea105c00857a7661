// These are the nodes of the DOM that the engine reads. They run and load nothing.
// The classes share no base, since a constructor that sees objects of many shapes is slow.
import type { html } from 'parse5';

export const ELEMENT_NODE = 1;
export const ATTRIBUTE_NODE = 2;
export const TEXT_NODE = 3;
export const COMMENT_NODE = 8;
export const DOCUMENT_NODE = 9;
/** Attributes inherit from this. An object with no prototype at all is a hash table, which is three times as large. */
const NOTHING: object = Object.create(null);
const NO_CLASSES: readonly string[] = [];

export type LightParent = LightElement | LightRoot;
export type LightChild = LightElement | LightText;

export interface LightAttribute {
  nodeType: typeof ATTRIBUTE_NODE;
  name: string;
  value: string;
  nodeName: string;
  nodeValue: string;
  ownerElement: LightElement;
}

/** A text or a comment. */
export class LightText {
  readonly nodeType: typeof TEXT_NODE | typeof COMMENT_NODE;
  data: string;
  parentNode: LightParent | null = null;
  previousSibling: LightChild | null = null;
  nextSibling: LightChild | null = null;

  constructor(nodeType: LightText['nodeType'], data: string) {
    this.nodeType = nodeType;
    this.data = data;
  }

  get nodeValue(): string {
    return this.data;
  }
}

/** A document, a template's content or a shadow root. */
export class LightRoot {
  readonly nodeType = DOCUMENT_NODE;
  readonly parentNode = null;
  firstChild: LightChild | null = null;
  lastChild: LightChild | null = null;
  /** The address that a saved page says it comes from. */
  URL = '';
  #elements: LightElement[] | undefined;
  #ids: Map<string | undefined, LightElement> | undefined;

  get childNodes(): LightChild[] {
    return childrenOf(this);
  }

  /** The elements are listed once, since the tree does not change after parsing. */
  get elements(): LightElement[] {
    this.#elements ??= elementsUnder(this, () => true);
    return this.#elements;
  }

  getElementsByTagName(name: string): readonly LightElement[] {
    return name === '*' ? this.elements : this.elements.filter((element) => element.name === name);
  }

  getElementById(id: string): LightElement | null {
    if (!this.#ids) {
      this.#ids = new Map();
      for (const element of this.elements.toReversed()) this.#ids.set(element.attribs.id, element);
    }
    return this.#ids.get(id) ?? null;
  }
}

export class LightElement {
  readonly nodeType = ELEMENT_NODE;
  name: string;
  readonly namespace: html.NS;
  readonly attribs: Record<string, string> = Object.create(NOTHING);
  /** The words of the `class` attribute. */
  classes = NO_CLASSES;
  parentNode: LightParent | null = null;
  previousSibling: LightChild | null = null;
  nextSibling: LightChild | null = null;
  firstChild: LightChild | null = null;
  lastChild: LightChild | null = null;
  templateContent: LightRoot | undefined;
  shadowRoot: LightRoot | undefined;
  contentDocument: LightRoot | undefined;
  /** A `slot` shows these children of its shadow root's host. */
  assigned: LightChild[] | undefined;
  /** A `link` or `style` in an archive has its CSS here, with the imports inlined. */
  stylesheet: string | undefined;
  #root: LightRoot | undefined;

  constructor(name: string, namespace: html.NS) {
    this.name = name;
    this.namespace = namespace;
  }

  /** An iframe written into `srcdoc` has no address of its own. */
  get baseURI(): string {
    return this.getRootNode().URL || 'about:srcdoc';
  }

  get localName(): string {
    return this.name;
  }

  get nodeName(): string {
    return this.name;
  }

  get ownerDocument(): LightRoot {
    return this.getRootNode();
  }

  get parentElement(): LightElement | null {
    return this.parentNode?.nodeType === ELEMENT_NODE ? this.parentNode : null;
  }

  get childNodes(): LightChild[] {
    return childrenOf(this);
  }

  get firstElementChild(): LightElement | null {
    return elementFrom(this.firstChild);
  }

  get nextElementSibling(): LightElement | null {
    return elementFrom(this.nextSibling);
  }

  get previousElementSibling(): LightElement | null {
    let node = this.previousSibling;
    while (node && node.nodeType !== ELEMENT_NODE) node = node.previousSibling;
    return node;
  }

  get textContent(): string {
    let text = '';
    for (let node = this.firstChild; node; node = nextUnder(this, node))
      if (node.nodeType === TEXT_NODE) text += node.data;
    return text;
  }

  get attributes(): LightAttribute[] {
    return Object.entries(this.attribs).map(([name, value]) => ({
      nodeType: ATTRIBUTE_NODE,
      name,
      value,
      nodeName: name,
      nodeValue: value,
      ownerElement: this,
    }));
  }

  getAttributeNames(): string[] {
    return Object.keys(this.attribs);
  }

  getAttribute(name: string): string | null {
    return this.attribs[name] ?? null;
  }

  getRootNode(): LightRoot {
    let at: LightParent = this;
    while (at.nodeType === ELEMENT_NODE && at.parentNode) at = at.#root ?? at.parentNode;
    this.#root = at as LightRoot;
    return this.#root;
  }

  /** The root's `elements` is not updated, so use this only on a fragment that is then just serialized. */
  remove(): void {
    detach(this);
  }

  assignedNodes(): LightChild[] {
    return this.assigned ?? [];
  }
}

/** Steps through the descendants of `top` in document order, without recursion, since a page can nest very deep. */
export function nextUnder(top: LightParent | null, node: LightChild): LightChild | null {
  return (node.nodeType === ELEMENT_NODE && node.firstChild) || nextAfter(top, node);
}

/** Steps as `nextUnder` does, but past the node's own descendants. */
export function nextAfter(top: LightParent | null, node: LightChild): LightChild | null {
  let at = node;
  while (!at.nextSibling && at.parentNode !== top && at.parentNode?.nodeType === ELEMENT_NODE) at = at.parentNode;
  return at.nextSibling;
}

/** Lists up to `limit` descendants that pass the test, in document order. */
export function elementsUnder(
  top: LightParent,
  test: (element: LightElement) => boolean,
  limit = Number.POSITIVE_INFINITY,
): LightElement[] {
  const found: LightElement[] = [];
  for (let node = top.firstChild; node && found.length < limit; node = nextUnder(top, node))
    if (node.nodeType === ELEMENT_NODE && test(node)) found.push(node);
  return found;
}

/** Returns the first element among a node and its later siblings. */
export function elementFrom(first: LightChild | null): LightElement | null {
  let node = first;
  while (node && node.nodeType !== ELEMENT_NODE) node = node.nextSibling;
  return node;
}

/** Puts a node that has no parent before `next`, or else at the end. */
export function insert(parent: LightParent, node: LightChild, next: LightChild | null = null): void {
  node.parentNode = parent;
  link(parent, next ? next.previousSibling : parent.lastChild, node);
  link(parent, node, next);
}

export function detach(node: LightChild): void {
  if (node.parentNode) link(node.parentNode, node.previousSibling, node.nextSibling);
  node.parentNode = null;
  node.previousSibling = null;
  node.nextSibling = null;
}

function link(parent: LightParent, first: LightChild | null, second: LightChild | null): void {
  if (first) first.nextSibling = second;
  else parent.firstChild = second;
  if (second) second.previousSibling = first;
  else parent.lastChild = first;
}

function childrenOf(parent: LightParent): LightChild[] {
  const children: LightChild[] = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) children.push(node);
  return children;
}
