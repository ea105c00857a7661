// Builds the preview's lines for the blocks that scored too low, inside the body and next to it.
import { isPicture } from '../../src/recognize/figure.ts';
import { findHeadline } from '../../src/recognize/headline.ts';
import type { Block } from '../../src/snapshot/types.ts';
import type { LeftOutPiece, PreviewItem } from '../messaging/page-api.ts';
import type { Clipping } from './clipping.ts';

/** Only this many blocks before and after the body are listed. Further out lies the site's boilerplate. */
const MAX_PIECES_BESIDE = 8;
const MAX_PIECES_SHOWN = 40;
const MAX_PIECE_LENGTH = 400;
/** A post's boilerplate is listed only from this many characters on, since shorter blocks are labels and buttons. */
const MIN_BOILERPLATE_LENGTH = 100;

/** Returns one item for each run of left-out blocks, in page order. `removed` blocks have items of their own. */
export function leftOutItems(clipping: Clipping, removed: ReadonlyMap<number, unknown>): PreviewItem[] {
  const { snapshot, selection } = clipping;
  // The headline is in the note, as its title.
  const headline = findHeadline(snapshot).block;
  // Comments have a control of their own, and nobody misses a post's rank or buttons.
  const isAccountedFor = ({ index, text }: Block): boolean => {
    const post = selection.discussion?.postAt(index);
    if (!post) return false;
    return post.boilerplate.includes(index)
      ? text.length < MIN_BOILERPLATE_LENGTH
      : selection.discussion?.role === 'comments';
  };
  const textRanges: Block[][] = [[]];
  for (const block of snapshot.blocks) {
    if (selection.kept[block.index] || removed.has(block.index)) textRanges.push([]);
    else if (block !== headline && (block.text || block.media.some(isPicture)) && !isAccountedFor(block))
      textRanges.at(-1)?.push(block);
  }
  if (textRanges.length === 1) return [];
  const before = textRanges.shift()?.slice(-MAX_PIECES_BESIDE) ?? [];
  const after = textRanges.pop()?.slice(0, MAX_PIECES_BESIDE) ?? [];
  return [before, ...textRanges, after]
    .filter((blocks) => blocks.length > 0)
    .map((blocks) => {
      const leftOut = blocks.slice(0, MAX_PIECES_SHOWN).map(({ index }) => pieceOf(clipping, index));
      const source = leftOut.find(({ text }) => text)?.text ?? '';
      return { source, blocks: blocks.map(({ index }) => index), leftOut };
    });
}

function pieceOf(clipping: Clipping, block: number): LeftOutPiece {
  const text = clipping.textOf(block);
  return { block, text: text.length > MAX_PIECE_LENGTH ? `${text.slice(0, MAX_PIECE_LENGTH)}…` : text };
}
