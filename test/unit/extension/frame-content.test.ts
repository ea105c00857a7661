import { expect, test } from 'vitest';
import { parseFrameContent } from '../../../extension/background/frame-content.ts';
import { frameHost } from '../../../extension/messaging/frames.ts';
import { withFrames } from '../../../src/document/frames.ts';
import { Format, textRun } from '../../../src/document/runs.ts';
import { renderBody } from '../../../src/markdown/render.ts';
import { DEFAULT_STYLE } from '../../../src/markdown/types.ts';

const parse = (...nodes) => parseFrameContent(JSON.stringify({ nodes, unread: [] }));
const markdownOf = (nodes) => renderBody(nodes, DEFAULT_STYLE).markdown;
const paragraph = (runs, block = 0) => ({ kind: 'paragraph', runs, blocks: [block] });
const plain = { formats: 0, href: '' };

test('text stays text, and unsafe addresses stay out', () => {
  const { nodes, unread } = parse(
    paragraph([textRun('one\n# two', Format.link | Format.marked, 'javascript:alert(1)')]),
    paragraph([
      textRun('file', Format.link, 'file:///a'),
      { ...plain, kind: 'image', alt: '', src: 'data:text/html,a' },
    ]),
    { kind: 'code', text: 'a', language: 'js\n```\n<b>' },
  );
  expect(markdownOf(nodes)).toBe('one # two\n\nfile\n\n```\na\n```');
  expect(unread).toEqual([{ reason: 'box', count: 1 }]);
});

test('a table keeps its alignments through JSON', () => {
  const cells = ['a', 'b'].map((text) => ({ kind: 'cell', runs: [textRun(text)] }));
  const children = [{ kind: 'row', children: cells }];
  const { nodes } = parse({ kind: 'table', hasHeader: true, alignments: [undefined, 'right'], children });
  expect(markdownOf(nodes)).toBe('| a | b |\n| --- | ---: |');
});

test.each([
  { kind: 'script' },
  { kind: 'heading', level: 9, runs: [] },
  { kind: 'callout', type: 'x]<b>', children: [] },
  { kind: 'footnote', label: '1]: <b>', children: [] },
  { kind: 'post', depth: 1e9, children: [] },
  Array.from({ length: 60 }).reduce((inner) => ({ kind: 'quote', children: [inner] }), paragraph([])),
])('a malformed $kind is refused', (node) => {
  expect(() => parse(node)).toThrow();
});

test('a frame in a list stays in its item, and the footnotes of two frames are numbered apart', () => {
  const own = (text) => [
    paragraph([textRun(text), { ...plain, kind: 'footnote-reference', label: '1' }]),
    { kind: 'footnote', label: '1', children: [paragraph([textRun(`On ${text}`)])] },
  ];
  const list = { kind: 'list', children: [{ kind: 'item', children: [paragraph([textRun('first')], 1)] }] };
  const frames = new Map([1, 2].map((block) => [block, own(`f${block}`)]));
  expect(markdownOf(withFrames([list, paragraph([textRun('second')], 2)], frames))).toBe(
    '- first\n\n  f1[^1]\n\nsecond\n\nf2[^2]\n\n[^1]: On f1\n\n[^2]: On f2',
  );
});

test('a frame’s address never asks for more than one host', () => {
  const urls = ['https://a.example:8/x', 'https://*.example/', 'https://*/', 'file:///a', ''];
  expect(urls.map(frameHost)).toEqual(['a.example', '', '', '', '']);
});
