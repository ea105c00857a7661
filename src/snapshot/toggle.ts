import { TOGGLE_LABEL } from '../lexicon/hidden.ts';
import { FOLD_NAME } from '../lexicon/structures.ts';
import type { Style } from './style.ts';
import type { Attributes, ElementNode } from './types.ts';

/**
 * Whether the element is a toggle whose text, such as "show", says nothing of what it folds. The snapshot keeps that
 * text in the attribute `toggleLabel`, and not as the page's text.
 */
export function isBareToggle(element: Element, tag: string, attributes: Attributes, style: Style): boolean {
  const hasState = attributes['aria-expanded'] !== undefined;
  const isControl = tag === 'a' || tag === 'button' || attributes.role === 'button';
  if (!hasState && !(isControl && isClickable({ tag, attributes }) && FOLD_NAME.test(attributes.class ?? '')))
    return false;
  if (element.firstElementChild?.firstElementChild?.firstElementChild) return false;
  const label = element.textContent?.trim() ?? '';
  // One word that floats at the end of a title's line is such a label in any language.
  return TOGGLE_LABEL.test(label) || (hasState && style.cssFloat === 'right' && /^\p{L}{2,16}$/u.test(label));
}

export function isClickable({ tag, attributes }: Pick<ElementNode, 'tag' | 'attributes'>): boolean {
  if (tag === 'a') return /^(?:#|javascript:|$)/.test(attributes.href ?? '');
  return (
    tag === 'button' ||
    tag === 'label' ||
    attributes.role === 'button' ||
    'onclick' in attributes ||
    attributes.tabindex === '0'
  );
}

export function isClosedToggle({ attributes }: ElementNode): boolean {
  const isClosed = (attributes['aria-expanded'] ?? (attributes.toggleLabel && 'false')) === 'false';
  return isClosed && (attributes['aria-haspopup'] ?? 'false') === 'false';
}
