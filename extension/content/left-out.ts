// What the scores left out in and beside the body, for the preview to mark.
import { isPicture } from '../../src/recognize/figure.ts';
import { findHeadline } from '../../src/recognize/headline.ts';
import type { Block } from '../../src/snapshot/types.ts';
import type { LeftOutPiece, PreviewItem } from '../messaging/page-api.ts';
import type { Clipping } from './clipping.ts';

/** Further from the body than this many pieces lies the rest of the site. */
const MOST_BESIDE = 8;
const MOST_SHOWN = 40;
const LONGEST_PIECE = 400;
const SHORTEST_MISSED = 100;

/** One item for each text range that is left out, in page order. `removed` blocks have items of their own. */
export function leftOutItems(clipping: Clipping, removed: ReadonlyMap<number, unknown>): PreviewItem[] {
  const { snapshot, selection } = clipping;
  // The headline is in the note, as its title.
  const headline = findHeadline(snapshot).block;
  // Comments have a control of their own, and nobody misses a post's rank or buttons.
  const isAccountedFor = ({ index, text }: Block): boolean => {
    const post = selection.discussion?.postAt(index);
    if (!post) return false;
    return post.boilerplate.includes(index) ? text.length < SHORTEST_MISSED : selection.discussion?.role === 'comments';
  };
  const textRanges: Block[][] = [[]];
  for (const block of snapshot.blocks) {
    if (selection.kept[block.index] || removed.has(block.index)) textRanges.push([]);
    else if (block !== headline && (block.text || block.media.some(isPicture)) && !isAccountedFor(block))
      textRanges.at(-1)?.push(block);
  }
  if (textRanges.length === 1) return [];
  const before = textRanges.shift()?.slice(-MOST_BESIDE) ?? [];
  const after = textRanges.pop()?.slice(0, MOST_BESIDE) ?? [];
  return [before, ...textRanges, after]
    .filter((blocks) => blocks.length > 0)
    .map((blocks) => {
      const leftOut = blocks.slice(0, MOST_SHOWN).map(({ index }) => pieceOf(clipping, index));
      return {
        source: leftOut.find(({ text }) => text)?.text ?? '',
        blocks: blocks.map(({ index }) => index),
        leftOut,
      };
    });
}

function pieceOf(clipping: Clipping, block: number): LeftOutPiece {
  const text = clipping.textOf(block);
  return { block, text: text.length > LONGEST_PIECE ? `${text.slice(0, LONGEST_PIECE)}…` : text };
}
