import type { Snapshot } from './types.ts';

/** The open shadow roots of a snapshot's page, and the documents of the frames that it may read. */
export function innerRootsOf({ elements }: Snapshot): { shadowRoots: ShadowRoot[]; frames: Document[] } {
  const shadowRoots: ShadowRoot[] = [];
  const frames: Document[] = [];
  for (const { source, tag } of elements) {
    // In a form, a control's name can stand in for any property.
    if (tag !== 'form' && source.shadowRoot) shadowRoots.push(source.shadowRoot);
    const framed = (tag === 'iframe' || tag === 'frame') && (source as HTMLIFrameElement).contentDocument;
    if (framed) frames.push(framed);
  }
  return { shadowRoots, frames };
}
