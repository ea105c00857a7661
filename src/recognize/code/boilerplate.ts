import {
  CODE_CONTROL_NAME,
  CODE_WIDGET_CLASSES,
  COPY_BUTTON_NAME,
  COPY_WORD,
  GUTTER_NAME,
} from '../../lexicon/code.ts';
import { textOf, textsOf } from '../../snapshot/text.ts';
import { type ElementNode, isText, type TextNode } from '../../snapshot/types.ts';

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

/** Whether an element is the gutter of an editor, in which numbers may come in any order, among marks for folding. */
export function isEditorGutter(element: ElementNode): boolean {
  if (element.attributes['aria-hidden'] !== 'true' && !hasGutterClass(element)) return false;
  const texts = textsOf(element);
  const isNumberOrMark = ({ text }: TextNode): boolean => /^(?:\d*|\P{L})$/u.test(text.trim());
  return texts.length > 0 && texts.every(isNumberOrMark) && !holdsCode(element);
}

/** Whether an element holds the lines of a highlighter or an editor that is known by its class. */
export function isWidget({ attributes }: ElementNode): boolean {
  return attributes.class?.split(' ', 20).some((name) => CODE_WIDGET_CLASSES.has(name)) ?? false;
}

export function holdsCode(element: ElementNode): boolean {
  const { tag, children } = element;
  if (tag === 'pre' || tag === 'code' || element.attributes.role === 'code' || isWidget(element)) return true;
  return children.some((child) => !isText(child) && holdsCode(child));
}

/** Whether an element is a copy button or a toolbar. */
export function isControl(element: ElementNode): boolean {
  if (element.textLength > MAX_CONTROL_LENGTH) return false;
  const { tag, attributes } = element;
  const className = attributes.class ?? '';
  if (tag === 'button' || attributes.role === 'button' || CODE_CONTROL_NAME.test(className)) return !holdsCode(element);
  // The code itself may be marked as something to copy.
  return (
    COPY_BUTTON_NAME.test(className) && !holdsCode(element) && (!textOf(element) || COPY_WORD.test(textOf(element)))
  );
}
