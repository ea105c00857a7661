import type { ImageFile } from './image-type.ts';

const IMAGE = /(!\[(?:\\.|[^\]\\\n]){0,5000}\]\()([^\s)]+)/g;

/** Those of the page's images that the note shows. A template or an edit may have taken some out. */
export function imagesIn(note: string, pageImages: string[]): string[] {
  const shown = new Set(Array.from(note.matchAll(IMAGE), (match) => match[2]));
  return pageImages.filter((url) => shown.has(url));
}

export function relinkImages(note: string, paths: Map<string, string>): string {
  return note.replace(IMAGE, (_, opening: string, url: string) => opening + (paths.get(url) ?? url));
}

/** Named by content, so that zips unpacked into one folder never overwrite each other's images. */
export async function imagePath({ bytes, ending }: ImageFile): Promise<string> {
  const digest = new DataView(await crypto.subtle.digest('SHA-256', bytes));
  return `images/${digest.getBigUint64(0).toString(16).padStart(16, '0')}.${ending}`;
}
