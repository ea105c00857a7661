import { imagesOf } from '../document/contents.ts';
import type { Book, Picture } from './book.ts';
import { fromDataUrl } from './data-url.ts';
import { safeSvg } from './svg.ts';

export interface HeldPicture extends Picture {
  mediaType: string;
}

/** The types that every browser shows. */
const MEDIA_TYPES = new Map([
  ['png', 'image/png'],
  ['jpg', 'image/jpeg'],
  ['gif', 'image/gif'],
  ['svg', 'image/svg+xml'],
  ['webp', 'image/webp'],
  ['avif', 'image/avif'],
  ['bmp', 'image/bmp'],
  ['ico', 'image/x-icon'],
]);

/** Returns, by `src`, the pictures of the chapters that go into the file. */
export function heldPictures(book: Book): Map<string, HeldPicture> {
  const held = new Map<string, HeldPicture>();
  for (const src of sourcesIn(book)) {
    const picture = book.pictures.get(src) ?? embeddedPicture(src);
    const usable = picture && asHeld(picture);
    if (usable) held.set(src, usable);
  }
  return held;
}

/** Returns the `src` of each picture that an EPUB or HTML file has only a link for. It can be a long `data:` address. */
export function linkedPictures(book: Book): string[] {
  const held = heldPictures(book);
  return sourcesIn(book).filter((src) => !held.has(src));
}

export function asHeld({ bytes: given, extension }: Picture): HeldPicture | undefined {
  const mediaType = MEDIA_TYPES.get(extension);
  const bytes = extension === 'svg' ? safeSvg(given) : given;
  return mediaType && bytes ? { bytes, extension, mediaType } : undefined;
}

function sourcesIn({ chapters }: Book): string[] {
  return [...new Set(chapters.flatMap(({ nodes }) => imagesOf(nodes)))];
}

function embeddedPicture(src: string): Picture | undefined {
  const bytes = fromDataUrl(src);
  const extension = /^data:image\/(\w+)/.exec(src)?.[1]?.replace('jpeg', 'jpg');
  return bytes && extension ? { bytes, extension } : undefined;
}
