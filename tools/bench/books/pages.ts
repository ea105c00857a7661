import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Chapter } from '../../../src/assemble/chapters.ts';
import { findBody } from '../../../src/clip.ts';
import { anchorsOf } from '../../../src/document/anchors.ts';
import type { Book } from '../../../src/html/book.ts';
import { DEFAULT_STYLE } from '../../../src/markdown/types.ts';
import { openPages } from '../../../src/node/open.ts';

export interface SavedPage {
  name: string;
  url: string;
  html: string;
}

const CASES = join(import.meta.dirname, '../../../test/cases');

export function readCases(): SavedPage[] {
  return readdirSync(CASES)
    .filter((file) => file.endsWith('.html'))
    .map((file) => ({
      name: file.replace('.html', ''),
      url: `https://example.com/posts/${file}`,
      html: readFileSync(join(CASES, file), 'utf8'),
    }));
}

/** Clips a page in Node, with its comments. */
export function chapterOf({ html, url }: Omit<SavedPage, 'name'>): Chapter {
  const { clipper, selection } = findBody(...openPages(html, { url, comments: true }, new Set()));
  const pages = [{ addresses: [url], anchors: anchorsOf(clipper.snapshot) }];
  return { meta: clipper.meta, nodes: clipper.document(selection, DEFAULT_STYLE), depth: 0, pages };
}

/** The book has the first chapter's metadata. */
export function bookOf(chapters: Chapter[], pictures: Book['pictures'] = new Map()): Book {
  return { meta: (chapters[0] as Chapter).meta, tags: ['clippings'], chapters, pictures, created: new Date() };
}
