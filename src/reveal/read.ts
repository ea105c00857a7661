import { publicPageUrl } from '../shared/address/clean.ts';
import { safeElement } from '../shared/dom-clobbering.ts';
import type { ShadowRootReader } from '../snapshot/shadow-root.ts';
import { styleReader } from '../snapshot/snapshot.ts';
import type { Snapshot } from '../snapshot/types.ts';
import { findUnread } from '../snapshot/unread/find.ts';
import { Walk } from '../snapshot/walk.ts';
import { parentOf } from './dom.ts';

/** A snapshot of the page, or of a few of its elements. */
export type Tree = Pick<Snapshot, 'root' | 'elements' | 'blocks' | 'unread'>;

/** Takes a snapshot of just these elements, as the children of `parent`. */
export function readTree(parent: Element, children: readonly Element[], shadowRootOf?: ShadowRootReader): Tree {
  const { ownerDocument, baseURI } = safeElement(parent);
  const styleOf = styleReader(ownerDocument);
  const walk = new Walk(styleOf, undefined, shadowRootOf);
  const root = walk.read(parent, publicPageUrl(baseURI), children);
  const { elements, blocks } = walk;
  // The root lacks its other children on purpose.
  return { root, elements, blocks, unread: findUnread(elements, styleOf).filter(({ element }) => element > 0) };
}

/** The same, under the first element's own parent. The result is undefined if that element is gone. */
export function readInPlace(elements: readonly Element[], shadowRootOf?: ShadowRootReader): Tree | undefined {
  const parent = elements[0] && parentOf(elements[0]);
  return parent && readTree(parent, elements, shadowRootOf);
}
