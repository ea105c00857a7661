import type { Block, TextNode } from '../../snapshot/types.ts';
import { upFrom } from './markup.ts';

export const LETTER = /\p{L}/u;
export const SHORTEST_SENTENCE = 25;
/** A name or a date in a longer block is part of a sentence, unless the markup says otherwise. */
export const LONGEST_BYLINE = 140;

export function isControlText({ parent }: TextNode): boolean {
  return upFrom(parent, 3).some(({ tag }) => tag === 'a' || tag === 'button');
}

/** A Chinese or Japanese character says about as much as three letters. */
export function lengthOf(text: string): number {
  return /[\u3040-\u9fff]/.test(text) ? 3 * text.length : text.length;
}

/** The length of a block's text outside links and buttons. */
export function plainLength({ texts }: Block): number {
  return texts.reduce((sum, node) => sum + (isControlText(node) ? 0 : lengthOf(node.text.trim())), 0);
}
