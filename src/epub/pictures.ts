import type { Book } from '../html/book.ts';
import type { ShownPicture } from '../html/chapters.ts';
import { toDataUrl } from '../html/data-url.ts';
import { heldPictures } from '../html/pictures.ts';
import { element } from '../html/tree.ts';
import { type Resource, xmlBytes } from './resource.ts';

/** Every reader must show these types. Any other needs a fallback. */
const CORE_BITMAPS = new Set(['png', 'jpg', 'gif']);
const FALLBACK_NAME = 'no-picture.svg';

/** Returns the files of a book's pictures, and how a chapter shows each `src`. */
export function packPictures(book: Book): { files: Resource[]; shown: Map<string, ShownPicture> } {
  const files: Resource[] = [];
  const shown = new Map<string, ShownPicture>();
  for (const [src, { bytes, extension, mediaType }] of heldPictures(book)) {
    if (extension === 'svg') {
      // As a file, an SVG must follow SVG 1.1 to the letter, which few drawing programs do.
      shown.set(src, { src: toDataUrl(bytes, mediaType) });
      continue;
    }
    const name = `picture-${files.length + 1}.${extension}`;
    const needsLink = !CORE_BITMAPS.has(extension);
    files.push({ name, mediaType, bytes, fallback: needsLink ? FALLBACK_NAME : undefined });
    shown.set(src, { src: name, needsLink });
  }
  return { files: files.some(({ fallback }) => fallback) ? [...files, fallbackPicture()] : files, shown };
}

/** Draws a frame with hills, as the sign of a picture. */
function fallbackPicture(): Resource {
  const lines = { d: 'M2 2h92v68H2zM2 58l28-28 22 22 14-12 28 24', fill: 'none', stroke: '#888', 'stroke-width': '3' };
  const size = { width: '96', height: '72' };
  const root = element('svg', { xmlns: 'http://www.w3.org/2000/svg', ...size }, [element('path', lines)]);
  return { name: FALLBACK_NAME, mediaType: 'image/svg+xml', bytes: xmlBytes(root) };
}
