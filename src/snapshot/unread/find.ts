import { isUnbuiltAnnotation } from '../annotation.ts';
import type { StyleReader } from '../style.ts';
import type { ElementNode } from '../types.ts';
import { reasonForEmbed, reasonForEmpty } from './boxes.ts';
import { findUndrawnInGrid, findUndrawnInSets } from './declared-rows.ts';
import { findUnbuiltFolds, isClosed } from './folds.ts';
import { hasContent } from './layout.ts';
import { findUndrawnByRoom, roomOf } from './spaced-rows.ts';
import { findUnbuiltTabs } from './tabs.ts';
import type { UnreadPart } from './types.ts';
import { findUnloaded } from './unloaded.ts';

/** Finds the unread parts of the whole page, in page order. Which of them belong to the body is decided later. */
export function findUnread(elements: readonly ElementNode[], styleOf: StyleReader): UnreadPart[] {
  const parts: UnreadPart[] = [];
  const items: ElementNode[] = [];
  const closed: ElementNode[] = [];
  const tabRows: ElementNode[] = [];
  const roomy: ElementNode[] = [];
  const unloaded: UnreadPart[] = [];
  /** The elements before this index lie in a part that has been found. */
  let covered = 0;
  for (const element of elements) {
    const { attributes, index } = element;
    if (index < covered) continue;
    const reason = reasonForEmbed(element) ?? (hasContent(element) ? undefined : reasonForEmpty(element, styleOf));
    const part = attributes['aria-rowcount']
      ? findUndrawnInGrid(element, elements)
      : reason && { element: index, reason };
    if (part) {
      parts.push(part);
      covered = element.end;
      continue;
    }
    // The marker itself is an `aside`, which would not count as part of the body.
    if (isUnbuiltAnnotation(element)) parts.push({ element: element.parent?.index ?? index, reason: 'folded' });
    if (attributes['aria-setsize']) items.push(element);
    if (isClosed(element)) closed.push(element);
    if (attributes.role === 'tablist') tabRows.push(element);
    if (roomOf(element) > 0) roomy.push(element);
    const more = findUnloaded(element, elements);
    if (more) unloaded.push(more);
  }
  const lists = [...findUndrawnInSets(items), ...findUndrawnByRoom(roomy, styleOf)];
  const folds = [...findUnbuiltFolds(closed, elements), ...findUnbuiltTabs(tabRows, elements)];
  for (const part of unloaded)
    if (!folds.some(({ element }) => element === part.element)) (part.reason === 'rows' ? lists : folds).push(part);
  return [...parts, ...withoutNested(lists, elements), ...folds].sort(byPageOrder);
}

/** Several signs may point at one list. It is reported once, at its outermost box and with its counts. */
function withoutNested(lists: UnreadPart[], elements: readonly ElementNode[]): UnreadPart[] {
  const outermost: UnreadPart[] = [];
  for (const list of lists.sort(byPageOrder)) {
    const last = outermost.at(-1);
    if (!last || list.element >= (elements[last.element] as ElementNode).end) outermost.push(list);
    else if (list.rows) outermost[outermost.length - 1] = { ...last, rows: list.rows };
  }
  return outermost;
}

function byPageOrder(one: UnreadPart, other: UnreadPart): number {
  return one.element - other.element;
}
