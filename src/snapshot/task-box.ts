import { TASK_NAME } from '../lexicon/structures.ts';
import { isInside, upFrom } from './tree.ts';
import { type Attributes, type ElementNode, isText } from './types.ts';

const MAX_DEPTH_IN_ITEM = 4;

/** A page may hide the check box of a task and draw its own. A menu hides one too, but that one opens something. */
export function isTaskBox(attributes: Attributes, parent: ElementNode): boolean {
  if (attributes.type?.toLowerCase() !== 'checkbox') return false;
  for (const box of upFrom(parent, MAX_DEPTH_IN_ITEM)) {
    if (box.children.some((child) => (isText(child) ? child.text.trim() : child.textLength > 0))) return false;
    if (TASK_NAME.test(box.attributes.class ?? '')) return true;
    if (box.tag !== 'li') continue;
    if (attributes.disabled !== undefined) return true;
    return !isInside(box, /^(?:nav|aside|header)$/) && !box.source.querySelector('ul,ol,nav');
  }
  return false;
}
