// Splits the page's text into words as a browser does when it matches a text fragment.
import { type Leaf, offsetsIn, type PageText, withoutWhitespace } from '../../src/marks/page-text.ts';
import type { TextRange } from '../../src/marks/types.ts';
import { isText } from '../../src/snapshot/types.ts';

/**
 * The separator before a word. A term can continue over `none` and one `space`. Browsers also skip a `gap`, such as a
 * line end, between a term and its context. Words that are `apart` have other content between them.
 */
type Separator = 'none' | 'space' | 'gap' | 'apart';

export interface Word extends TextRange {
  text: string;
  separator: Separator;
}

/** This many characters are read on each side of a passage, to find its context and complete its words. */
const CONTEXT_LENGTH = 400;
/** Chinese and Japanese are cut only at punctuation, since each browser has its own idea of their words. */
const PIECE = /\s+|[，。、；：！？“”（）《》「」]|[^\s，。、；：！？“”（）《》「」]+/g;
const PUNCTUATION = /[，。、；：！？“”（）《》「」]/;

export function wordsAround(page: PageText, { start, end }: TextRange): Word[] {
  const context = { start: Math.max(0, start - CONTEXT_LENGTH), end: Math.min(page.text.length, end + CONTEXT_LENGTH) };
  const words: Word[] = [];
  let previous: Text | undefined;
  let between = '';
  let edge: Separator = 'apart';
  for (const leaf of page.leavesIn(context)) {
    if (!isText(leaf.node)) continue;
    const { source, whiteSpace } = leaf.node;
    if (previous) {
      const crossing = crossingFrom(previous, source);
      edge = crossing.edge;
      between += crossing.spaces;
    }
    previous = source;
    let position = Math.max(leaf.start, context.start);
    for (const [text] of textWithin(source.data, leaf, context).matchAll(PIECE)) {
      const { length } = withoutWhitespace(text);
      if (length === 0) {
        between += text;
        continue;
      }
      const separator = edge === 'none' ? separatorOf(between, whiteSpace === 'collapse') : edge;
      const last = words.at(-1);
      // A word can go on in the next node, as where only a part of it is bold.
      if (last && separator === 'none' && !PUNCTUATION.test(last.text + text))
        Object.assign(last, { text: last.text + text, end: position + length });
      else words.push({ text, separator, start: position, end: position + length });
      [position, between, edge] = [position + length, '', 'none'];
    }
  }
  return words;
}

function textWithin(text: string, leaf: Leaf, context: TextRange): string {
  const { start, end } = offsetsIn(text, leaf, context);
  return text.slice(leaf.start < context.start ? start : 0, leaf.end > context.end ? end : undefined);
}

function separatorOf(spaces: string, isCollapsed: boolean): Separator {
  if (spaces === '') return 'none';
  return (isCollapsed ? /^[ \t\n\r]+$/.test(spaces) : spaces === ' ') ? 'space' : 'gap';
}

/** Inspects the live DOM between two text nodes that are adjacent in the snapshot. */
function crossingFrom(one: Text, other: Text): { edge: Separator; spaces: string } {
  if (one.getRootNode() !== other.getRootNode()) return { edge: 'apart', spaces: '' };
  const walker = one.ownerDocument.createTreeWalker(one.getRootNode());
  walker.currentNode = one;
  let spaces = '';
  let isBroken = false;
  for (let at = one.parentElement; at && !at.contains(other); at = at.parentElement) isBroken ||= !isInline(at);
  for (let node = walker.nextNode(); node !== other; node = walker.nextNode()) {
    if (!node || (node.nodeType === node.TEXT_NODE && node.nodeValue?.trim())) return { edge: 'apart', spaces };
    if (node.nodeType === node.TEXT_NODE) spaces += node.nodeValue;
    if (node.nodeType !== node.ELEMENT_NODE) continue;
    const element = node as Element;
    if (element.matches('img, svg, math, input, video, audio, iframe, canvas, object'))
      return { edge: 'apart', spaces };
    isBroken ||= element.localName === 'br' || !isInline(element);
  }
  return { edge: isBroken ? 'gap' : 'none', spaces };
}

function isInline(element: Element): boolean {
  return /^(?:inline|contents)$/.test(getComputedStyle(element).display);
}
