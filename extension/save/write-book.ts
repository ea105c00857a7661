// Runs in a document, which can load code on demand and has a canvas.
import pMap from 'p-map';
import { writeCover } from '../../src/epub/cover.ts';
import { writeEpub } from '../../src/epub/epub.ts';
import type { Book, Picture } from '../../src/html/book.ts';
import { writeHtmlFile } from '../../src/html/file.ts';
import { linkedPictures } from '../../src/html/pictures.ts';

export type BookFormat = 'epub' | 'html';

export interface BookFile {
  file: Blob;
  /** The `src` of each picture that the file has only a link for. */
  linked: string[];
}

/** Every e-reader shows these types. */
const READABLE = ['png', 'jpg', 'gif', 'svg'];
const JPEG_QUALITY = 0.9;

export async function writeBookFile(given: Book, format: BookFormat): Promise<BookFile> {
  const book = format === 'epub' ? await forEReaders(given) : given;
  const file =
    format === 'epub'
      ? new Blob([writeEpub(book) as BlobPart], { type: 'application/epub+zip' })
      : new Blob([writeHtmlFile(book)], { type: 'text/html;charset=utf-8' });
  return { file, linked: linkedPictures(book) };
}

async function forEReaders(book: Book): Promise<Book> {
  const pictures = await pMap(
    book.pictures,
    async ([src, picture]): Promise<[string, Picture]> => [
      src,
      (!READABLE.includes(picture.extension) && (await repainted(new Blob([picture.bytes as BlobPart])))) || picture,
    ],
    { concurrency: 2 },
  );
  const cover = await repainted(new Blob([writeCover(book) as BlobPart], { type: 'image/svg+xml' }));
  return { ...book, pictures: new Map(pictures), cover };
}

/** Gives a JPEG, or a PNG if the picture is transparent. Resolves to undefined if the browser cannot decode it. */
async function repainted(picture: Blob): Promise<Picture | undefined> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(picture) });
  const isLoaded = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  URL.revokeObjectURL(image.src);
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  const context = isLoaded && canvas.width * canvas.height > 0 ? canvas.getContext('2d') : null;
  if (!context) return undefined;
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  let isOpaque = true;
  for (let alpha = 3; isOpaque && alpha < data.length; alpha += 4) isOpaque = data[alpha] === 255;
  const blob = await canvas.convertToBlob(isOpaque ? { type: 'image/jpeg', quality: JPEG_QUALITY } : {});
  return { bytes: new Uint8Array(await blob.arrayBuffer()), extension: isOpaque ? 'jpg' : 'png' };
}
