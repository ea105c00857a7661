import { statSync } from 'node:fs';

export const EXTENSIONS = { markdown: '.md', note: '.md', text: '.txt', json: '.json', html: '.html', epub: '.epub' };
export type Format = keyof typeof EXTENSIONS;
/** These formats hold pictures, and several pages as chapters. Both are called a book. */
type BookFormat = 'html' | 'epub';

export function isBookFormat(format: Format): format is BookFormat {
  return format === 'html' || format === 'epub';
}

/** Returns the format that a path ends in, unless a folder has that name. */
export function bookFormatOf(path: string): BookFormat | undefined {
  const format = /\.epub$/i.test(path) ? 'epub' : /\.html?$/i.test(path) ? 'html' : undefined;
  try {
    return format && statSync(path).isDirectory() ? undefined : format;
  } catch {
    return format;
  }
}
