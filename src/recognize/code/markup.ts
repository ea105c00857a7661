// Tells whether an element is a code block, whatever it is made of.
import {
  CERTAIN_CODE_LINE_NAME,
  CODE_NAME,
  CODE_TYPE_NAME,
  MERMAID_CLASS,
  MONOSPACE_STYLE,
} from '../../lexicon/code.ts';
import { HEADING_TAGS, PREFORMATTED_TAGS } from '../../snapshot/tags.ts';
import { rawTextOf, textsOf } from '../../snapshot/text.ts';
import { holdsTag, siblingIndexOf } from '../../snapshot/tree.ts';
import { type ElementNode, isElement, isText, type Snapshot, type TextNode } from '../../snapshot/types.ts';
import { bodyFontOf } from '../body-font.ts';
import { isWidget } from './boilerplate.ts';
import { declaredLanguage } from './language.ts';
import { tableLinesOf } from './line-table.ts';
import { topOf } from './positioned-lines.ts';

const PROSE_TAG = /^(?:pre|p|h[1-6]|img|ul|blockquote)$/;
const NOT_IN_LINE_TAG = /^(?:h[1-6]|img|ul|ol|table|blockquote)$/;
const BOX_TAG = /^(?:div|section)$|-/;

export function isCode(element: ElementNode, snapshot: Snapshot): boolean {
  const { tag, attributes } = element;
  if (PREFORMATTED_TAGS.has(tag) || tag === 'textarea') return true;
  if (tag === 'code') return hasLines(element, snapshot) && fillsItsLines(element);
  if (tag === 'table') return isWidget(element) || tableLinesOf(element, snapshot) !== undefined;
  if (!element.isBlock || (tag !== 'div' && !BOX_TAG.test(tag))) return false;
  // A theme may give its page the class of an editor by chance.
  if ((isWidget(element) && !holdsTag(element, /^h\d$/, snapshot)) || isUndrawnDiagram(element)) return true;
  if (attributes.role === 'code') return !holdsTag(element, /^pre$/, snapshot);
  const last = snapshot.blocks[element.endBlock - 1]?.texts.at(-1);
  const isPreformatted = last?.whiteSpace === 'keep';
  if (isPreformatted && isNamedBox(element, snapshot)) return true;
  const first = element.children.length > 1 ? element.children.find(isElement) : undefined;
  if (!first?.isBlock) return false;
  const hasNamedLines = isNamedLine(first);
  return (hasNamedLines || isMonospace(last)) && holdsLineBoxes(element, hasNamedLines, snapshot);
}

/** Whether an element holds Mermaid source that no script has drawn. */
function isUndrawnDiagram({ attributes, children }: ElementNode): boolean {
  return attributes.class === MERMAID_CLASS && children.length > 0 && children.every(isText);
}

/** Whether the markup calls a box code, and the box has nothing but preformatted text. */
function isNamedBox(element: ElementNode, snapshot: Snapshot): boolean {
  const { class: className = '', style = '' } = element.attributes;
  const isCertain = isTyped(element);
  const isNamed = isCertain || CODE_NAME.test(className) || MONOSPACE_STYLE.test(style);
  if (!isNamed || holdsTag(element, PROSE_TAG, snapshot)) return false;
  const texts = textsOf(element).filter(({ text }) => /[^\d\s]/.test(text));
  const isPreformatted = texts.length > 0 && texts.every(({ whiteSpace }) => whiteSpace === 'keep');
  return isPreformatted && (isCertain || hasLines(element, snapshot));
}

/** Rich-text editors such as Slate have classes that mean nothing, and give a node's type in an attribute. */
function isTyped(element: ElementNode): boolean {
  const { attributes } = element;
  for (const name in attributes) {
    if (!name.startsWith('data-')) continue;
    if (name.endsWith('type') && CODE_TYPE_NAME.test(attributes[name] ?? '')) return true;
    if (name.startsWith('data-code') && declaredLanguage(element)) return true;
  }
  return false;
}

function isMonospace(text: TextNode | undefined): boolean {
  return Boolean(text?.font.monospace || text?.font.fixedWidth);
}

function isNamedLine({ attributes }: ElementNode): boolean {
  return CERTAIN_CODE_LINE_NAME.test(attributes['data-slate-type'] ?? attributes.class ?? '');
}

/** Whether each child is one line, and either the lines' names or their font and layout say that they are code. */
function holdsLineBoxes(element: ElementNode, isNamed: boolean, snapshot: Snapshot): boolean {
  const lines = element.children.filter(isElement).filter(({ tag }) => tag !== 'br');
  const isLine = (line: ElementNode): boolean =>
    line.tag === lines[0]?.tag && (isNamed ? isNamedLine(line) : line.endBlock - line.firstBlock < 2);
  if (lines.length < 2 || !lines.every(isLine)) return false;
  if (lines.some((line) => rawTextOf(line).trim().includes('\n'))) return false;
  if (element.children.some((child) => isText(child) && child.text.trim())) return false;
  if (holdsTag(element, NOT_IN_LINE_TAG, snapshot)) return false;
  const texts = textsOf(element).filter(({ text }) => /[^\d\s]/.test(text));
  const isPreformatted = texts.every(({ whiteSpace }) => whiteSpace === 'keep');
  // A Markdown preview marks its paragraphs as lines of the source.
  if (isNamed) return lines[0]?.tag !== 'p' && texts.length > 0;
  if (texts.length === 0 || !texts.every(isMonospace)) return false;
  if (lines.some((line) => /^[\t \xa0]{2,}\S|^\t/.test(rawTextOf(line)))) return true;
  // Paragraphs in a monospace font end as sentences do.
  if (lines.some((line) => /[\p{L}][.?!。？！]$/u.test(rawTextOf(line).trimEnd()))) return false;
  return (isPreformatted || lines.every((line) => topOf(line) !== undefined)) && !bodyFontOf(snapshot).monospace;
}

/** Code that shares a line with a sentence stays in it. */
function fillsItsLines(code: ElementNode): boolean {
  const { parent } = code;
  if (code.isBlock || !parent) return true;
  const endsLine = (step: 1 | -1): boolean => {
    let neighbour = parent.children[siblingIndexOf(code) + step];
    if (neighbour && isText(neighbour) && !neighbour.text.trim())
      neighbour = parent.children[siblingIndexOf(code) + 2 * step];
    return neighbour ? !isText(neighbour) && (neighbour.isBlock || neighbour.tag === 'br') : parent.isBlock;
  };
  return !HEADING_TAGS.has(parent.tag) && endsLine(-1) && endsLine(1);
}

function hasLines(element: ElementNode, snapshot: Snapshot): boolean {
  if (holdsTag(element, /^img$/, snapshot)) return false;
  if (element.endBlock - element.firstBlock > 1 || holdsTag(element, /^br$/, snapshot)) return true;
  return textsOf(element)[0]?.whiteSpace === 'keep' && rawTextOf(element).trim().includes('\n');
}
