import { HEADING_TAGS } from '../snapshot/tags.ts';
import type { ElementNode } from '../snapshot/types.ts';
import { type Callout, readCallout } from './callout.ts';
import { flatten, unbold } from './flatten.ts';
import { addBlock, arrangeList, markItem } from './list.ts';
import { isTable, writeTable } from './table.ts';
import { type CleanNode, Mark } from './tree.ts';
import type { Walker } from './walker.ts';

/** Parsers drop what is nested much deeper, so deeper lists and quotes are written level. */
const MAX_NESTING = 16;
const LONGEST_HEADING = 300;
const LIST_TAGS = new Set(['ul', 'ol', 'menu', 'dir']);

/** Writes a heading, list, item, quote, callout or table. Returns false for any other element. */
export function writeStructure(element: ElementNode, walker: Walker): boolean {
  const { tag, attributes } = element;
  if (!element.isBlock) return false;
  if (HEADING_TAGS.has(tag) || attributes.role === 'heading') return writeHeading(element, walker);
  if (walker.nesting >= MAX_NESTING) return false;
  if (tag === 'li') return writeItem(element, walker);
  if (LIST_TAGS.has(tag)) return writeList(element, walker);
  if (isTable(element)) return !isCalloutFrame(element, walker) && writeTable(element, walker);
  const callout = tag === 'span' || walker.flow.container.nodeName === 'TD' ? undefined : readCallout(element);
  if (!callout && tag !== 'blockquote') return false;
  writeQuote(element, callout, walker);
  return true;
}

function writeHeading(element: ElementNode, walker: Walker): boolean {
  if (walker.heading) return false;
  walker.heading = element;
  const content = walker.collect('DIV', element);
  walker.heading = undefined;
  // A heading that was never closed holds the text after it.
  const holdsBody = element.textLength > LONGEST_HEADING && content.childNodes.length > 1;
  const rest = holdsBody ? content.childNodes.splice(1) : [];
  const level = Number(HEADING_TAGS.has(element.tag) ? element.tag[1] : element.attributes['aria-level']);
  const heading = flatten(content, `H${Number.isInteger(level) && level >= 1 && level <= 6 ? level : 2}`, 'space');
  unbold(heading);
  const hasWords = heading.runs?.some(({ kind }) => kind === 'text' || kind === 'math');
  if (!hasWords) heading.nodeName = 'P';
  if (heading.runs?.length) walker.flow.add(heading);
  for (const node of rest) walker.flow.add(node);
  return true;
}

function writeList(element: ElementNode, walker: Walker): boolean {
  if (holdsArticles(element, walker)) return false;
  for (const node of arrangeList(walker.collect('UL', element), element)) addBlock(walker.flow.container, node);
  return true;
}

/** Forums and feeds make lists of whole posts, which read better without the indent. */
function holdsArticles(list: ElementNode, { elements }: Walker): boolean {
  for (let index = list.index + 1; index < list.end; index++) {
    const element = elements[index] as ElementNode;
    if (element.tag === 'article') return true;
    if (element.depth > list.depth + 2) index = element.end - 1;
  }
  return false;
}

function writeItem(element: ElementNode, walker: Walker): boolean {
  if (walker.flow.container.nodeName !== 'UL') return false;
  const item = walker.collect('LI', element);
  const [first] = item.childNodes;
  if (first?.nodeName === 'UL' && walker.flow.container.childNodes.length > 0) {
    // An item that only holds a list is how some editors indent.
    for (const node of item.childNodes) walker.flow.add(node);
  } else if (first) {
    markItem(item, element);
    if (first.nodeName !== 'P') item.detail = '';
    walker.flow.add(item);
  }
  return true;
}

/** DocBook draws a callout as a table: an icon, a title and the text. */
function isCalloutFrame({ parent, attributes }: ElementNode, { flow }: Walker): boolean {
  const isFirst = flow.container.nodeName === 'BLOCKQUOTE' && flow.container.childNodes.length === 0;
  return isFirst && parent !== undefined && attributes.border === '0' && readCallout(parent) !== undefined;
}

function writeQuote(element: ElementNode, callout: Callout | undefined, walker: Walker): void {
  if (callout?.title && callout.isTitleKind) walker.skipped.add(callout.title);
  const quote = walker.collect('BLOCKQUOTE', element);
  if (callout) dropIcon(quote);
  if (callout && !callout.isTitleKind) embolden(quote, callout.title);
  quote.nodeValue = callout?.kind ?? '';
  const [first, second] = quote.childNodes;
  // Generators often wrap a callout in a second box of the same class.
  if (callout && first?.nodeName === 'BLOCKQUOTE' && first.nodeValue && !second) walker.flow.add(first);
  else if (first) walker.flow.add(quote);
}

function embolden(quote: CleanNode, title: ElementNode | undefined): void {
  const [first] = quote.childNodes;
  if (first?.nodeName !== 'P' || first.blocks?.[0] !== title?.firstBlock) return;
  for (const run of first.runs ?? []) run.marks |= Mark.strong;
}

function dropIcon({ childNodes }: CleanNode): void {
  const runs = childNodes[0]?.runs;
  if (runs?.length === 1 && runs[0]?.kind === 'image' && /^\[.*\]$/.test(runs[0].text)) childNodes.shift();
}
