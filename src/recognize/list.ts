import type { ElementNode, Snapshot } from '../snapshot/types.ts';

const LIST_TAGS = new Set(['ul', 'ol', 'menu', 'dir']);

export function isList({ tag }: ElementNode): boolean {
  return LIST_TAGS.has(tag);
}

/** Forums and feeds make lists of whole posts. */
export function holdsArticles(list: ElementNode, { elements }: Snapshot): boolean {
  for (let index = list.index + 1; index < list.end; index++) {
    const element = elements[index] as ElementNode;
    if (element.tag === 'article') return true;
    if (element.depth > list.depth + 2) index = element.end - 1;
  }
  return false;
}
