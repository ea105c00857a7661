import { type SnapshotOptions, takeSnapshot } from '../../src/snapshot/snapshot.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';

interface WithDomApi {
  chrome?: { dom?: { openOrClosedShadowRoot?(element: Element): ShadowRoot | null } };
}

/** Takes a snapshot that also has the content of closed shadow roots, which only an extension may read. */
export function snapshotOf(document: Document, options: SnapshotOptions = {}): Snapshot {
  return takeSnapshot(document, { ...options, shadowRootOf });
}

export function shadowRootOf(
  element: Element & { openOrClosedShadowRoot?: ShadowRoot | null },
): ShadowRoot | null | undefined {
  // Firefox has the property. Chromium has the function, which throws on anything but an HTML element.
  if ('openOrClosedShadowRoot' in element) return element.openOrClosedShadowRoot;
  if (element.namespaceURI !== 'http://www.w3.org/1999/xhtml') return undefined;
  return (globalThis as WithDomApi).chrome?.dom?.openOrClosedShadowRoot?.(element);
}
