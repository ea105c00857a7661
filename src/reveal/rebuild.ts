// Copies a tree with pieces of other trees put in. Indexes, blocks, openers and unread parts are numbered anew.
import { safeElement } from '../shared/dom-clobbering.ts';
import { PREFORMATTED_TAGS } from '../snapshot/tags.ts';
import { TreeBuilder } from '../snapshot/tree-builder.ts';
import {
  type ElementNode,
  isText,
  type MutableAttributes,
  type MutableElement,
  type MutableText,
  type TextNode,
} from '../snapshot/types.ts';
import type { UnreadPart } from '../snapshot/unread/types.ts';
import type { Edits, Piece } from './edits.ts';
import type { Tree } from './read.ts';

/** Returns the edited tree, or the same object if nothing changes. */
export function rebuild(edits: Edits): Tree {
  return edits.isEmpty ? edits.tree : new Copy(edits).make();
}

class Copy {
  readonly #edits: Edits;
  readonly #builder = new TreeBuilder();
  readonly #copies = new Map<ElementNode, MutableElement>();
  readonly #trees = new Set<Tree>();
  readonly #openers: [MutableElement, ElementNode | undefined][] = [];
  /** Elements that are made in this document can neither load nor run anything. */
  readonly #inert: Document;
  /** The block that the last content came from. */
  #last: { tree: Tree; block: number } | undefined;
  /** The outermost `pre` that is being copied. It is one block, wherever its lines came from. */
  #pre: MutableElement | undefined;

  constructor(edits: Edits) {
    this.#edits = edits;
    this.#inert = safeElement(edits.tree.root.source).ownerDocument.implementation.createHTMLDocument('');
  }

  make(): Tree {
    const { tree, dropped, added } = this.#edits;
    this.#addElement({ node: tree.root, tree }, undefined);
    const { elements, list } = this.#builder;
    list.close();
    for (const [copy, opener] of this.#openers) copy.opener = (opener && this.#copies.get(opener)?.index) ?? -1;

    const unread: UnreadPart[] = [];
    const addPart = (node: ElementNode | undefined, part: Omit<UnreadPart, 'element'>): void => {
      const copy = node && this.#copies.get(node);
      if (copy) unread.push({ ...part, element: copy.index });
    };
    for (const from of this.#trees)
      for (const part of from.unread) if (!dropped.has(part)) addPart(from.elements[part.element], part);
    for (const [node, part] of added) addPart(node, part);
    unread.sort((one, other) => one.element - other.element);
    return { root: elements[0] as ElementNode, elements, blocks: list.blocks, unread };
  }

  #addAll(pieces: readonly Piece[] | undefined, parent: MutableElement): void {
    const { before, after, removed } = this.#edits;
    for (const piece of pieces ?? []) {
      const { node, tree } = piece;
      this.#addAll(before.get(node), parent);
      if (isText(node)) this.#addText(node, tree, parent);
      else if (!removed.has(node)) this.#addElement(piece as Piece<ElementNode>, parent);
      this.#addAll(after.get(node), parent);
    }
  }

  #addElement(piece: Piece<ElementNode>, parent: MutableElement | undefined): void {
    const { node, tree } = piece;
    const { tag, isBlock, baseUrl, formula, bullet, layer, microdata, spokenLabel } = node;
    const { list } = this.#builder;
    const children =
      piece.children ?? this.#edits.children.get(node) ?? node.children.map((child) => ({ node: child, tree }));
    if (parent && children.length > 0 && !this.#builder.fits(tag, parent)) {
      this.#addAll(children, parent);
      return;
    }
    this.#trees.add(tree);
    this.#endBlockUnless(tree, node.firstBlock);
    if (isBlock) list.addGap();
    const attributes = (piece.attributes ?? this.#edits.attributes.get(node) ?? node.attributes) as MutableAttributes;
    const source = this.#isTaken(node.source, tree) ? this.#inert.createElement('div') : node.source;
    const copy = this.#builder.addNode(source, tag, attributes, isBlock, parent);
    Object.assign(copy, { baseUrl, formula, bullet, layer, microdata, spokenLabel });
    if (node.children.length === 0) copy.totalLength = node.totalLength;
    this.#copies.set(node, copy);
    if (node.opener >= 0) this.#openers.push([copy, tree.elements[node.opener]]);
    if (node.block >= 0) {
      const container = this.#enterBlock(tree, node.block, parent ?? copy);
      if (tag === 'br') list.addBreak(copy, container, true);
      else list.addMedia(copy, container);
    }
    if (PREFORMATTED_TAGS.has(tag)) this.#pre ??= copy;
    this.#addAll(children, copy);
    if (this.#pre === copy) this.#pre = undefined;
    if (isBlock) list.addGap();
    this.#builder.close(copy);
  }

  #addText(node: TextNode, tree: Tree, parent: MutableElement): void {
    const source = this.#isTaken(node.source, tree) ? this.#inert.createTextNode(node.text) : node.source;
    const copy: MutableText = { ...node, parent, block: -1, source };
    parent.children.push(copy);
    if (node.block >= 0) this.#builder.list.addText(copy, this.#enterBlock(tree, node.block, parent), false);
  }

  /** Whether the page may now use a gathered node's source for another row, which must not be shaded in its place. */
  #isTaken(source: Node, tree: Tree): boolean {
    return tree !== this.#edits.tree && source.isConnected;
  }

  #endBlockUnless(tree: Tree, block: number): void {
    if (!this.#pre && (this.#last?.tree !== tree || this.#last.block !== block)) this.#builder.list.close();
  }

  /** Returns the element that holds the block in the copy. */
  #enterBlock(tree: Tree, block: number, parent: MutableElement): MutableElement {
    this.#endBlockUnless(tree, block);
    this.#last = { tree, block };
    const original = tree.blocks[block]?.element;
    let container = this.#pre ?? (original && this.#copies.get(original));
    for (let at = parent; !container; at = at.parent as MutableElement) if (at.isBlock) container = at;
    return container;
  }
}
