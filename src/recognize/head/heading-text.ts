// Reads a title from its heading, without what a theme puts beside it.
import { PERMALINK_IN_HEADING, PERMALINK_SYMBOL } from '../../lexicon/boilerplate.ts';
import { CURSOR, TYPING_NAME } from '../../lexicon/titles.ts';
import { textOf } from '../../snapshot/text.ts';
import { isInside } from '../../snapshot/tree.ts';
import { type Block, type ElementNode, isText, type Snapshot } from '../../snapshot/types.ts';
import { isPermalink } from '../heading.ts';
import { isInlineBoilerplate } from '../inline-boilerplate.ts';
import { declaredBy } from './declared.ts';
import { leadingParts } from './site-name.ts';
import { comparisonKey, tidy } from './text.ts';

export const MAX_HEADING_LENGTH = 300;
const CODE_TAG = /^(?:code|kbd|samp|tt)$/;
const MAX_PARTS = 12;
/** A shorter part of a heading may equal a title by chance. */
const MIN_PART_LENGTH = 6;

/** `titles` are the declared titles less the site's name. */
export function headingText(
  block: Block,
  heading: ElementNode | undefined,
  titles: string[],
  snapshot: Snapshot,
): string {
  const isSplit = heading && heading.endBlock - heading.firstBlock > 1 && heading.textLength < MAX_HEADING_LENGTH;
  const shown = tidy(isSplit ? textOf(heading) : block.text);
  const declared = declaredBy(snapshot).titles.flatMap((title) => leadingParts(title));
  if (declared.includes(shown)) return shown;
  const box = isSplit ? heading : block.element;
  const parts = isSplit || box.endBlock - box.firstBlock === 1 ? partsOf(box, box, snapshot) : [shown];
  const text = tidy(parts.join(''));
  if (declared.includes(text)) return text;
  const typed = isBeingTyped(box, snapshot) && titles.find((title) => title.startsWith(text.replace(/[|_]$/, '')));
  return typed || (partWithTitle(parts, [...titles, ...declared]) ?? text).replace(PERMALINK_IN_HEADING, '');
}

/** Lists the texts in an element, without anchor signs, icons, buttons and a typing cursor. */
function partsOf(element: ElementNode, heading: ElementNode, snapshot: Snapshot): string[] {
  return element.children.flatMap((child) => {
    if (isText(child)) return child.text;
    if (child.tag === 'br') return ' ';
    if (isSign(child, heading) || isInlineBoilerplate(child, snapshot)) return child.isBlock ? ' ' : [];
    const parts = partsOf(child, heading, snapshot);
    return child.isBlock ? [' ', ...parts, ' '] : parts;
  });
}

function isSign(element: ElementNode, heading: ElementNode): boolean {
  if (element.tag === 'a' && isPermalink(element, heading)) return true;
  const isMarked = element.attributes.class !== undefined || element.attributes['aria-hidden'] === 'true';
  const text = isMarked && element.textLength <= 3 && !isInside(element, CODE_TAG, 2) ? textOf(element) : '';
  return text !== '' && (PERMALINK_SYMBOL.test(text) || CURSOR.test(text));
}

/** A script that types the title has written only its start when the page is read. */
function isBeingTyped({ index, end }: ElementNode, { elements }: Snapshot): boolean {
  return elements.slice(index, Math.min(end, index + MAX_PARTS)).some((element) => {
    const { class: classes, id } = element.attributes;
    return TYPING_NAME.test(`${classes} ${id}`) || (element.textLength === 1 && CURSOR.test(textOf(element)));
  });
}

/** Badges and dates share a heading with the title, each in an element of its own. */
function partWithTitle(parts: string[], titles: string[]): string | undefined {
  if (parts.length < 2 || parts.length > MAX_PARTS) return undefined;
  const runs = new Map<string, string>();
  for (let length = 1; length <= parts.length; length++) {
    for (let start = 0; start + length <= parts.length; start++) {
      const text = tidy(parts.slice(start, start + length).join(''));
      if (text.length >= MIN_PART_LENGTH) runs.set(comparisonKey(text), text);
    }
  }
  return titles.map((title) => runs.get(comparisonKey(title))).find(Boolean);
}
