import { API_OPERATION, API_STATUS } from '../lexicon/structures.ts';
import { textsOf } from '../snapshot/text.ts';
import type { ElementNode } from '../snapshot/types.ts';

const MAX_TITLE_LENGTH = 300;
/** A label such as "Show more" is shorter than this. */
const MIN_TITLE_LENGTH = 20;

/**
 * Tells a button whose text is content from a control. An `operation` names a method and a path of an API, or one of
 * its answers. A `title` heads the section that the button folds.
 */
export function titleButtonKind(button: ElementNode): 'operation' | 'title' | undefined {
  const { tag, attributes, textLength } = button;
  if ((tag !== 'button' && attributes.role !== 'button') || textLength > MAX_TITLE_LENGTH) return undefined;
  const parts = textsOf(button)
    .map(({ text }) => text.trim())
    .filter(Boolean);
  if (API_OPERATION.test(parts.join(' ')) || (parts.length > 1 && API_STATUS.test(parts[0] as string)))
    return 'operation';
  const folds = attributes['aria-expanded'] !== undefined && (attributes['aria-haspopup'] ?? 'false') === 'false';
  return folds && textLength >= MIN_TITLE_LENGTH ? 'title' : undefined;
}
