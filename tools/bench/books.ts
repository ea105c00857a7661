// npm run bench:books -- CORPUS [--pages N] [--read N] [--keep FOLDER]
// Makes a book of each case and of N corpus pages, and runs epubcheck on each. Then reads some back with pandoc and
// calibre, and times a book of 500 chapters. It needs epubcheck, a JDK, pandoc and calibre.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';
import type { Chapter } from '../../src/assemble/chapters.ts';
import { imagesOf, plainTextOf } from '../../src/document/contents.ts';
import { leavesOf, runsOf } from '../../src/document/nodes.ts';
import type * as Epub from '../../src/epub/epub.ts';
import type { Book } from '../../src/html/book.ts';
import type * as HtmlFile from '../../src/html/file.ts';
import { formulaWriter } from '../../src/html/formula.ts';
import { renderBody } from '../../src/markdown/render.ts';
import { DEFAULT_STYLE } from '../../src/markdown/types.ts';
import { readLabelledPages, readZipped } from '../corpus/corpus.ts';
import { mean, overlapOf, renderedText, wordsOf } from '../corpus/measure.ts';
import { epubcheck } from './books/epubcheck.ts';
import { bookOf, chapterOf, readCases, type SavedPage } from './books/pages.ts';
import { noisePicture } from './books/picture.ts';
import { READERS } from './books/readers.ts';
import { printTable } from './report.ts';

type Row = (string | number)[];

interface Sample {
  name: string;
  chapter: Chapter;
  path: string;
}

const CHINESE_SHARE = 0.3;
const LONG_BOOK = { chapters: 500, pictures: 500, pictureSide: 180 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    pages: { type: 'string', default: '200' },
    read: { type: 'string', default: '20' },
    keep: { type: 'string' },
  },
});
// The writers import their style sheets as text, which only Vite can do.
const load = async <Module>(path: string): Promise<Module> =>
  (await runnerImport<Module>(join(import.meta.dirname, '../../src', path))).module;
const { writeEpub } = await load<typeof Epub>('epub/epub.ts');
const { writeHtmlFile } = await load<typeof HtmlFile>('html/file.ts');
const folder = values.keep ?? mkdtempSync(join(tmpdir(), 'pith-books-'));

/** Picks so many items at even steps. */
function spread<Item>(items: readonly Item[], count: number): Item[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, index) => items[Math.floor((index * items.length) / length)] as Item);
}

/** Every Chinese page is in a set whose name says so, and one of those sets has no labels. */
function corpusPages(corpus: string, count: number): [chinese: SavedPage[], others: SavedPage[]] {
  const others = readLabelledPages(corpus).filter(({ set }) => !set.startsWith('chinese'));
  const chinese = readdirSync(corpus)
    .filter((set) => set.startsWith('chinese'))
    .flatMap((set) =>
      readdirSync(join(corpus, set))
        .filter((file) => file.endsWith('.html.gz'))
        .map((file) => file.replace('.html.gz', ''))
        .map((id) => ({ set, id, url: `https://${set}.example/${id}.html`, path: join(corpus, set, `${id}.html.gz`) })),
    );
  const read = (pages: typeof chinese): SavedPage[] =>
    pages.map(({ set, id, url, path }) => ({ name: `${set}-${id}`, url, html: readZipped(path) }));
  const some = spread(chinese, Math.round(count * CHINESE_SHARE));
  return [read(some), read(spread(others, count - some.length))];
}

/** Nothing is fetched. Every other picture gets a made-up file, and the rest become links. */
function sampleOf(page: SavedPage): Sample {
  const chapter = chapterOf(page);
  const held = imagesOf(chapter.nodes).filter((src, index) => index % 2 === 0 && !src.startsWith('data:'));
  const book = bookOf([chapter], new Map(held.map((src) => [src, noisePicture(24)])));
  const path = join(folder, `${page.name.replace(/[^\w-]/g, '_')}.epub`);
  writeFileSync(path, writeEpub(book));
  if (values.keep) writeFileSync(path.replace(/epub$/, 'html'), writeHtmlFile(book));
  return { name: page.name, chapter, path };
}

function check(name: string, samples: readonly Sample[]): Row {
  const { passed, messages } = epubcheck(samples.map(({ path }) => path));
  for (const message of messages) console.error(message);
  const formulas = samples.flatMap(({ chapter }) => {
    const write = formulaWriter();
    const parts = leavesOf(chapter.nodes).flatMap((leaf) => [leaf, ...runsOf(leaf)]);
    return parts.flatMap((part) => (part.kind === 'formula' ? [write(part.tex, 'blocks' in part)] : []));
  });
  const asTex = formulas.filter((formula) => typeof formula === 'string' || formula.tag !== 'math');
  const warnings = messages.filter((message) => message.startsWith('WARNING'));
  return [name, samples.length, passed, warnings.length, formulas.length, asTex.length];
}

/** The book has more words than the note's body, namely its title, its credits and the labels of its pictures. */
function readBack(reader: string, read: (path: string) => string, samples: readonly Sample[]): Row {
  const overlaps = samples.map(({ name, chapter, path }) => {
    const note = renderedText(renderBody([...chapter.nodes], DEFAULT_STYLE).markdown);
    const overlap = overlapOf(wordsOf(read(path)), wordsOf(note));
    if (overlap.recall < 1) console.error(`${reader} finds ${percent(overlap.recall)} of ${name}`);
    return overlap;
  });
  const recalls = overlaps.map(({ recall }) => recall);
  const precision = mean(overlaps.map((overlap) => overlap.precision));
  return [reader, samples.length, ...[mean(recalls), Math.min(...recalls), precision].map(percent)];
}

function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}

function longBook(samples: readonly Sample[]): Book {
  const chapters = Array.from({ length: LONG_BOOK.chapters }, (_, index) => ({
    ...(samples[index % samples.length] as Sample).chapter,
    depth: index % 10 === 0 ? 0 : 1,
  }));
  const sources = [...new Set(chapters.flatMap(({ nodes }) => imagesOf(nodes)))].slice(0, LONG_BOOK.pictures);
  return bookOf(chapters, new Map(sources.map((src) => [src, noisePicture(LONG_BOOK.pictureSide)])));
}

function time(book: Book, extension: string, write: (book: Book) => string | Uint8Array): Row {
  const start = performance.now();
  const file = write(book);
  const seconds = (performance.now() - start) / 1000;
  writeFileSync(join(folder, `long.${extension}`), file);
  const megabytes = Buffer.byteLength(file) / 2 ** 20;
  return [extension, book.chapters.length, book.pictures.size, megabytes.toFixed(1), seconds.toFixed(1)];
}

mkdirSync(folder, { recursive: true });
const [chinese, others] = corpusPages(positionals[0] ?? '', Number(values.pages));
const groups = Object.entries({ cases: readCases(), 'Chinese pages': chinese, 'other pages': others }).map(
  ([name, pages]) => ({ name, samples: pages.map(sampleOf) }),
);
printTable(
  ['books of', 'books', 'with no error', 'warnings', 'formulas', 'left as TeX'],
  groups.map(({ name, samples }) => check(name, samples)),
);
const withText = groups.flatMap(({ samples }) => samples).filter(({ chapter }) => plainTextOf(chapter.nodes).trim());
printTable(
  ['read back by', 'books', "note's words found", 'in the worst book', 'words that are in the note'],
  Object.entries(READERS).map(([reader, read]) => readBack(reader, read, spread(withText, Number(values.read)))),
);
const long = longBook(groups.slice(1).flatMap(({ samples }) => samples));
printTable(
  ['format', 'chapters', 'pictures', 'MB', 'seconds'],
  [time(long, 'epub', writeEpub), time(long, 'html', writeHtmlFile)],
);
const { messages } = epubcheck([join(folder, 'long.epub')]);
console.log([`epubcheck has ${messages.length} errors and warnings for the long book.`, ...messages].join('\n'));
if (!values.keep) rmSync(folder, { recursive: true });
