// Finds the element whose children are a list's rows, and those that draw other parts of the same rows.
import { textOf } from '../../snapshot/text.ts';
import { contains } from '../../snapshot/tree.ts';
import { type ElementNode, isElement } from '../../snapshot/types.ts';
import { hasContent, kindOf } from '../../snapshot/unread/layout.ts';
import { rectOf } from '../dom.ts';
import type { Tree } from '../read.ts';

const MIN_ROWS = 3;
/** A child with this share of the letters is the list, and what stands beside it is a header or a gutter. */
const MIN_LIST_SHARE = 0.8;
const MIN_SHARE_IN_LINE = 0.8;

export function holderIn(box: ElementNode): ElementNode {
  const filled = filledIn(box);
  const weights = filled.map((child) => textOf(child).replace(/[\d\s]/g, '').length + 1);
  const most = weights.reduce((a, b) => Math.max(a, b), 0);
  const heaviest = filled[weights.indexOf(most)];
  if (!heaviest || (filled.length === 1 && filledIn(heaviest).length === 0)) return box;
  const isMost = most >= MIN_LIST_SHARE * weights.reduce((a, b) => a + b, 0);
  const count = rowCountOf(box);
  if (count >= MIN_ROWS && !isMost) return box;
  const inner = holderIn(heaviest);
  return filled.length === 1 || rowCountOf(inner) > Math.max(count, MIN_ROWS - 1) ? inner : box;
}

/** Finds the gutters and pinned columns, whose children stand in line with the rows. */
export function layersBeside(holder: ElementNode, box: ElementNode, { elements }: Tree): ElementNode[] {
  const topsIn = (layer: ElementNode): number[] => filledIn(layer).map(({ source }) => Math.round(rectOf(source).top));
  const tops = topsIn(holder);
  const layers: ElementNode[] = [];
  for (const layer of elements.slice(box.index, box.end)) {
    if (layer.children.length < MIN_ROWS || contains(layer, holder) || contains(holder, layer)) continue;
    const own = new Set(topsIn(layer));
    const inLine = tops.filter((top) => own.has(top) || own.has(top + 1) || own.has(top - 1));
    if (inLine.length >= Math.max(MIN_ROWS, MIN_SHARE_IN_LINE * tops.length)) layers.push(layer);
  }
  return layers;
}

function filledIn({ children }: ElementNode): ElementNode[] {
  return children.filter(isElement).filter(hasContent);
}

/** The number of like children that stand above each other. Paragraphs are the text of one row. */
function rowCountOf(node: ElementNode): number {
  const filled = filledIn(node);
  const middle = filled[filled.length >> 1];
  if (!middle || middle.tag === 'p') return 0;
  const alike = filled.filter((row) => kindOf(row) === kindOf(middle));
  return new Set(alike.map(({ source }) => Math.round(rectOf(source).top))).size;
}
