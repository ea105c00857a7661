import fc from 'fast-check';
import { strFromU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { leavesOf } from '../../../src/document/nodes.ts';
import { writeEpub } from '../../../src/epub/epub.ts';
import { widthOf, wrap } from '../../../src/epub/wrap.ts';
import { elementsIn } from '../../../src/html/tree.ts';
import { noisePicture } from '../../../tools/bench/books/picture.ts';
import {
  all,
  anyChapter,
  book,
  chapter,
  footnote,
  heading,
  image,
  link,
  META,
  openEpub,
  paragraph,
  reference,
  textOf,
} from '../../support/books.ts';

const opened = (...parts) => openEpub(writeEpub(book(...parts)));
const outline = (list) =>
  list.children.flatMap(({ children: [title, inner] }) => [textOf(title), ...(inner ? [outline(inner)] : [])]);
const contentsOf = (read) => outline(all(read('contents.xhtml'), 'ol')[0]);
const coverOf = (read) => all(read('package.opf'), 'item').find((item) => item.attributes.properties === 'cover-image');

test('a book starts with its type, and always has the same bytes', () => {
  const bytes = writeEpub(book([chapter([paragraph('a')])]));
  expect(strFromU8(bytes.slice(30, 58))).toBe('mimetypeapplication/epub+zip');
  expect(writeEpub(book([chapter([paragraph('a')])]))).toEqual(bytes);
});

test('the package has the metadata', () => {
  const meta = { author: 'Ada', published: '2024-02-03T10:00', description: 'On\nrye' };
  const [{ children }] = all(opened([chapter([], meta)], { tags: ['food', 'rye'] })('package.opf'), 'metadata');
  expect(children.map((field) => `${field.tag} ${textOf(field)}`)).toEqual([
    expect.stringMatching(/^dc:identifier urn:uuid:[\da-f-]{36}$/),
    'dc:title Bread',
    'dc:language en',
    'dc:creator Ada',
    'dc:date 2024-02-03',
    'dc:publisher Bakery',
    `dc:source ${META.url}`,
    'dc:description On rye',
    'dc:subject food',
    'dc:subject rye',
    'meta 2024-05-06T07:08:09Z',
    'meta ',
  ]);
});

test('each chapter has its own direction, and the pages turn as most of the book reads', () => {
  const read = opened([chapter([paragraph('לחם טרי מהתנור')]), chapter([paragraph('Rye')])]);
  expect(all(read('package.opf'), 'spine')[0].attributes['page-progression-direction']).toBe('rtl');
  expect(read('chapter-1.xhtml').attributes).toMatchObject({ lang: 'he', dir: 'rtl' });
  expect(read('chapter-2.xhtml').attributes).toMatchObject({ lang: 'en', dir: 'ltr' });
});

describe('the table of contents', () => {
  test('has the headings of an article', () => {
    const nodes = [heading(2, 'a'), heading(4, 'b'), heading(3, 'c'), heading(2, ' '), heading(2, 'd')];
    expect(contentsOf(opened([chapter(nodes)]))).toEqual(['Bread', ['a', ['b', 'c'], 'd']]);
  });

  test('nests chapters by depth, and names those with no title', () => {
    const at = (depth, meta) => chapter([], meta, { depth });
    const read = opened([at(0, {}), at(2, { title: '' }), at(1, { title: '\0', url: '' }), at(0, { title: 'Cake' })]);
    expect(contentsOf(read)).toEqual(['Bread', ['example.com', 'Untitled'], 'Cake']);
  });

  test('has no headings in a long manual, whose chapters end with their addresses', () => {
    const read = opened(Array.from({ length: 20 }, () => chapter([heading(2, 'a')])));
    expect(contentsOf(read)).toEqual(Array(20).fill('Bread'));
    expect(textOf(all(read('chapter-2.xhtml'), 'body')[0])).toBe(`Breada${META.url}`);
  });
});

test.each([
  ['https://example.com/cake', 'chapter-2.xhtml', undefined],
  ['https://example.com/cake#headline', 'chapter-2.xhtml', undefined],
  ['https://example.com/cake#unknown', 'chapter-2.xhtml', undefined],
  ['https://example.com/cake#%E7%B3%96', 'chapter-2.xhtml', 'Sugar'],
  ['https://example.com/cake#dropped', 'chapter-2.xhtml', 'Sugar'],
  ['https://example.com/cake?page=2', 'chapter-2.xhtml', 'Second page'],
  [`${META.url}#start`, 'chapter-1.xhtml', 'Start'],
  ['https://example.com/pie', 'https://example.com/pie', undefined],
])('a link to %s leads to %s', (href, file, words) => {
  const at = (block, ...runs) => ({ ...paragraph(...runs), blocks: [block] });
  const page = (url, anchors, offset) => ({ addresses: [url], anchors: Object.entries(anchors), offset });
  const read = opened([
    chapter([at(0, 'Start'), at(1, link('here', href))], {}, { pages: [page(META.url, { start: 0 })] }),
    chapter([at(1, 'Flour'), at(3, 'Sugar'), at(104, 'Second page')], undefined, {
      pages: [
        page('https://example.com/cake', { headline: 0, dropped: 2, 糖: 3 }),
        page('https://example.com/cake?page=2', {}, 100),
      ],
    }),
  ]);
  const [target, id] = all(read('chapter-1.xhtml'), 'a')[0].attributes.href.split('#');
  expect(target).toBe(file);
  expect(id && textOf(elementsIn([read(target)]).find(({ attributes }) => attributes.id === id))).toBe(words);
});

test("footnotes are a reading system's, and end their chapter", () => {
  const nodes = [paragraph('a', reference('1')), footnote('1', 'Note'), paragraph('b')];
  const [article] = all(opened([chapter(nodes)])('chapter-1.xhtml'), 'article');
  const [aside] = all(article.children.at(-1), 'aside');
  expect(aside.attributes['epub:type']).toBe('footnote');
  expect(all(article, 'a')[1].attributes).toMatchObject({ 'epub:type': 'noteref', href: `#${aside.attributes.id}` });
});

test('a picture that a reader may not know has a fallback and a link', () => {
  const src = 'https://example.com/a.webp';
  const pictures = new Map([[src, { bytes: new Uint8Array(40), extension: 'webp' }]]);
  const read = opened([chapter([paragraph(image(src))])], { pictures });
  expect(all(read('package.opf'), 'item').filter(({ attributes }) => attributes.fallback)).toHaveLength(1);
  expect(all(read('chapter-1.xhtml'), 'a').at(-1)).toMatchObject({
    attributes: { href: src },
    children: [{ attributes: { src: 'picture-1.webp' } }],
  });
});

describe('the cover', () => {
  test('shows the title and the credits', () => {
    const read = opened([chapter([], { author: 'Ada' })]);
    expect(all(read(coverOf(read).attributes.href), 'text').map(textOf)).toEqual(['Bread', 'Ada', 'Bakery']);
  });

  test("is the caller's bitmap, if there is one", () => {
    expect(coverOf(opened([], { cover: noisePicture(8) })).attributes.href).toBe('cover.png');
  });

  test.each(['深入理解内核：进程调度（CFS）的设计，以及“公平”的含义。', 'Why bread rises, and cake (mostly) does not'])(
    'breaks %s between words',
    (title) => {
      for (const width of [7, 8, 9, 12]) {
        const lines = wrap(title, width);
        expect(lines.join(title.includes(' ') ? ' ' : '')).toBe(title);
        expect(lines.filter((line) => widthOf(line) > width || /^[：，。）”,)]|[（“(]$/.test(line))).toEqual([]);
      }
    },
  );
});

test('any document gives well-formed files that hold its text', () => {
  const writable = (words) => words.replace(/[\p{Cs}\uffff]|(?!\n)\p{Cc}/gu, '');
  fc.assert(
    fc.property(anyChapter, (given) => {
      const read = opened([given]);
      for (const name of ['package.opf', 'contents.xhtml', 'contents.ncx', 'cover.svg']) read(name);
      const written = textOf(read('chapter-1.xhtml'));
      for (const { text, tex } of leavesOf(given.nodes).flatMap((leaf) => leaf.runs ?? leaf))
        expect(written).toContain(writable(text ?? tex ?? ''));
    }),
    { seed: 1, numRuns: 150 },
  );
});
