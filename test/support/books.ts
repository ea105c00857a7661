import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { Format } from '../../src/document/runs.ts';
import { elementsIn } from '../../src/html/tree.ts';
import { parseXml } from '../../src/html/xml.ts';

export const META = {
  title: 'Bread',
  author: '',
  published: '',
  site: 'Bakery',
  description: '',
  language: 'en',
  url: 'https://example.com/bread',
};

export const text = (words, formats = 0) => ({ kind: 'text', text: words, formats, href: '' });
export const link = (words, href) => ({ ...text(words, Format.link), href });
export const image = (src, alt = '') => ({ kind: 'image', src, alt, formats: 0, href: '' });
export const reference = (label) => ({ kind: 'footnote-reference', label, formats: 0, href: '' });
const asRuns = (parts) => parts.map((part) => (typeof part === 'string' ? text(part) : part));
export const paragraph = (...parts) => ({ kind: 'paragraph', runs: asRuns(parts), blocks: [] });
export const heading = (level, words) => ({ kind: 'heading', level, runs: [text(words)], blocks: [] });
export const footnote = (label, words) => ({ kind: 'footnote', label, children: [paragraph(words)] });
export const chapter = (nodes, meta = {}, more = {}) => ({ meta: { ...META, ...meta }, nodes, depth: 0, ...more });

export function book(chapters, more = {}) {
  const created = new Date('2024-05-06T07:08:09.123Z');
  return { meta: chapters[0]?.meta ?? META, tags: [], chapters, pictures: new Map(), created, ...more };
}

export const textOf = (node) => (typeof node === 'string' ? node : node.children.map(textOf).join(''));
export const all = (root, tag) => elementsIn([root]).filter((node) => node.tag === tag);

/** Returns a function that parses one of the book's files, which throws unless that is well-formed. */
export function openEpub(bytes) {
  const files = unzipSync(bytes);
  return (name) => parseXml(strFromU8(files[`EPUB/${name}`]));
}

const SIGNS = ['<', '>', '&', '"', "'", ']]>', '<!--', '&amp;', '</p>', '\0', '\x1b', '\ud800', '\uffff', '\n', ' '];
const anyText = fc.string({ unit: fc.constantFrom(...SIGNS, 'a', 'b', '汉', 'ש', '😀'), maxLength: 6 });
const label = fc.constantFrom('1', '2', 'a b', '注', '*');
const address = fc.oneof(
  fc.constantFrom('', '#top', '../up', 'file:///tmp/a', 'http://', 'mailto:', 'mailto:a b@example.com', META.url),
  fc.constantFrom('https://example.com/a|b[1]?q={x}^%zz#a#b', 'https://例子.example/路', 'tel:+1 555'),
  anyText.map((path) => `https://example.org/${path}`),
);
const run = fc
  .tuple(
    fc.oneof(
      { weight: 4, arbitrary: fc.record({ kind: fc.constant('text'), text: anyText }) },
      fc.constantFrom({ kind: 'space', text: ' ' }, { kind: 'break' }),
      fc.record({ kind: fc.constant('image'), alt: anyText, src: address }),
      fc.record({ kind: fc.constant('formula'), tex: anyText }),
      fc.record({ kind: fc.constant('footnote-reference'), label }),
    ),
    fc.subarray(Object.values(Format), { maxLength: 4 }),
    address,
  )
  .map(([content, formats, href]) => ({ ...content, formats: formats.reduce((sum, bit) => sum | bit, 0), href }));
const leaf = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), blocks: fc.array(fc.nat(9)), ...fields });
const parent = (kind, children, fields = {}) => fc.record({ kind: fc.constant(kind), children, ...fields });
const runs = fc.array(run, { maxLength: 6 });
const some = (arbitrary, minLength = 0) => fc.array(arbitrary, { minLength, maxLength: 3 });

const { node } = fc.letrec((tie) => ({
  node: fc.oneof(
    { maxDepth: 2 },
    leaf('paragraph', { runs }),
    leaf('heading', { runs, level: fc.integer({ min: 1, max: 6 }) }),
    leaf('code', { text: anyText, language: fc.constantFrom('', 'html', 'c++', '"><') }),
    leaf('formula', { tex: anyText }),
    leaf('divider'),
    parent('list', some(parent('item', some(tie('node')), { checked: fc.constantFrom(undefined, true) }), 1)),
    parent('quote', some(tie('node'))),
    parent('callout', some(tie('node')), { type: fc.constantFrom('NOTE', 'Tip') }),
    parent('post', some(tie('node')), { depth: fc.nat(3), hasByline: fc.boolean() }),
    parent('footnote', some(tie('node')), { label }),
    parent('table', some(parent('row', fc.tuple(leaf('cell', { runs }))), 1), {
      hasHeader: fc.boolean(),
      alignments: fc.constant(['right']),
    }),
  ),
}));

/** Chapters with every kind of node, whose texts and addresses are full of markup and forbidden characters. */
export const anyChapter = fc.record({
  meta: fc.record({
    ...Object.fromEntries(['title', 'author', 'site', 'description'].map((name) => [name, anyText])),
    published: fc.constantFrom('', '2024-02-31', '2024-02-03T10:00'),
    language: fc.constantFrom('', 'en_US', 'zh', 'english!', 'x-default'),
    url: address,
  }),
  nodes: fc.array(node, { maxLength: 6 }),
  depth: fc.nat(3),
  pages: fc.constant([{ addresses: [META.url], anchors: [] }]),
});
