// The words of a page as a browser meets them when it follows a link to a passage.
import { type Leaf, offsetsIn, type PageText, squeeze } from '../../src/marks/page-text.ts';
import type { TextRange } from '../../src/marks/types.ts';
import { isText } from '../../src/snapshot/types.ts';

/**
 * What stands between a word and the one before it. A term can go on over `none` and one `space`. A browser also skips
 * a `gap`, such as a line end, between a term and its context. Words that are `apart` have something else between them.
 */
type Joint = 'none' | 'space' | 'gap' | 'apart';

export interface Word extends TextRange {
  text: string;
  joint: Joint;
}

/** So much of the page's text on either side of a passage is read, for its context and to finish its words. */
const REACH = 400;
/** Chinese and Japanese are cut only at punctuation, since each browser has its own idea of their words. */
const PIECE = /\s+|[，。、；：！？“”（）《》「」]|[^\s，。、；：！？“”（）《》「」]+/g;
const PUNCTUATION = /[，。、；：！？“”（）《》「」]/;

export function wordsAround(page: PageText, { start, end }: TextRange): Word[] {
  const reach = { start: Math.max(0, start - REACH), end: Math.min(page.text.length, end + REACH) };
  const words: Word[] = [];
  let previous: Text | undefined;
  let between = '';
  let edge: Joint = 'apart';
  for (const leaf of page.leavesIn(reach)) {
    if (!isText(leaf.node)) continue;
    const { source, whiteSpace } = leaf.node;
    if (previous) {
      const crossing = crossingFrom(previous, source);
      edge = crossing.edge;
      between += crossing.spaces;
    }
    previous = source;
    let position = Math.max(leaf.start, reach.start);
    for (const [text] of textWithin(source.data, leaf, reach).matchAll(PIECE)) {
      const { length } = squeeze(text);
      if (length === 0) {
        between += text;
        continue;
      }
      const joint = edge === 'none' ? jointOf(between, whiteSpace === 'collapse') : edge;
      const last = words.at(-1);
      // A word can go on in the next node, as where only a part of it is bold.
      if (last && joint === 'none' && !PUNCTUATION.test(last.text + text))
        Object.assign(last, { text: last.text + text, end: position + length });
      else words.push({ text, joint, start: position, end: position + length });
      [position, between, edge] = [position + length, '', 'none'];
    }
  }
  return words;
}

function textWithin(text: string, leaf: Leaf, reach: TextRange): string {
  const { start, end } = offsetsIn(text, leaf, reach);
  return text.slice(leaf.start < reach.start ? start : 0, leaf.end > reach.end ? end : undefined);
}

function jointOf(spaces: string, isCollapsed: boolean): Joint {
  if (spaces === '') return 'none';
  return (isCollapsed ? /^[ \t\n\r]+$/.test(spaces) : spaces === ' ') ? 'space' : 'gap';
}

/** What the live page has between two texts that follow each other in the snapshot. */
function crossingFrom(one: Text, other: Text): { edge: Joint; spaces: string } {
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
