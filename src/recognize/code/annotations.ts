// Reads the annotations that a page draws beside the lines of a code block.
import { CODE_ANNOTATION_NAME, DIFF_LINE_NAME } from '../../lexicon/code.ts';
import { textOf } from '../../snapshot/text.ts';
import { type ElementNode, isElement } from '../../snapshot/types.ts';

const NUMBER_ATTRIBUTES = ['data-value', 'data-md-annotation-id', 'data-target-annotation', 'alt'];

/** The diff prefix for a line that the page shows as added or removed. */
export function changeOf({ tag, attributes }: ElementNode): '+' | '-' | undefined {
  if (tag === 'ins' || tag === 'del') return tag === 'ins' ? '+' : '-';
  const match = attributes.class ? DIFF_LINE_NAME.exec(attributes.class) : null;
  return match ? (match[1] ? '+' : '-') : undefined;
}

/** The number of a marker that ties a line to an explanation, even if the page only draws that number. */
export function calloutNumberOf(element: ElementNode): string | undefined {
  const { tag, attributes } = element;
  if (tag !== 'img' && !CODE_ANNOTATION_NAME.test(attributes.class ?? '')) return undefined;
  for (const part of [element, ...partsOf(element)]) {
    const values = NUMBER_ATTRIBUTES.map((name) => part.attributes[name] ?? '');
    const number = values.find((value) => /^\(?\d{1,2}\)?$/.test(value));
    if (number) return number.replace(/\D/g, '');
  }
  return /^\d{1,2}$/.exec(textOf(element))?.[0];
}

/** The explanation that pops up from a marker. */
export function popupOf(marker: ElementNode): ElementNode | undefined {
  return partsOf(marker).find(({ opener }) => opener >= 0);
}

function partsOf({ children }: ElementNode): ElementNode[] {
  return children.filter(isElement).flatMap((child) => (child.opener >= 0 ? [child] : [child, ...partsOf(child)]));
}
