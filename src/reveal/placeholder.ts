// Tells content from what stands in for it while it is on its way.
import { PLACEHOLDER_NAME } from '../lexicon/reveal.ts';
import { LOADING_LABEL } from '../lexicon/unread.ts';
import { textOf } from '../snapshot/text.ts';
import type { ElementNode } from '../snapshot/types.ts';
import type { Tree } from './read.ts';

/** A longer text is content, whatever its box is called. */
const MAX_PLACEHOLDER_LENGTH = 40;

/** Whether the element says that its content is loading. */
export function isPlaceholder(node: ElementNode, { elements }: Tree): boolean {
  if (node.textLength > MAX_PLACEHOLDER_LENGTH) return false;
  const text = textOf(node);
  if (LOADING_LABEL.test(text) || /^(?:…|\.\.\.)$/.test(text)) return true;
  // A picture that is loading does not make the text beside it a placeholder.
  const parts = elements.slice(node.index, node.end).filter((part) => !text || part.textLength === node.textLength);
  return parts.some(({ tag, attributes: { class: name = '', role, 'aria-busy': busy } }) => {
    return tag !== 'img' && (busy === 'true' || role === 'progressbar' || PLACEHOLDER_NAME.test(name));
  });
}
