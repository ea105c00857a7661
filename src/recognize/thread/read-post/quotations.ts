import type { ElementNode } from '../../../snapshot/types.ts';
import { contains, isQuotation } from '../markup.ts';
import type { PostParts } from '../types.ts';

/** Forums often wrap a quotation and the name of its source in a box, or use a box alone. The outer one counts. */
export function markQuotations(elements: ElementNode[], { wrappers, quotations }: PostParts): void {
  const open: { element: ElementNode; isMerged: boolean }[] = [];
  for (const element of elements.filter(isQuotation)) {
    while (open.length > 0 && !contains(open.at(-1)?.element as ElementNode, element)) open.pop();
    const outer = open.at(-1);
    const isTag = element.tag === 'blockquote';
    const isPart =
      outer !== undefined &&
      (isTag ? outer.element.tag !== 'blockquote' && !outer.isMerged : kindsDiffer(outer.element, element));
    if (isPart) {
      outer.isMerged ||= isTag;
      wrappers.push(element);
    } else {
      open.push({ element, isMerged: false });
      if (!isTag) quotations.push(element);
    }
  }
}

/** A quotation inside another is marked up like it. What is named otherwise is its title or its content. */
function kindsDiffer(outer: ElementNode, inner: ElementNode): boolean {
  return outer.tag !== inner.tag || outer.attributes.class !== inner.attributes.class;
}
