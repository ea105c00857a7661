// Finds the dates that could be a post's, whether declared in the markup or written in a short line.
import { DATE_HINT, OTHER_DATE, RELATIVE_DATE, UPDATED, VAGUE_DATE } from '../../../lexicon/dates.ts';
import { textOf } from '../../../snapshot/text.ts';
import { isInside } from '../../../snapshot/tree.ts';
import { type Block, type ElementNode, isText, type Snapshot, type TextNode } from '../../../snapshot/types.ts';
import { findDate, readTimestamp } from '../../date.ts';
import { MAX_BYLINE_LENGTH, microdataOf } from '../markup.ts';
import type { NameOrDate } from '../types.ts';

export const CLOCK = /\d:\d\d/;

export function findDates(snapshot: Snapshot): NameOrDate[] {
  const dates: (NameOrDate | undefined)[] = [];
  for (const block of snapshot.blocks) {
    if (block.text.length > MAX_BYLINE_LENGTH || !DATE_HINT.test(block.text)) continue;
    for (const text of block.texts) if (DATE_HINT.test(text.text)) dates.push(writtenDate(text, block, snapshot));
  }
  for (const element of snapshot.elements) {
    const { datetime, itemprop } = element.attributes;
    if (datetime || tooltipOf(element) || itemprop || element.microdata) dates.push(dateInMarkup(element, snapshot));
  }
  return dates.filter((date) => date !== undefined);
}

/** The day that the markup gives for a relative date such as "2 hours ago". Empty for any other element. */
export function absoluteDayOf(element: ElementNode): string {
  const [{ datetime }, title] = [element.attributes, tooltipOf(element)];
  const isRelative = (datetime ?? title) && element.textLength < 30 && RELATIVE_DATE.test(textOf(element));
  return isRelative ? readTimestamp(datetime ?? title).slice(0, 10) : '';
}

export function isDateLike(text: string): boolean {
  return RELATIVE_DATE.test(text) || VAGUE_DATE.test(text);
}

/** Tooltip libraries move a `title` into an attribute of their own. */
function tooltipOf({ attributes }: ElementNode): string | undefined {
  return (
    attributes.title ||
    attributes['data-tippy-content'] ||
    attributes['data-bs-original-title'] ||
    attributes['data-original-title'] ||
    attributes['data-tooltip']
  );
}

function writtenDate(node: TextNode, block: Block, snapshot: Snapshot): NameOrDate | undefined {
  const text = node.text.trim();
  const value = findDate(text)?.day ?? VAGUE_DATE.exec(text)?.[0] ?? (RELATIVE_DATE.test(text) ? '' : undefined);
  // A date among many other words is part of a sentence.
  if (value === undefined || text.length > 70 || /[a-z]{2}[.!?]$|[。！？]$/.test(text)) return undefined;
  return rateDate(node, node.parent, block.index, value, CLOCK.test(block.text) ? 2 : 1, snapshot);
}

function dateInMarkup(element: ElementNode, snapshot: Snapshot): NameOrDate | undefined {
  const [{ datetime }, title] = [element.attributes, tooltipOf(element)];
  const declared = microdataOf(element, /^date(?:Published|Created)$/);
  const isShort = element.textLength < 50 && element.tag !== 'img';
  const stated = declared ?? datetime ?? (isShort ? title : undefined);
  const value = stated && stated.length < 60 ? readTimestamp(stated) : '';
  if (!value || OTHER_DATE.test(title ?? '')) return undefined;
  const shown = isShort ? textOf(element) : '';
  const isShown = /\d/.test(shown) || isDateLike(shown) || (shown !== '' && /(?:^|-)time\b/.test(element.tag));
  if (shown && !isShown && stated === title) return undefined;
  const strength = (declared ? 7 : datetime ? 5 : 4) / (UPDATED.test(title ?? '') ? 4 : 1);
  return rateDate(isShown ? element : undefined, element, isShown ? element.firstBlock : -1, value, strength, snapshot);
}

/** Rates a date by its surroundings. A link around it adds strength, and a label such as "edited" removes most. */
function rateDate(
  node: NameOrDate['node'],
  element: ElementNode,
  block: number,
  value: string,
  strength: number,
  { blocks }: Snapshot,
): NameOrDate | undefined {
  const line = blocks[block];
  const textNode = node && isText(node) ? node : line?.texts.find(({ parent }) => parent.index >= element.index);
  const place = textNode && line ? line.texts.indexOf(textNode) : 0;
  const before = line?.texts.slice(Math.max(0, place - 2), place + 1).map(({ text }) => text.slice(-30)) ?? [];
  const previous = place === 0 ? (blocks[block - 1]?.text ?? '') : '';
  const label = `${previous.length < 16 ? previous : ''} ${before.join('')}`;
  if (OTHER_DATE.test(label)) return undefined;
  const isLinked = isInside(element, /^a$/, 2);
  const isEdit = UPDATED.test(before.join(''));
  return { node, element, block, value, strength: (strength + Number(isLinked) / 2) / (isEdit ? 8 : 1) };
}
