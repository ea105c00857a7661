// What the markup calls an element, and where elements stand to one another.

import { templateKey } from '../../lexicon/classes.ts';
import { QUOTATION_NAME } from '../../lexicon/threads.ts';
import type { ElementNode, SnapshotNode } from '../../snapshot/types.ts';
import type { Container } from './types.ts';

const words = new WeakMap<ElementNode, string>();

/** Its names as words in lower case, each name ending in a comma: `<b class=postAuthor>` gives ` b, post author,`. */
export function wordsOf(element: ElementNode): string {
  let known = words.get(element);
  if (known === undefined) {
    const { class: classes = '', id = '', itemprop = '', 'data-testid': testId = '' } = element.attributes;
    known = ` ${element.tag} ${classes.slice(0, 300)} ${id} ${itemprop} ${testId}`
      .replace(/\S+/g, (name) =>
        /[:[]/.test(name) ? '' : `${name.replace(/([a-z])(?=[A-Z])|[^a-zA-Z]+/g, '$1 ').trim()},`,
      )
      .toLowerCase();
    words.set(element, known);
  }
  return known;
}

/** The same for elements that a template stamps out alike, whatever their numbers and states. */
export function kindOf({ tag, attributes: { class: classes = '', id = '' } }: ElementNode): string {
  return `${tag}.${templateKey(classes.trim() || id.replace(/\d.*/, ''))}`;
}

/** The element and at most `levels` of its ancestors, innermost first. */
export function upFrom(element: ElementNode, levels = Number.POSITIVE_INFINITY): ElementNode[] {
  const chain: ElementNode[] = [];
  for (let at: ElementNode | undefined = element; at && chain.length <= levels; at = at.parent) chain.push(at);
  return chain;
}

export function contains(outer: ElementNode, inner: SnapshotNode | undefined): boolean {
  const element = inner && ('index' in inner ? inner : inner.parent);
  return element !== undefined && outer.index <= element.index && element.index < outer.end;
}

export function unitOf(roots: ElementNode[]): Container {
  const [element, last] = [roots[0], roots.at(-1)] as [ElementNode, ElementNode];
  return { roots, element, end: last.end, firstBlock: element.firstBlock, endBlock: last.endBlock };
}

/** A unit's elements in page order, less those of the other units inside it. */
export function ownElements(
  unit: Container,
  elements: readonly ElementNode[],
  units: ReadonlyMap<ElementNode, Container>,
): ElementNode[] {
  const own: ElementNode[] = [];
  for (let at = unit.element.index; at < unit.end; at++) {
    const element = elements[at] as ElementNode;
    const inner = element === unit.element ? undefined : units.get(element);
    if (inner) at = inner.end - 1;
    else own.push(element);
  }
  return own;
}

/** The value of a microdata property that the element has, or that a `meta` in it declares. */
export function propertyOf(element: ElementNode, name: RegExp): string | undefined {
  const { itemprop, content, datetime, href } = element.attributes;
  const own = itemprop && name.test(itemprop) ? (content ?? datetime ?? href) : undefined;
  return own ?? element.microdata?.find((property) => name.test(property.name))?.value;
}

export function isQuotation(element: ElementNode): boolean {
  return element.tag === 'blockquote' || (element.isBlock && QUOTATION_NAME.test(wordsOf(element)));
}
