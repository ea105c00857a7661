import { describe, expect, test } from 'vitest';
import { findDropped } from '../../../src/account/dropped.ts';
import { withRestored } from '../../../src/account/restore.ts';
import { Clipper } from '../../../src/clipper.ts';
import { buildDocument } from '../../../src/document/build.ts';
import { plainTextOf } from '../../../src/document/contents.ts';
import { leavesOf } from '../../../src/document/nodes.ts';
import { parseDocument } from '../../../src/node/parse.ts';
import { takeSnapshot } from '../../../src/snapshot/snapshot.ts';
import { findUnaccounted } from '../../../tools/bench/unaccounted.ts';
import { article, prose } from '../../e2e/support/pages.ts';

const clipperOf = (html) => new Clipper(takeSnapshot(parseDocument(html), { url: 'https://example.com/a' }));
const linesOf = (clipper, selection) =>
  clipper.leftOut(selection).map(({ reason, pieces }) => [reason, ...pieces.map(({ text }) => text)]);
const links = (names, href = '/') => names.map((name) => `<li><a href="${href}${name}">${name}</a></li>`).join('');

/** The grey lines when only the paragraphs from `prose` are kept. */
function greyLines(html) {
  const clipper = clipperOf(html);
  const kept = Uint8Array.from(clipper.snapshot.blocks, ({ text }) => Number(text.startsWith('Paragraph')));
  return linesOf(clipper, { ...clipper.select(), kept });
}

describe('a grey line', () => {
  const amid = (html) => article('Moles', prose('moles', 2) + html + prose('hills', 2));

  test.each([
    `<nav><ul>${links(['Older', 'Newer'])}</ul></nav>`,
    `<ol>${links(['Digging', 'Feeding', 'Sleeping'], '#')}</ol>`,
    '<div><a href="/">首页</a> > <a href="/n">新闻中心</a> > 正文</div>',
    '<ul class="breadcrumbs"><li><a href="/">Up</a></li><li>On the habits of moles</li></ul>',
    '<div class="post-share"><div>分享到</div><div>微博</div></div>',
  ])('never lists %s', (html) => expect(greyLines(amid(html))).toEqual([]));

  test('lists content whatever it is called, and keeps it apart from boilerplate', () => {
    const html = `<h2>Depth</h2><div class="advert">Buy traps</div><p>One metre.</p>
      <div class="CtxtMenu"><span data-tex="d = 1"></span></div><ul>${links(['A survey'])}</ul>`;
    expect(greyLines(amid(html))).toEqual([
      ['body', 'Depth', 'One metre.', 'A survey'],
      ['beside', 'Buy traps', 'd = 1'],
    ]);
  });

  test('lists all of a long end of the body, and nothing of the site after it', () => {
    const changes = Array.from({ length: 60 }, (_, at) => `Fixed fault ${at}`);
    const html = article('Moles', prose('moles') + changes.map((change) => `<p>${change}</p>`).join(''));
    expect(greyLines(html)).toEqual([['body', ...changes]]);
  });

  test('keeps a heading that links to itself with its text', () => {
    const html = article('Moles', `${prose('moles')}<h2 id="v1"><a href="#v1">Version 1</a></h2><p>First release.</p>`);
    expect(greyLines(html)).toEqual([['body', 'Version 1', 'First release.']]);
  });

  test('lists text that runs on after the box of the kept text', () => {
    const html = `<div><div>${prose('moles')}</div><div><p>And so they dig.</p></div></div>
      <ul>${links(['Home', 'Shop'])}</ul><p>All rights reserved.</p>`;
    expect(greyLines(html)).toEqual([['body', 'And so they dig.']]);
  });
});

describe('what the document drops of a kept block', () => {
  test('a picture in code is listed, and restored after the code', () => {
    const clipper = clipperOf('<pre>plot(x)\n<img src="/plot.png" width="400">\ndone()</pre><p>That is all.</p>');
    expect(linesOf(clipper, clipper.select({ threshold: 0 }))).toEqual([['dropped', '']]);
    const restored = clipper.select({ threshold: 0, corrections: new Map([[0, true]]) });
    expect(clipper.render(restored).markdown).toMatch(/```\n\n!\[\]\(https:\/\/example.com\/plot.png\)\n\nThat is all/);
    expect(linesOf(clipper, restored)).toEqual([]);
  });

  test('a text that becomes several paragraphs is whole', () => {
    const clipper = clipperOf('<div style="white-space:pre-line">They dig by night.\n\nThey rest by day.</div>');
    const selection = clipper.select({ threshold: 0 });
    expect([clipper.render(selection).parts.length, linesOf(clipper, selection)]).toEqual([2, []]);
  });

  test('controls, line numbers and markers are not listed', () => {
    const clipper = clipperOf(`<h2 id="a">Use <a class="headerlink" href="#a">¶</a><button>Edit</button></h2>
      <div><span>python</span><button>Copy</button>
      <table><tr><td class="gutter"><pre>1\n2</pre></td><td><pre>dig()\nrest()</pre></td></tr></table></div>
      <p>They dig.<sup><a href="#n1">[1]</a></sup></p><p id="n1">[1] At night.</p>`);
    const selection = clipper.select({ threshold: 0 });
    expect(clipper.render(selection).text).not.toMatch(/Copy|Edit|2/);
    expect(linesOf(clipper, selection)).toEqual([]);
  });

  test('a blanked cell is found although its neighbour has the same value, and is restored', () => {
    const clipper = clipperOf('<table><tr><th>A<th>B<tr><td>12<td><button>12</button><tr><td>x<td>y</table>');
    const selection = clipper.select({ threshold: 0 });
    const nodes = buildDocument(clipper.snapshot, selection, { images: true });
    Object.assign(leavesOf(nodes)[3], { runs: [], blocks: [] });
    const dropped = findDropped(clipper.snapshot, selection, nodes, { images: true });
    expect([...dropped.keys()]).toEqual([3]);
    expect(plainTextOf(withRestored(nodes, dropped))).toMatch(/x\ty\n\n12$/);
  });
});

test('the checker finds a paragraph, a formula and a picture that the Markdown lacks', () => {
  const clipper = clipperOf(`${prose('moles', 2)}<div data-tex="e = mc^2"></div><img src="/mole.png" width="400">`);
  const selection = clipper.select({ threshold: 0 });
  expect(findUnaccounted(clipper.snapshot, selection)).toEqual([]);
  const lost = findUnaccounted(clipper.snapshot, selection, { markdown: 'Nothing' });
  expect(lost.map(({ kind }) => kind)).toEqual(['text', 'text', 'formula', 'picture']);
});
