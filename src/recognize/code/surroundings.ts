// Tells a block's code from the frame that a page draws around it.
import { CAPTION_NAME, CODE_LINE_NAME, COPY_LABEL, FILE_NAME, FRAME_LABEL } from '../../lexicon/code.ts';
import { textOf } from '../../snapshot/text.ts';
import { hasSameTagAndClass, upFrom } from '../../snapshot/tree.ts';
import { type ElementNode, isElement, isText } from '../../snapshot/types.ts';
import { countLineNumbers, hasGutterClass, holdsCode, isControl, isEditorGutter, isWidget } from './boilerplate.ts';
import { knownLanguage, languageOf } from './language.ts';

/** A wrapper adds at most this much text to its code, apart from line numbers, and is at most this many levels up. */
const MAX_WRAPPER_TEXT = 120;
const MAX_WRAPPER_LEVELS = 7;
/** A longer run of siblings is an article, and reading it for each code block would be quadratic. */
const MAX_WRAPPER_CHILDREN = 16;
const MAX_FRAME_PARTS = 4;
const FRAME_TAG = /^(?:div|span|figcaption|header|section)$|-/;

interface Surroundings {
  wrappers: ElementNode[];
  boilerplate: ElementNode[];
  /** The language that a label names. */
  label?: string;
}

/** The part of `outer` that holds just the code. `inner` are the `code` elements in it. */
export function innerCodeOf(outer: ElementNode, inner: ElementNode[]): ElementNode {
  if (outer.tag === 'pre') return inner.length === 1 && inner[0] && standsAlone(inner[0], outer) ? inner[0] : outer;
  if (!FRAME_TAG.test(outer.tag) || isWidget(outer) || outer.attributes.role === 'code') return outer;
  if (outer.children.some((child) => isText(child) && child.text.trim())) return outer;
  const parts = outer.children.filter(isElement).filter(({ firstBlock, endBlock }) => endBlock > firstBlock);
  const areLines = parts.some(
    (part, at) => isLine(part) || (at > 0 && hasSameTagAndClass(part, parts[0] as ElementNode)),
  );
  if (areLines || parts.length > MAX_FRAME_PARTS) return outer;
  const [first, second, third] = parts.filter(
    (part) =>
      !isGutter(part, parts.at(-1) as ElementNode) && frameLength(part) < textOf(part).replaceAll(' ', '').length,
  );
  // A header with a file name shows itself by its button or label.
  const hasHeader = first && second && !third && frameLength(first) > 0;
  const code = hasHeader ? second : second ? undefined : first;
  return code?.isBlock && (FRAME_TAG.test(code.tag) || code.tag === 'table') ? innerCodeOf(code, inner) : outer;
}

function isLine({ attributes }: ElementNode): boolean {
  return CODE_LINE_NAME.test(attributes.class ?? '');
}

/** The number of characters, other than spaces, in the element's buttons and labels. */
function frameLength(element: ElementNode): number {
  if (element.textLength > MAX_WRAPPER_TEXT) return 0;
  return framePartsOf(element).reduce((sum, part) => sum + textOf(part).replaceAll(' ', '').length, 0);
}

/** The buttons and labels in an element. `language` is the one that the code declares, which need not be a known one. */
function framePartsOf(element: ElementNode, language?: string): ElementNode[] {
  const { tag, children } = element;
  if (/^(?:h[1-6]|summary)$/.test(tag) || isLine(element)) return [];
  const text = textOf(element);
  if (isControl(element) || COPY_LABEL.test(text)) return [element];
  if (/^(?:p|t[dh]|dt)$/.test(tag)) return [];
  const isFileName =
    FILE_NAME.test(text) && upFrom(element, 1).some((at) => CAPTION_NAME.test(`${at.tag} ${at.attributes.class}`));
  if (isFileName) return [];
  if (knownLanguage(text) || FRAME_LABEL.test(text) || (language && text.toLowerCase() === language)) return [element];
  // A word with a style of its own in a caption is no label.
  if (!FRAME_TAG.test(tag) || (tag === 'span' && children.some((child) => isText(child) && child.text.trim())))
    return [];
  return children.filter(isElement).flatMap((child) => framePartsOf(child, language));
}

/** Whether all else in the `pre` is a header, a button or a gutter around its one `code`. */
function standsAlone(code: ElementNode, pre: ElementNode): boolean {
  if (code.textLength === 0) return false;
  for (let at = code; at !== pre && at.parent; at = at.parent) {
    for (const sibling of at.parent.children) {
      if (sibling === at) continue;
      if (isText(sibling) ? sibling.text.trim() : !isAccessory(sibling, at)) return false;
    }
  }
  return true;
}

function isAccessory(element: ElementNode, code: ElementNode): boolean {
  if (element.textLength === 0 || isControl(element) || isGutter(element, code)) return true;
  if (!element.isBlock || element.textLength >= MAX_WRAPPER_TEXT) return false;
  return (element.parent?.children.length ?? 0) <= 3 || frameLength(element) > 0;
}

function isGutter(element: ElementNode, code: ElementNode): boolean {
  if (element === code) return false;
  if (isEditorGutter(element)) return true;
  const count = countLineNumbers(element);
  if (count === 0 || hasGutterClass(element)) return count > 0;
  // Numbers anywhere but in the first of two columns may be a program's output.
  const isFirstColumn = element.index === (element.parent?.index ?? 0) + 1 && element.end === code.index;
  return isFirstColumn && countLineNumbers(code) === 0 && (count > 1 || element.tag === 'td');
}

/** A simple editor lays a transparent `textarea` over the highlighted code. */
function isInputFor(element: ElementNode, code: ElementNode): boolean {
  return element.tag === 'textarea' && code.tag !== 'textarea' && textOf(element) === textOf(code);
}

/** Climbs through the elements that wrap this code and little else. It starts inside `outer`, the block as found. */
export function surroundingsOf(code: ElementNode, outer: ElementNode, inner: ElementNode | undefined): Surroundings {
  const wrappers: ElementNode[] = [];
  const boilerplate: ElementNode[] = [];
  let label: string | undefined;
  let otherText = 0;
  for (let at = code; at.parent && outer.depth - at.depth < MAX_WRAPPER_LEVELS; at = at.parent) {
    if (at.parent.children.length > MAX_WRAPPER_CHILDREN) break;
    const others: ElementNode[] = [];
    for (const sibling of at.parent.children) {
      if (sibling === at) continue;
      if (isText(sibling)) otherText += sibling.text.trim().length;
      else if (isGutter(sibling, at) || isInputFor(sibling, at)) boilerplate.push(sibling);
      else if (sibling.endBlock > sibling.firstBlock) others.push(sibling);
    }
    for (const other of others) otherText += other.textLength;
    if (otherText > MAX_WRAPPER_TEXT || others.some((other) => holdsCode(other) || /^(?:tr|li)$/.test(other.tag)))
      break;
    wrappers.push(at.parent);
    if (others.length === 0) continue;
    const language = languageOf([inner ?? code, code, ...wrappers]);
    for (const part of others.flatMap((other) => framePartsOf(other, language))) {
      label ??= knownLanguage(textOf(part));
      boilerplate.push(part);
    }
  }
  return { wrappers, boilerplate, label };
}
