import { imagesOf } from '../document/contents.ts';
import { imageExtensionOf, mediaTypeOf } from '../note/image-type.ts';
import type { Book, Picture } from './book.ts';
import { fromDataUrl } from './data-url.ts';
import { safeSvg } from './svg.ts';

export interface HeldPicture extends Picture {
  mediaType: string;
}

/** The types that every browser shows. */
const SHOWN_TYPES = new Set(['png', 'jpg', 'gif', 'svg', 'webp', 'avif', 'bmp', 'ico']);

/** A download that ends before these bytes cannot be decoded. They start a PNG's or JPEG's pixels, and end a GIF. */
const NEEDED_BYTES = new Map([
  ['png', [0x49, 0x44, 0x41, 0x54]],
  ['jpg', [0xff, 0xda]],
  ['gif', [0x00, 0x3b]],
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
  const bytes = extension === 'svg' ? safeSvg(given) : given;
  return SHOWN_TYPES.has(extension) && bytes && contains(bytes, NEEDED_BYTES.get(extension) ?? [])
    ? { bytes, extension, mediaType: mediaTypeOf(extension) }
    : undefined;
}

function contains(bytes: Uint8Array, sought: readonly number[]): boolean {
  return bytes.some((_, start) => sought.every((byte, index) => bytes[start + index] === byte));
}

function sourcesIn({ chapters }: Book): string[] {
  return [...new Set(chapters.flatMap(({ nodes }) => imagesOf(nodes)))];
}

function embeddedPicture(src: string): Picture | undefined {
  const bytes = fromDataUrl(src);
  // The type that such an address declares is often wrong.
  const extension = bytes && imageExtensionOf(bytes);
  return bytes && extension ? { bytes, extension } : undefined;
}
