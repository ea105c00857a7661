// The two signs of a post: someone's name, and a date.
import { oncePerSnapshot } from '../../../snapshot/memo.ts';
import type { ElementNode } from '../../../snapshot/types.ts';
import { isQuotation, upFrom } from '../markup.ts';
import type { Sign } from '../types.ts';
import { findDates } from './dates.ts';
import { findNames } from './names.ts';

/** By element: the strongest that stands directly in it. Those in code and quotations are left out. */
export const findSigns = oncePerSnapshot((snapshot) => ({
  names: byElement(findNames(snapshot)),
  dates: byElement(findDates(snapshot)),
}));

function byElement(all: Sign[]): ReadonlyMap<ElementNode, Sign> {
  const signs = new Map<ElementNode, Sign>();
  for (const sign of all) {
    if (sign.strength <= (signs.get(sign.element)?.strength ?? 0)) continue;
    if (!upFrom(sign.element, 5).some((element) => element.tag === 'pre' || isQuotation(element)))
      signs.set(sign.element, sign);
  }
  return signs;
}

export function strongest(own: ElementNode[], signs: ReadonlyMap<ElementNode, Sign>): Sign | undefined {
  let best: Sign | undefined;
  for (const element of own) {
    const sign = signs.get(element);
    if (sign && sign.strength > (best?.strength ?? 0)) best = sign;
  }
  return best;
}
