import type { ImageFile } from './image-type.ts';

const IMAGE = /(!\[(?:\\.|[^\]\\\n]){0,5000}\]\()([^\s)]+)/g;

/** Returns the page's images that the note still shows, since a template or an edit may have removed some. */
export function imagesIn(note: string, pageImages: string[]): string[] {
  const shown = addressesIn(note);
  return pageImages.filter((url) => shown.has(url));
}

/** Returns the image URLs that are in the note but not in `sources`, which a template added from the page's data. */
export function addedImages(note: string, sources: string[]): string[] {
  const given = addressesIn(sources.join('\n'));
  return [...addressesIn(note)].filter((url) => /^https?:/.test(url) && !given.has(url));
}

function addressesIn(text: string): Set<string> {
  return new Set(Array.from(text.matchAll(IMAGE), (match) => match[2] as string));
}

/** `names` has the file's name for each address, and `linkTo` gives the link to that file. */
export function relinkImages(note: string, names: Map<string, string>, linkTo: (name: string) => string): string {
  return note.replace(IMAGE, (_, opening: string, url: string) => {
    const name = names.get(url);
    return opening + (name ? linkTo(name) : url);
  });
}

/** Names an image by its hash, so that a folder holds it only once and names never collide. */
export async function imageName({ bytes, extension }: ImageFile): Promise<string> {
  const digest = new DataView(await crypto.subtle.digest('SHA-256', bytes));
  return `${digest.getBigUint64(0).toString(16).padStart(16, '0')}.${extension}`;
}
