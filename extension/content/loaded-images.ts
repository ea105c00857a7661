import { escapeUrl } from '../../src/markdown/escape-url.ts';
import { imageSource } from '../../src/recognize/image.ts';
import { contentOf, type Extent } from '../../src/select/select.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';

/** For each image that the page has loaded, its URL in the note and the URL that it was loaded from. */
export function loadedImages({ blocks }: Snapshot, extent: Extent): Record<string, string> {
  const loaded: Record<string, string> = {};
  for (const node of blocks.flatMap((block) => contentOf(block, extent).media)) {
    const { complete, naturalWidth, currentSrc } = node.source as HTMLImageElement;
    if (complete && naturalWidth > 0 && /^https?:/.test(currentSrc)) {
      const url = escapeUrl(imageSource(node));
      if (!url.startsWith('data:')) loaded[url] = currentSrc;
    }
  }
  return loaded;
}
