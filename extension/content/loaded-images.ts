import { escapeUrl } from '../../src/markdown/escape.ts';
import { imageSource, inPageSource } from '../../src/recognize/image.ts';
import { contentOf, type KeptContent } from '../../src/select/select.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';

/** Maps the URL that the note has for each loaded image to the URL that the page loaded it from. */
export function loadedImages({ blocks }: Snapshot, keptContent: KeptContent): Record<string, string> {
  const loaded: Record<string, string> = {};
  for (const node of blocks.flatMap((block) => contentOf(block, keptContent).media)) {
    const { complete, naturalWidth, currentSrc } = node.source as HTMLImageElement;
    if (complete && naturalWidth > 0 && /^https?:/.test(currentSrc)) {
      const url = escapeUrl(imageSource(node));
      if (!url.startsWith('data:')) loaded[url] = currentSrc;
    }
  }
  return loaded;
}

/** Counts the kept images that have no URL outside the page. */
export function countInPageImages({ blocks }: Snapshot, keptContent: KeptContent): number {
  const media = blocks.flatMap((block) => (keptContent.kept[block.index] ? contentOf(block, keptContent).media : []));
  return new Set(media.map(inPageSource).filter(Boolean)).size;
}

/** Copies a drawn image into a `data:` URL, because a page often revokes a `blob:` URL once it is drawn. */
export function redrawImage({ elements }: Snapshot, url: string): string | undefined {
  const image = elements.find(({ attributes }) => attributes.src === url)?.source as HTMLImageElement | undefined;
  if (!image?.naturalWidth) return undefined;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.naturalWidth,
    height: image.naturalHeight,
  });
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return canvas.toDataURL();
}
