import { safeElement } from '../../shared/dom-clobbering.ts';
import type { ShadowRootReader } from '../../snapshot/shadow-root.ts';
import { isElement } from '../../snapshot/types.ts';
import { attributeOf, chainOf, parentOf, rectOf, styleOf } from '../dom.ts';
import { Locator } from '../locator.ts';
import { readTree } from '../read.ts';
import { type GridRow, gridRowsOf } from './grid-rows.ts';
import type { Drawn } from './sweep.ts';

const ROW = ':is(tr,[role=row])[aria-rowindex]';

/** A grid as the page draws it now. */
export class DrawnGrid {
  readonly box: Locator;

  constructor(box: Element) {
    this.box = new Locator(box);
  }

  /** The number of rows or columns that the grid declares. It is 0 if it does not know. */
  declared(name: 'aria-rowcount' | 'aria-colcount'): number {
    const box = this.box.find();
    const grid = box && (safeElement(box).closest(`[${name}]`) ?? safeElement(box).querySelector(`[${name}]`));
    return Math.max(0, Number(grid && attributeOf(grid, name)) || 0);
  }

  /** Reads the drawn rows whose index `isWanted` accepts. */
  read(isWanted: (index: number) => boolean, shadowRootOf: ShadowRootReader | undefined): Map<number, GridRow> {
    const box = this.box.find();
    const byParent = new Map<Element, Element[]>();
    for (const row of box ? Array.from(safeElement(box).querySelectorAll(ROW)) : []) {
      const parent = isWanted(Number(attributeOf(row, 'aria-rowindex'))) ? parentOf(row) : undefined;
      if (parent && !byParent.get(parent)?.push(row)) byParent.set(parent, [row]);
    }
    const trees = Array.from(byParent, ([parent, rows]) => ({ ...readTree(parent, rows, shadowRootOf), unread: [] }));
    return gridRowsOf(trees.flatMap((tree) => tree.root.children.filter(isElement).map((node) => ({ node, tree }))));
  }
}

/** The longest run of rows with no index missing. Rows that are pinned or have the focus stay drawn apart from it. */
export function longestRunOf(rows: Map<number, GridRow>): Drawn | undefined {
  const isBody = (index: number): boolean => rows.get(index)?.isHeader === false;
  let [first, last] = [0, -1];
  for (const start of rows.keys()) {
    if (!isBody(start) || isBody(start - 1)) continue;
    let end = start;
    while (isBody(end + 1)) end++;
    if (end - start > last - first) [first, last] = [start, end];
  }
  const [firstElement, lastElement] = [first, last].map((index) => rows.get(index)?.piece.node.source);
  if (!firstElement || !lastElement) return undefined;
  return { first, last, firstElement, lastElement, top: rectOf(firstElement).top, bottom: rectOf(lastElement).bottom };
}

/** The box that scrolls the row's columns sideways. */
export function sideScrollerOf({ cells }: GridRow): Element | undefined {
  const around = new Set([...cells.values()].flatMap(({ node }) => chainOf(node.source).slice(1)));
  return [...around].find((box) => {
    const { scrollWidth, clientWidth } = safeElement(box);
    return scrollWidth > clientWidth + 1 && /auto|scroll/.test(styleOf(box).overflowX);
  });
}
