import { AGE } from '../../lexicon/reveal.ts';
import { textOf } from '../../snapshot/text.ts';
import type { ElementNode } from '../../snapshot/types.ts';
import type { Piece } from '../edits.ts';
import { isPlaceholder } from '../placeholder.ts';
import type { Band } from './scroller.ts';

/** A row as it is drawn at one moment. */
export interface Row extends Band {
  piece: Piece<ElementNode>;
  /** The row's part in each layer beside the list. */
  beside: (Piece<ElementNode> | undefined)[];
  /** What the row shows, for comparing. It is empty for a blank row and for a placeholder. */
  text: string;
  isPlaceholder: boolean;
  /** The number that the page gives the row, which may be its place in the list or only in a pool. */
  number: string | undefined;
}

const NUMBER_ATTRIBUTE = /^(?:aria-(?:posinset|rowindex)|data-(?:\w+-)?(?:index|id|key))$/;

export function rowOf(piece: Piece<ElementNode>, { top, bottom }: Band): Row {
  const { node, tree } = piece;
  const isWaiting = isPlaceholder(node, tree);
  const name = Object.keys(node.attributes).find((attribute) => NUMBER_ATTRIBUTE.test(attribute));
  const text = isWaiting ? '' : comparedTextOf(piece);
  return { piece, top, bottom, beside: [], text, isPlaceholder: isWaiting, number: name && node.attributes[name] };
}

export function comparedTextOf({ node, tree }: Piece<ElementNode>): string {
  const picture = (): string | undefined =>
    tree.blocks.slice(node.firstBlock, node.endBlock)[0]?.media[0]?.attributes.src;
  return textOf(node).replace(AGE, '…') || (picture() ?? '');
}
