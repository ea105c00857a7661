import { textOf, textsOf } from '../snapshot/text.ts';
import { type ElementNode, isText } from '../snapshot/types.ts';

const GUTTER_CLASS = /gutter|line-?_?(?:n[ou]|index)|numbering|(?:^|[\s_-])(?:lnt?|nums?|ln-n\w*)(?:\s|$)|select-none/i;
const CONTROL_CLASS = /button|(?:^|[\s_-])(?:btn|toolbar|tools)(?:[\s_-]|$)/i;
const CONTROL_TEXT = /^(?:copy|copied!?|copy code|copy to clipboard|复制|复制代码|複製|複製代碼|コピー)$/i;
const LONGEST_CONTROL = 60;

/** How many consecutive numbers the element holds, if it holds nothing else. */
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
  return GUTTER_CLASS.test(attributes.class ?? '') || /user-select: ?none/.test(attributes.style ?? '');
}

export function holdsCode({ tag, children }: ElementNode): boolean {
  return tag === 'pre' || tag === 'code' || children.some((child) => !isText(child) && holdsCode(child));
}

/** A copy button or a toolbar. */
export function isControl(element: ElementNode): boolean {
  if (element.textLength > LONGEST_CONTROL) return false;
  const { tag, attributes } = element;
  const className = attributes.class ?? '';
  if (holdsCode(element)) return false;
  if (tag === 'button' || attributes.role === 'button' || CONTROL_CLASS.test(className)) return true;
  // The code itself may be marked as something to copy.
  return /copy|clipboard/i.test(className) && /^$|cop[iy]|复制|複製|コピー/i.test(textOf(element));
}

export function isControlText(text: string): boolean {
  return CONTROL_TEXT.test(text);
}
