import { CODE_CONTROL_NAME, COPY_BUTTON_NAME, COPY_WORD, GUTTER_NAME } from '../../lexicon/code.ts';
import { textOf, textsOf } from '../../snapshot/text.ts';
import { type ElementNode, isText } from '../../snapshot/types.ts';

const MAX_CONTROL_LENGTH = 60;

/** Counts the consecutive numbers in an element. The count is 0 if the element holds anything else. */
export function countLineNumbers(element: ElementNode): number {
  let count = 0;
  let last = 0;
  for (const { text } of textsOf(element)) {
    if (/[^\d\s.:|]/.test(text)) return 0;
    for (const digits of text.match(/\d+/g) ?? []) {
      if (count++ > 0 && Number(digits) !== last + 1) return 0;
      last = Number(digits);
    }
  }
  return count;
}

export function hasGutterClass({ attributes }: ElementNode): boolean {
  return GUTTER_NAME.test(attributes.class ?? '') || /user-select: ?none/.test(attributes.style ?? '');
}

export function holdsCode({ tag, children }: ElementNode): boolean {
  return tag === 'pre' || tag === 'code' || children.some((child) => !isText(child) && holdsCode(child));
}

/** Whether an element is a copy button or a toolbar. */
export function isControl(element: ElementNode): boolean {
  if (element.textLength > MAX_CONTROL_LENGTH) return false;
  const { tag, attributes } = element;
  const className = attributes.class ?? '';
  if (holdsCode(element)) return false;
  if (tag === 'button' || attributes.role === 'button' || CODE_CONTROL_NAME.test(className)) return true;
  // The code itself may be marked as something to copy.
  return COPY_BUTTON_NAME.test(className) && (!textOf(element) || COPY_WORD.test(textOf(element)));
}
