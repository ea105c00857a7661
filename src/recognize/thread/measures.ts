import { weightedLength } from '../../lexicon/characters.ts';
import type { Block, TextNode } from '../../snapshot/types.ts';
import { upFrom } from './markup.ts';

export const LETTER = /\p{L}/u;
export const SHORTEST_SENTENCE = 25;
/** A name or a date in a longer block is part of a sentence, unless the markup says otherwise. */
export const LONGEST_BYLINE = 140;

export function isControlText({ parent }: TextNode): boolean {
  return upFrom(parent, 3).some(({ tag }) => tag === 'a' || tag === 'button');
}

/** The length of a block's text outside links and buttons. */
export function plainLength({ texts }: Block): number {
  return texts.reduce((sum, node) => sum + (isControlText(node) ? 0 : weightedLength(node.text.trim())), 0);
}
