import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { writeEpub } from '../../../src/epub/epub.ts';
import { epubcheck, hasEpubcheck } from '../../../tools/bench/books/epubcheck.ts';
import { chapterOf, readCases } from '../../../tools/bench/books/pages.ts';
import { noisePicture } from '../../../tools/bench/books/picture.ts';
import { anyChapter, book, chapter, image, paragraph } from '../../support/books.ts';
import { FORMULAS } from '../../support/formulas.ts';

const png = noisePicture(8);
const bytesOf = (base64) => new Uint8Array(Buffer.from(base64, 'base64'));
const gif = bytesOf('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==');
const PICTURES = [
  png,
  { extension: 'gif', bytes: gif },
  { extension: 'webp', bytes: bytesOf('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==') },
  { extension: 'svg', bytes: strToU8('<svg><script>a()</script><rect odd="1" fill="url(#none)"/></svg>') },
  // A download can end early.
  { extension: 'png', bytes: png.bytes.slice(0, 20) },
  { extension: 'png', bytes: png.bytes.slice(0, 60) },
  { extension: 'gif', bytes: gif.slice(0, 12) },
  { extension: 'jpg', bytes: bytesOf('/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAA==') },
];

// One book holds everything, since starting Java takes longer than the check.
test.runIf(hasEpubcheck || process.env.CI)('epubcheck finds nothing in a book of cases and odd documents', () => {
  const pictures = new Map(PICTURES.map((picture, index) => [`https://example.com/${index}`, picture]));
  const chapters = [
    ...readCases().map(chapterOf),
    chapter(FORMULAS.map(([tex]) => ({ kind: 'formula', tex, blocks: [] }))),
    chapter([...pictures.keys()].map((src) => paragraph(image(src)))),
    ...fc.sample(anyChapter, { seed: 1, numRuns: 120 }),
  ];
  const folder = mkdtempSync(join(tmpdir(), 'pith-epub-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'book.epub');
  writeFileSync(path, writeEpub(book(chapters, { pictures, tags: ['a', ' '] })));
  expect(epubcheck([path])).toEqual({ passed: 1, messages: [] });
});
