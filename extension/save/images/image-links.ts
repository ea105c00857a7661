import { segmentsOf } from '../../../src/note/code.ts';
import { digestOf } from '../digest.ts';
import type { ImageFile } from './image-type.ts';

const IMAGE = /(!\[(?:\\.|[^\]\\\n]){0,5000}\]\()([^\s)]+)/g;

/** Returns the page's images that the note still shows, since a template or an edit may have removed some. */
export function imagesIn(note: string, pageImages: string[]): string[] {
  const shown = addressesIn(note);
  return pageImages.filter((url) => shown.has(url));
}

/** Returns the image URLs that are in the note but not in `sources`, which a template added from the page's data. */
export function addedImages(note: string, sources: string[]): string[] {
  const given = new Set(sources.flatMap((source) => [...addressesIn(source)]));
  return [...addressesIn(note)].filter((url) => /^https?:/.test(url) && !given.has(url));
}

function addressesIn(note: string): Set<string> {
  const texts = segmentsOf(note).filter(({ kind }) => kind === 'text');
  return new Set(texts.flatMap(({ text }) => Array.from(text.matchAll(IMAGE), (match) => match[2] as string)));
}

/** Relinks the images of Markdown that has no document, such as a template's or the user's. Code stays as it is. */
export function relinkImages(note: string, links: ReadonlyMap<string, string>): string {
  const relink = (_: string, opening: string, url: string): string => opening + (links.get(url) ?? url);
  return segmentsOf(note)
    .map(({ kind, text }) => (kind === 'text' ? text.replace(IMAGE, relink) : text))
    .join('');
}

/** Names an image by its hash, so that a folder holds it only once and names never collide. */
export async function imageName({ bytes, extension }: ImageFile): Promise<string> {
  return `${await digestOf(bytes)}.${extension}`;
}
