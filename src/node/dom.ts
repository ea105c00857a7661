// This is the part of the DOM that the engine reads, built on domhandler's nodes. It runs and loads nothing.
import { type AnyNode, type ChildNode, Document, Element, isTag, isText, type ParentNode } from 'domhandler';
import { serialize, serializeOuter } from 'parse5';
import { adapter } from 'parse5-htmlparser2-tree-adapter';
import { checkSelector, compileSelector } from './selectors.ts';

/** Lists the descendants in document order, without recursion, since a page can nest very deep. */
function descendantsOf(root: ParentNode): ChildNode[] {
  const found: ChildNode[] = [];
  let node: AnyNode | null = root.firstChild;
  while (node) {
    found.push(node);
    let next: AnyNode | null = isTag(node) ? node.firstChild : null;
    for (let at: AnyNode | null = node; !next && at && at !== root; at = at.parent) next = at.next;
    node = next;
  }
  return found;
}

function elementsUnder(root: ParentNode): LightElement[] {
  return descendantsOf(root).filter(isTag) as LightElement[];
}

/** A document, a template's content or a shadow root. */
export class LightRoot extends Document {
  /** The address that a saved page says it comes from. */
  URL = '';
  #elements: LightElement[] | undefined;

  /** The elements are listed once, since the tree does not change after parsing. */
  get elements(): LightElement[] {
    this.#elements ??= elementsUnder(this);
    return this.#elements;
  }

  querySelectorAll(selector: string): LightElement[] {
    checkSelector(selector);
    return this.elements.filter(compileSelector(selector));
  }

  querySelector(selector: string): LightElement | null {
    return this.elements.find(compileSelector(selector)) ?? null;
  }

  getElementsByTagName(name: string): LightElement[] {
    return this.elements.filter((element) => name === '*' || element.name === name);
  }

  getElementById(id: string): LightElement | null {
    return this.elements.find((element) => element.attribs.id === id) ?? null;
  }
}

export class LightElement extends Element {
  shadowRoot: LightRoot | undefined;
  contentDocument: LightRoot | undefined;
  /** A `slot` shows these children of its shadow root's host. */
  assigned: ChildNode[] | undefined;
  /** A `link` or `style` in an archive has its CSS here, with the imports inlined. */
  stylesheet: string | undefined;
  #root: LightRoot | undefined;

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
    return this.parent instanceof LightElement ? this.parent : null;
  }

  get firstElementChild(): LightElement | null {
    return (this.children.find(isTag) as LightElement | undefined) ?? null;
  }

  get previousElementSibling(): LightElement | null {
    return nearestElement(this, 'prev');
  }

  get nextElementSibling(): LightElement | null {
    return nearestElement(this, 'next');
  }

  get textContent(): string {
    return descendantsOf(this)
      .map((node) => (isText(node) ? node.data : ''))
      .join('');
  }

  get innerHTML(): string {
    return serialize(this, { treeAdapter: adapter });
  }

  get outerHTML(): string {
    return serializeOuter(this, { treeAdapter: adapter });
  }

  /** XPath needs the attributes as nodes. */
  override get attributes(): Element['attributes'] {
    const nodes = Object.entries(this.attribs).map(([name, value]) => ({
      name,
      value,
      nodeType: 2,
      nodeName: name,
      nodeValue: value,
      ownerElement: this,
    }));
    return Object.assign(nodes, { item: (index: number) => nodes[index] });
  }

  getAttributeNames(): string[] {
    return Object.keys(this.attribs);
  }

  getAttribute(name: string): string | null {
    return this.attribs[name] ?? null;
  }

  getRootNode(): LightRoot {
    let at: ParentNode = this;
    while (at instanceof LightElement && at.parent) at = at.#root ?? at.parent;
    this.#root = at as LightRoot;
    return this.#root;
  }

  querySelectorAll(selector: string): LightElement[] {
    return elementsUnder(this).filter(compileSelector(selector, this));
  }

  querySelector(selector: string): LightElement | null {
    return this.querySelectorAll(selector)[0] ?? null;
  }

  /** The root's `elements` is not updated, so use this only on a fragment that is then just serialized. */
  remove(): void {
    adapter.detachNode(this);
  }

  assignedNodes(): ChildNode[] {
    return this.assigned ?? [];
  }
}

function nearestElement(from: LightElement, direction: 'prev' | 'next'): LightElement | null {
  let node = from[direction];
  while (node && !isTag(node)) node = node[direction];
  return node as LightElement | null;
}
