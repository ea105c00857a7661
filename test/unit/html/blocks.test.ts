import { describe, expect, test } from 'vitest';
import { Format } from '../../../src/document/runs.ts';
import { BlockWriter, shiftBelow } from '../../../src/html/blocks.ts';
import { colourCode } from '../../../src/html/code.ts';
import { labelsFor } from '../../../src/html/labels.ts';
import { texAsText } from '../../../src/html/tex-as-text.ts';
import { element, serialize } from '../../../src/html/tree.ts';
import { footnote, heading, image, link, paragraph, reference, text } from '../../support/books.ts';

function written(...nodes) {
  const writer = new BlockWriter(nodes, {
    labels: labelsFor('en'),
    idPrefix: '',
    headingShift: shiftBelow(1, nodes),
    image: ({ src }, isInLink) => element('img', { src, class: isInLink ? 'linked' : undefined }),
    link: (href) => (href.startsWith('/') ? { href } : undefined),
    formula: texAsText,
    code: colourCode,
    attributesOf: () => ({}),
  });
  return serialize(writer.writeAll(nodes));
}

const item = (words, more) => ({ kind: 'item', children: [paragraph(words)], ...more });
const row = (words) => ({ kind: 'row', children: [{ ...paragraph(words), kind: 'cell' }] });

describe('a line', () => {
  const { strong, emphasis, ruby, pronunciation } = Format;
  test.each([
    ['nests its formats', [text('a', strong), text('b', strong | emphasis)], '<strong>a<em>b</em></strong>'],
    ['escapes markup', ['<b> & "\0'], '&lt;b&gt; &amp; &quot;'],
    ['keeps two links apart', [link('a', '/1'), link('b', '/2')], '<a href="/1">a</a><a href="/2">b</a>'],
    ['keeps the text of a link that cannot work', [link('a', 'file:a')], 'a'],
    ['knows that such a link holds no picture', [{ ...link('', 'file:a'), kind: 'image', src: 'a' }], '<img src="a"/>'],
    ['has ruby', [text('漢', ruby), text('kan', ruby | pronunciation)], '<ruby>漢<rt>kan</rt></ruby>'],
    [
      'has bold ruby',
      [text('漢', ruby | strong), text('kan', ruby | pronunciation | strong)],
      '<ruby><strong>漢</strong><rt><strong>kan</strong></rt></ruby>',
    ],
    ['has no ruby without a base', [text('kan', ruby | pronunciation)], 'kan'],
    ['does not link to a missing footnote', [reference('1')], '<sup>1</sup>'],
  ])('%s', (_, runs, markup) => {
    expect(written(paragraph(...runs))).toContain(`>${markup}</p>`);
  });

  test("ends a link before a footnote's reference", () => {
    const runs = [link('a', '/1'), { ...reference('1'), formats: Format.link, href: '/1' }, link('b', '/1')];
    expect(written(paragraph(...runs), footnote('1', 'Note'))).toMatch(
      /^<p><a href="\/1">a<\/a><sup class="reference"><a [^>]*>1<\/a><\/sup><a href="\/1">b<\/a><\/p>/,
    );
  });
});

test.each([
  ['headings start below the title', [heading(3, 'a'), heading(4, 'b')], '<h2>a</h2><h3>b</h3>'],
  [
    'a list keeps its numbers',
    [{ kind: 'list', children: [item('a', { number: 3 }), item('b', { number: 7 })] }],
    '<ol start="3"><li><p>a</p></li><li value="7"><p>b</p></li></ol>',
  ],
  ['a task has a box', [{ kind: 'list', children: [item('a', { checked: true })] }], '☑ </span>a'],
  [
    'a table has a header',
    [{ kind: 'table', hasHeader: true, alignments: ['right'], children: [row('a'), row('b')] }],
    '<thead><tr><th class="right" scope="col">a</th></tr></thead><tbody><tr><td class="right">b</td>',
  ],
  ['a table may have come as JSON', [{ kind: 'table', alignments: [null], children: [row('a')] }], '<td>a</td>'],
  ['a callout has a title', [{ kind: 'callout', type: 'TIP', children: [paragraph('a')] }], '>Tip</p><p>a</p>'],
  ['code is coloured', [{ kind: 'code', text: 'if a', language: 'python' }], '<span class="t-keyword">if</span> a'],
  ['a caption follows its picture', [paragraph(image('a', 'Rye')), paragraph('Rye')], '<p class="caption">Rye</p>'],
])('%s', (_, nodes, markup) => {
  expect(written(...nodes)).toContain(markup);
});

test('a footnote links back to its first reference, and one with none is ordinary text', () => {
  const markup = written(paragraph(reference('1'), reference('1')), footnote('1', 'a'), footnote('2', 'b'));
  expect(markup.match(/id="ref-1"/g)).toHaveLength(1);
  expect(markup).toContain('<aside id="fn-1" class="footnote" role="doc-footnote"><p><a class="number" href="#ref-1"');
  expect(markup).toContain('<aside id="fn-2" class="footnote"><p><span');
});
