// Tells the markup of tabs and slides, of which a page shows one at a time.
import { TAB_NAME } from '../lexicon/structures.ts';
import { classOf, type HiddenElement, lastElementOf } from './hidden.ts';
import type { ElementNode } from './types.ts';

/** A box with more text than this is content, and no row of tabs. */
const MAX_ROW_LENGTH = 300;

/** Whether `before` is the tab of the panel after it, in a set where tabs and panels take turns. */
export function isOwnTab(before: ElementNode, { element, parent }: HiddenElement): boolean {
  if (!TAB_NAME.test(`${classOf(before)} ${classOf(parent)}`)) return false;
  if (before.tag === 'label') return Boolean(before.attributes.for);
  const neighbours = [element.nextElementSibling, before.source.previousElementSibling?.previousElementSibling];
  return before.tag === 'button' && before.textLength > 0 && neighbours.some((near) => near?.localName === 'button');
}

/** Whether the element holds two or more short labels, and its markup calls them tabs. */
export function isTabRow(row: ElementNode): boolean {
  if (row.textLength === 0 || row.textLength > MAX_ROW_LENGTH || row.end - row.index < 3) return false;
  const inner = lastElementOf(row);
  return [row, inner].some((near) => near && TAB_NAME.test(`${classOf(near)} ${near.attributes.role}`));
}

/** Whether an adjacent sibling has the same tag, and a class that starts with the same word. */
export function hasSimilarSibling({ element, attributes }: HiddenElement): boolean {
  const stemOf = (className: string | null | undefined): string => /^[a-z_]*/i.exec(className?.trim() ?? '')?.[0] ?? '';
  return [element.previousElementSibling, element.nextElementSibling].some(
    (near) => near?.localName === element.localName && stemOf(near.getAttribute('class')) === stemOf(attributes.class),
  );
}
