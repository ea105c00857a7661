import { safeElement } from '../../shared/dom-clobbering.ts';
import type { ShadowRootReader } from '../../snapshot/shadow-root.ts';
import { textsOf } from '../../snapshot/text.ts';
import { type ElementNode, isElement } from '../../snapshot/types.ts';
import type { Piece } from '../edits.ts';
import { Locator } from '../locator.ts';
import { readTree, type Tree } from '../read.ts';
import { isLoadLabel } from './ends.ts';
import { holderIn, layersBeside } from './holder.ts';
import { boxesIn, type RowBox, rowsAround } from './layout.ts';
import { comparedTextOf, type Row, rowOf } from './row.ts';
import { type Direction, Scroller } from './scroller.ts';

/** Returns the nodes of some children of an element. */
type Reader = (parent: Element, children: Element[]) => (element: Element) => Piece<ElementNode> | undefined;

/** A list as the page draws it now. */
export class DrawnList {
  readonly box: Locator;
  readonly holder: Locator;
  readonly layers: Locator[];
  /** Whether the rows are lines of code, among which blank ones are content. */
  readonly isCode: boolean;
  #scroller: Scroller | undefined;
  /** A row of the last view. */
  #near: Element | undefined;

  constructor(box: ElementNode, tree: Tree) {
    const holder = holderIn(box);
    this.box = new Locator(box.source);
    this.holder = new Locator(holder.source);
    this.layers = layersBeside(holder, box, tree).map(({ source }) => new Locator(source));
    const texts = textsOf(holder).filter(({ text }) => text.trim());
    this.isCode = texts.length > 0 && texts.every(({ font }) => font.monospace || font.fixedWidth);
  }

  /** It is undefined if the list has left the page. */
  get scroller(): Scroller | undefined {
    const holder = this.holder.find();
    if (!holder) return undefined;
    // A list that grows may come to scroll in a box of its own.
    const box = this.#scroller?.box;
    if (!box || !safeElement(box).isConnected) this.#scroller = new Scroller(holder, () => this.holder.find());
    return this.#scroller;
  }

  /** An editor has all its lines at hand. A log is code too, and may have to load them. */
  get isEditor(): boolean {
    const holder = this.holder.find();
    const isTyped = holder !== undefined && safeElement(holder).closest('[role=textbox],[role=code]') !== null;
    return this.isCode && (isTyped || this.scroller?.usesWheel === true);
  }

  /** Reads the rows in view, and those that follow in the direction. */
  read(direction: Direction, shadowRootOf: ShadowRootReader | undefined, isAfterJump = false): Row[] {
    const reader: Reader = (parent, children) => {
      const tree = readTree(parent, children, shadowRootOf);
      const pieces = new Map(tree.root.children.filter(isElement).map((node) => [node.source, { node, tree }]));
      return (element) => pieces.get(element);
    };
    const rows = this.rows(direction, reader, isAfterJump ? undefined : this.#near);
    this.#near = rows.at(direction > 0 ? -1 : 0)?.piece.node.source;
    return rows;
  }

  rows(direction: Direction | 0, read: Reader, near?: Element): Row[] {
    const holder = this.holder.find();
    const view = this.scroller?.view;
    if (!holder || !view) return [];
    const boxes = rowsAround(boxesIn(holder, near), view, direction, this.isCode);
    const pieceOf = read(holder, elementsOf(boxes));
    const rows = boxes.flatMap((box) => {
      const piece = pieceOf(box.element);
      return piece ? [rowOf(piece, box)] : [];
    });
    const waiting = rows.map(({ isPlaceholder }) => isPlaceholder);
    for (const [at, row] of rows.entries()) {
      const text = row.isPlaceholder && !waiting[at - 1] && !waiting[at + 1] ? comparedTextOf(row.piece) : '';
      // A log may have a line that says "Loading", and a chat a message that is only an ellipsis.
      if (text && (this.isCode || !/\p{L}/u.test(text))) rows[at] = { ...row, text, isPlaceholder: false };
    }
    // A spinner or a control at an end of the list is no row. Several placeholders are.
    const isSign = (row: Row | undefined, next: Row | undefined): boolean =>
      row !== undefined && Boolean(next?.text) && !this.isCode && (!row.text || isLoadLabel(row.text));
    if (isSign(rows.at(-1), rows.at(-2))) rows.pop();
    if (isSign(rows[0], rows[1])) rows.shift();
    for (const layer of this.layers) addLayer(rows, layer.find(), read);
    return rows;
  }
}

function elementsOf(boxes: RowBox[]): Element[] {
  return boxes.map(({ element }) => element);
}

function addLayer(rows: Row[], layer: Element | undefined, read: Reader): void {
  const byTop = new Map((layer ? boxesIn(layer) : []).map(({ top, element }) => [Math.round(top), element]));
  const elements = rows.map(({ top }) => [0, 1, -1].map((off) => byTop.get(Math.round(top) + off)).find(Boolean));
  const pieceOf =
    layer &&
    read(
      layer,
      elements.filter((element) => element !== undefined),
    );
  for (const [at, row] of rows.entries()) row.beside.push(elements[at] && pieceOf?.(elements[at]));
}
