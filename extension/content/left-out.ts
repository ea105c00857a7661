// Builds the preview's grey lines.
import type { LeftOutPiece } from '../../src/account/left-out.ts';
import type { DocumentOptions } from '../../src/document/builder.ts';
import type { PreviewItem } from '../messaging/page-api.ts';
import type { Clipping } from './clipping.ts';

/** Past this many pieces, a line shows its first piece and counts the rest. It still restores them all. */
const MAX_PIECES = 2000;
const MAX_PIECE_LENGTH = 400;
/** The pieces are shortened so that together they have about this many characters. */
const MAX_TOTAL_LENGTH = 80_000;

/** Returns one item for each run of left-out blocks, in page order. `removed` blocks have items of their own. */
export function leftOutItems(
  { clipper, selection }: Clipping,
  removed: ReadonlyMap<number, unknown>,
  options: DocumentOptions,
): PreviewItem[] {
  const runs = clipper.leftOut(selection, options, removed);
  const count = runs.reduce((sum, { pieces }) => sum + pieces.length, 0);
  const length = Math.min(MAX_PIECE_LENGTH, MAX_TOTAL_LENGTH / Math.min(count, MAX_PIECES));
  const shorten = ({ block, text }: LeftOutPiece): LeftOutPiece => ({
    block,
    text: text.length > length ? `${text.slice(0, length)}…` : text,
  });
  let room = MAX_PIECES;
  return runs.map(({ reason, pieces }) => {
    const leftOut = pieces.slice(0, Math.max(1, room)).map(shorten);
    room -= leftOut.length;
    const source = leftOut.find(({ text }) => text)?.text ?? '';
    return {
      source,
      blocks: pieces.map(({ block }) => block),
      leftOut,
      ...(reason === 'dropped' && { isInKept: true }),
    };
  });
}
