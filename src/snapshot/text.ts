import { type ElementNode, isText, type TextNode } from './types.ts';

export function textsOf(element: ElementNode, texts: TextNode[] = []): TextNode[] {
  for (const child of element.children) {
    if (isText(child)) texts.push(child);
    else textsOf(child, texts);
  }
  return texts;
}

/** The element's visible text on one line, with a space wherever a line ended. */
export function textOf(element: ElementNode): string {
  return joinText(element).replace(/\s+/g, ' ').trim();
}

function joinText(element: ElementNode): string {
  let text = '';
  for (const child of element.children) {
    if (isText(child)) text += child.text;
    else text += child.isBlock || child.tag === 'br' ? ` ${joinText(child)} ` : joinText(child);
  }
  return text;
}

/** The element's text with its white space and line ends as they are. */
export function rawTextOf(element: ElementNode): string {
  return textsOf(element).reduce((raw, { text }) => raw + text, '');
}
