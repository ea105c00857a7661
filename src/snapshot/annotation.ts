// The numbered markers in a code block show their explanations on a click.
import { CODE_ANNOTATION_NAME } from '../lexicon/code.ts';
import { classOf, type HiddenElement, lastElementOf } from './hidden.ts';
import { isInside } from './tree.ts';
import { type ElementNode, isElement } from './types.ts';

const PRE = /^pre$/;
/** A marker is at most this deep in its `pre`. */
const MAX_LEVELS = 8;

/** Whether a hidden element pops up from the marker that holds it. */
export function isInMarker({ parent }: HiddenElement): boolean {
  return CODE_ANNOTATION_NAME.test(classOf(parent)) && isInside(parent, PRE, MAX_LEVELS);
}

/** Whether a hidden element is the list of explanations for the markers of the code block before it. */
export function explainsCode({ element, tag, parent }: HiddenElement, elements: readonly ElementNode[]): boolean {
  if (!/^[oud]l$/.test(tag === 'div' ? (element.firstElementChild?.localName ?? '') : tag)) return false;
  const before = lastElementOf(parent);
  const target = element.querySelector('[id]')?.getAttribute('id');
  const isMarker = (part: ElementNode): boolean =>
    (target && part.attributes.href === `#${target}`) || CODE_ANNOTATION_NAME.test(classOf(part));
  return elements
    .slice(before?.index ?? 0, before?.end ?? 0)
    .some((part) => isMarker(part) && isInside(part, PRE, MAX_LEVELS));
}

/** Whether a marker links to an explanation that the page takes out of its tree until the reader asks for it. */
export function isUnbuiltAnnotation(marker: ElementNode): boolean {
  if (marker.textLength > 0 || marker.attributes.tabindex === undefined || !CODE_ANNOTATION_NAME.test(classOf(marker)))
    return false;
  const link = marker.children.filter(isElement).find(({ attributes }) => /^#./.test(attributes.href ?? ''));
  const id = link?.attributes.href?.slice(1);
  return id !== undefined && !(marker.source.getRootNode() as Document).getElementById?.(id);
}
