import { safeElement } from '../../shared/dom-clobbering.ts';
import type { ElementNode } from '../types.ts';

/** Returns the element's box, or undefined where the page is not laid out, as in Node. */
export function boxOf({ source }: ElementNode): DOMRect | undefined {
  const box: DOMRect | undefined = safeElement(source).getBoundingClientRect?.();
  return box && box.width + box.height > 0 ? box : undefined;
}

export function hasContent({ firstBlock, endBlock }: ElementNode): boolean {
  return endBlock > firstBlock;
}

/** Elements with the same kind come from one template. Later classes often differ by state, as `odd` and `even` do. */
export function kindOf({ tag, attributes }: ElementNode): string {
  return `${tag} ${attributes.role ?? /^[a-z]*/i.exec(attributes.class ?? '')?.[0]}`;
}
