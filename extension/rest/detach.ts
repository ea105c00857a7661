import type { MutableElement, Snapshot } from '../../src/snapshot/types.ts';

/**
 * Cuts a snapshot loose from a page that is about to go. Its nodes would keep the whole page in memory, and Firefox
 * throws on any use of them.
 */
export function detach({ elements }: Snapshot): void {
  const source = {} as Element & Text;
  for (const element of elements as MutableElement[]) {
    // A drawing's address is otherwise made when it is first needed.
    const { drawnSrc } = element.attributes;
    if (drawnSrc) element.attributes = Object.assign(Object.create(null), element.attributes, { drawnSrc });
    element.source = source;
    for (const child of element.children) child.source = source;
  }
}
