// Puts a list's stored rows into a later snapshot.
import { type ElementNode, isElement } from '../../snapshot/types.ts';
import { hasContent } from '../../snapshot/unread/layout.ts';
import { rectOf } from '../dom.ts';
import type { Edits, Piece } from '../edits.ts';
import { isPlaceholder } from '../placeholder.ts';
import type { DrawnList } from './drawn-list.ts';
import { comparedTextOf, type Row } from './row.ts';
import type { Sequence } from './sequence.ts';

/** Whether the snapshot has every stored row in its order, as it does in a feed that only grows. */
export function staysInPage(stored: Row[], holder: ElementNode, edits: Edits): boolean {
  let last = holder.index;
  const isAsItWas = ({ piece, text }: Row): boolean => {
    const node = edits.nodeOf(piece.node.source);
    return node !== undefined && comparedTextOf(edits.pieceOf(node)) === text;
  };
  // A page may reuse all the elements for other data.
  if (!stored.some(isAsItWas)) return false;
  return stored.every(({ piece, text }) => {
    if (!text) return true;
    const node = edits.nodeOf(piece.node.source);
    const follows = node !== undefined && node.parent === holder && node.index > last && hasContent(node);
    last = node?.index ?? last;
    return follows;
  });
}

/** The rows in and around the view, as the snapshot has them. */
export function liveRowsOf(list: DrawnList, edits: Edits): Row[] {
  return list.rows(0, () => (element) => {
    const node = edits.nodeOf(element);
    return node && edits.pieceOf(node);
  });
}

/** `view` lies at `offset`. Its rows stand in for the stored ones, so that they can be shaded. Returns the count. */
export function graftRows(stored: Sequence, view: Row[], offset: number, list: DrawnList, edits: Edits): number {
  const holder = edits.nodeOf(list.holder.find()) as ElementNode;
  const inView = new Set(view.map(({ piece }) => piece.node));
  const others = new Map<Element, Piece<ElementNode>>();
  for (const node of holder.children.filter(isElement))
    if (hasContent(node) && !inView.has(node)) others.set(node.source, edits.pieceOf(node));

  const rows: Pick<Row, 'piece' | 'beside'>[] = [];
  for (let place = Math.min(stored.first, offset); place <= Math.max(stored.last, offset + view.length - 1); place++) {
    const [live, known] = [view[place - offset], stored.at(place)];
    const row = live && (live.text || !known) ? live : known;
    if (!row || row.isPlaceholder) continue;
    const drawn = row === known ? others.get(row.piece.node.source) : undefined;
    const isSame = drawn !== undefined && comparedTextOf(drawn) === row.text;
    if (isSame) others.delete(row.piece.node.source);
    rows.push(isSame ? { ...row, piece: drawn } : row);
  }
  // What is left is a copy of a stored row, or something else in the list's box, such as a title.
  const rest = [...others.values()].filter(
    (piece) => !stored.hasText(comparedTextOf(piece)) && !isPlaceholder(piece.node, piece.tree),
  );
  const isAbove = ({ node }: Piece<ElementNode>): boolean => rectOf(node.source).top < (view[0]?.top ?? 0);
  const pieces = rows.map(({ piece }) => piece);
  edits.children.set(holder, [...rest.filter(isAbove), ...pieces, ...rest.filter((piece) => !isAbove(piece))]);
  for (const [at, layer] of list.layers.entries()) {
    const node = edits.nodeOf(layer.find());
    if (node)
      edits.children.set(
        node,
        rows.flatMap(({ beside }) => beside[at] ?? []),
      );
  }
  return rows.length;
}
