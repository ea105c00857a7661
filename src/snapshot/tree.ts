// These functions find a node's ancestors, descendants and siblings.
import { type ElementNode, isElement, type Snapshot, type SnapshotNode } from './types.ts';

/** The element and at most `levels` of its ancestors, innermost first. */
export function upFrom(element: ElementNode, levels = Number.POSITIVE_INFINITY): ElementNode[] {
  const chain: ElementNode[] = [];
  for (let at: ElementNode | undefined = element; at && chain.length <= levels; at = at.parent) chain.push(at);
  return chain;
}

/** Whether the element, or one of at most `levels` of its ancestors, has one of the tags. */
export function isInside(element: ElementNode | undefined, tags: RegExp, levels = Number.POSITIVE_INFINITY): boolean {
  return element !== undefined && levels >= 0 && (tags.test(element.tag) || isInside(element.parent, tags, levels - 1));
}

/** Whether the element, or one of its descendants, has one of the tags. */
export function holdsTag({ index, end }: ElementNode, tags: RegExp, { elements }: Snapshot): boolean {
  for (let at = index; at < end; at++) if (tags.test((elements[at] as ElementNode).tag)) return true;
  return false;
}

export function contains(outer: ElementNode, inner: SnapshotNode | undefined): boolean {
  const element = inner && ('index' in inner ? inner : inner.parent);
  return element !== undefined && outer.index <= element.index && element.index < outer.end;
}

export function hasSameTagAndClass({ tag, attributes }: ElementNode, other: SnapshotNode): boolean {
  return isElement(other) && other.tag === tag && other.attributes.class === attributes.class;
}

const siblingIndexes = new WeakMap<SnapshotNode, number>();

/** Returns a node's index among its siblings. It is cached, since a search for each sibling would be quadratic. */
export function siblingIndexOf(node: SnapshotNode): number {
  if (!siblingIndexes.has(node))
    for (const [index, sibling] of node.parent?.children.entries() ?? []) siblingIndexes.set(sibling, index);
  return siblingIndexes.get(node) ?? 0;
}

/** Returns the shadow roots that the snapshot entered, and the documents of its same-origin iframes. */
export function innerRootsOf({ elements }: Snapshot): { shadowRoots: ShadowRoot[]; frames: Document[] } {
  const shadowRoots: ShadowRoot[] = [];
  const frames: Document[] = [];
  for (const { source, tag, children } of elements) {
    // A closed root can be reached only from its content.
    const inner = children[0]?.source.parentNode as ShadowRoot | null | undefined;
    // A form's control that is named `shadowRoot` or `host` would replace that property.
    const shadowRoot = tag !== 'form' && (source.shadowRoot ?? (inner?.host === source && inner));
    if (shadowRoot) shadowRoots.push(shadowRoot);
    const framed = (tag === 'iframe' || tag === 'frame') && (source as HTMLIFrameElement).contentDocument;
    if (framed) frames.push(framed);
  }
  return { shadowRoots, frames };
}
