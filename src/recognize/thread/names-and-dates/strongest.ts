import { upFrom } from '../../../snapshot/tree.ts';
import { type ElementNode, oncePerSnapshot } from '../../../snapshot/types.ts';
import { isQuotation } from '../markup.ts';
import type { NameOrDate } from '../types.ts';
import { findDates } from './dates.ts';
import { findEvents } from './events.ts';
import { findNames } from './names.ts';

/**
 * Maps each element to the strongest name and date directly in it. Code, quotations and events are skipped, and
 * `events` lists the blocks of the last.
 */
export const findNamesAndDates = oncePerSnapshot((snapshot) => {
  const [names, dates] = [findNames(snapshot), findDates(snapshot)];
  const events = findEvents(names, dates, snapshot);
  const isInByline = ({ block }: NameOrDate): boolean => !events.has(block);
  return { names: byElement(names.filter(isInByline)), dates: byElement(dates.filter(isInByline)), events };
});

function byElement(all: NameOrDate[]): ReadonlyMap<ElementNode, NameOrDate> {
  const best = new Map<ElementNode, NameOrDate>();
  for (const found of all) {
    if (found.strength <= (best.get(found.element)?.strength ?? 0)) continue;
    if (!upFrom(found.element, 5).some((element) => element.tag === 'pre' || isQuotation(element)))
      best.set(found.element, found);
  }
  return best;
}

export function strongest(elements: ElementNode[], all: ReadonlyMap<ElementNode, NameOrDate>): NameOrDate | undefined {
  let best: NameOrDate | undefined;
  for (const element of elements) {
    const found = all.get(element);
    if (found && found.strength > (best?.strength ?? 0)) best = found;
  }
  return best;
}
