import type { Snapshot } from './types.ts';

/** Returns the page's open shadow roots and the documents of its same-origin iframes. */
export function innerRootsOf({ elements }: Snapshot): { shadowRoots: ShadowRoot[]; frames: Document[] } {
  const shadowRoots: ShadowRoot[] = [];
  const frames: Document[] = [];
  for (const { source, tag } of elements) {
    // A form's control that is named `shadowRoot` would replace that property.
    if (tag !== 'form' && source.shadowRoot) shadowRoots.push(source.shadowRoot);
    const framed = (tag === 'iframe' || tag === 'frame') && (source as HTMLIFrameElement).contentDocument;
    if (framed) frames.push(framed);
  }
  return { shadowRoots, frames };
}
