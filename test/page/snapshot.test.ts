import { describe, expect, test } from 'vitest';
import { useChromium } from '../support/page.ts';

const browser = useChromium();
const blocksOf = (html: string) =>
  browser.run(html, (engine) => engine.takeSnapshot(document).blocks.map((block) => block.text));

describe('hidden text is out', () => {
  test.each([
    'display:none',
    'visibility:hidden',
    'font-size:0',
    'position:absolute;left:-9999px',
    'position:absolute;opacity:0',
    'position:absolute;clip:rect(0 0 0 0)',
    'position:absolute;clip-path:inset(50%)',
    'position:absolute;width:1px;height:1px;overflow:hidden',
  ])('%s', async (style) => {
    expect(await blocksOf(`<style>.x{${style}}</style><p>One <span class=x>secret </span>line.</p>`)).toEqual([
      'One line.',
    ]);
  });

  test('scripts, templates and fallbacks', async () => {
    const html =
      '<p>Shown<script>1</script><template>a</template><noscript>b</noscript><video>c</video><select><option>d</select>';
    expect(await blocksOf(html)).toEqual(['Shown']);
  });
});

describe('text that a reader can get at is in', () => {
  test.each([
    ['closed details', '<details><summary>Q</summary><p>A</p></details>', ['Q', 'A']],
    [
      'a visible child of a hidden parent',
      '<div style="visibility:hidden">no<p style="visibility:visible">yes',
      ['yes'],
    ],
    ['text that fades in on scrolling', '<p style="opacity:0">Later', ['Later']],
    ['display: contents', '<div style="display:contents"><p>Through', ['Through']],
    ['a page that hides itself while it loads', '<body style="visibility:hidden"><p>Soon', ['Soon']],
    ['a same-origin frame', '<p>Out</p><iframe srcdoc="<p>In"></iframe><p>After', ['Out', 'In', 'After']],
    [
      'shadow roots with their slots filled',
      '<div><template shadowrootmode=open><p>A <slot name=b>none</slot> <slot name=c>C</slot></p></template><i slot=b>B</i><i slot=x>no</i></div>',
      ['A B C'],
    ],
  ])('%s', async (_, html, expected) => {
    expect(await blocksOf(html)).toEqual(expected);
  });
});

describe('blocks', () => {
  test.each([
    ['end at block elements', '<div>a<p>b</p>c</div>', ['a', 'b', 'c']],
    ['end at two line breaks, not one', 'a<br>b<br> <br>c', ['a b', 'c']],
    ['follow styles', '<span style="display:block">a</span>b<div style="display:inline">c</div>', ['a', 'bc']],
    ['keep a floated initial in its word', '<p><span style="float:left">T</span>he end', ['The end']],
    [
      'keep a link with an icon in its sentence',
      '<p>See <a href=/a style="display:inline-flex"><svg></svg><span>this</span></a>.',
      ['See this.'],
    ],
    ['keep a flex row on one line', '<div style="display:flex"><span>Price</span><b>$5</b></div>', ['Price $5']],
    ['split a flex column', '<div style="display:flex;flex-direction:column"><span>a</span><b>b</b></div>', ['a', 'b']],
    ['keep code whole', '<pre><div>a</div><div>b</div><br><br>c</pre>', ['a b c']],
    ['keep a heading whole', '<h2 style="display:flex"><span>1.</span><span>Start</span></h2>', ['1. Start']],
  ])('%s', async (_, html, expected) => {
    expect(await blocksOf(html)).toEqual(expected);
  });
});

test('a range gives exactly what it covers, and a list keeps its numbers', async () => {
  const html = '<p>Before</p><ol><li>one<li id=a>two words<li>three</ol><p id=b>After all</p><p>Rest';
  const markdown = await browser.run(html, (engine) => {
    const range = new Range();
    range.setStart(document.querySelector('#a').firstChild, 4);
    range.setEnd(document.querySelector('#b').firstChild, 5);
    const snapshot = engine.takeSnapshot(document, { ranges: [range] });
    return engine.renderBody(snapshot).markdown;
  });
  expect(markdown).toBe('2. words\n3. three\n\nAfter');
});

/** Each «…» is one range. */
function clipMarked(engine) {
  const ranges = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    for (let at = node.data.search(/[«»]/); at >= 0; at = node.data.search(/[«»]/)) {
      const opens = node.data[at] === '«';
      node.deleteData(at, 1);
      if (opens) ranges.push(new Range());
      ranges.at(-1)[opens ? 'setStart' : 'setEnd'](node, at);
    }
  }
  return engine.renderBody(engine.takeSnapshot(document, { ranges })).markdown;
}

const table = (...rows) => `<table><tr><th>A<th>B<th>C${rows.map((row) => `<tr>${row}`).join('')}</table>`;

test.each([
  ['starts inside a row', table('<td>a1<td>«b1<td>c1', '<td>a2<td>b2<td>c2»'), [',b1,c1', 'a2,b2,c2']],
  ['ends inside a row', table('<td>«a1<td>b1<td>c1', '<td>a2»<td>b2<td>c2'), ['a1,b1,c1', 'a2,,']],
  [
    'starts under a merged cell',
    table('<td rowspan=2>a1<td>b1<td>c1', '<td>«b2<td>c2', '<td>a3<td>b3<td>c3»'),
    [',b2,c2', 'a3,b3,c3'],
  ],
  ['is two columns', table('<td>«a1»<td>b1<td>«c1»', '<td>«a2»<td>b2<td>«c2»'), ['a1,c1', 'a2,c2']],
])('a selection that %s keeps each cell in its column', async (_, html, rows) => {
  const lines = (await browser.run(html, clipMarked)).split('\n').slice(2);
  expect(lines.map((line) => line.replace(/^\||\|$| /g, '').replaceAll('|', ','))).toEqual(rows);
});

test.each([
  ['within one cell', table('<td>a1<td>one «two» three<td>c1', '<td>a2<td>b2<td>c2'), 'two'],
  ['in several paragraphs', '<p>«One» not</p><p>Not <img src=/a.png alt=x></p><hr><p>not «two»', 'One\n\ntwo'],
  ['in one text', '<p>«One» not «two» not', 'One two'],
  ['around an element', '<p>«One»<i> not </i>«two»', 'One two'],
  ['in a list', '<ul><li>«One»<li>not<li>«two»</ul>', '- One\n- two'],
  ['in code', '<pre>«one()»\nnot()\n«two()»</pre>', '```\none()\ntwo()\n```'],
  [
    'over what cannot be selected',
    '<p>«One</p><div style="user-select: none"><p>Not <b style="user-select: text">two</b></div><p>three»',
    'One\n\n**two**\n\nthree',
  ],
  [
    'split by a prompt that cannot be selected',
    '<pre>«one()\n»<span style="user-select: none">$ </span>«two()»</pre>',
    '```\none()\ntwo()\n```',
  ],
  [
    'over one row',
    table('<td>a1<td>b1<td>c1', '<td>«a2<td>b2<td>c2»'),
    '|  |  |  |\n| --- | --- | --- |\n| a2 | b2 | c2 |',
  ],
  ['from within an indented line', '<pre>if a:\n    «x = 1\n    y = 2»</pre>', '```\n    x = 1\n    y = 2\n```'],
  ['from within an indent', '<pre>if a:\n  «  x = 1\n    y = 2»</pre>', '```\n    x = 1\n    y = 2\n```'],
  [
    'from a token of an indented line',
    '<pre><span class=line>if a:</span>\n<span class=line><span class=line-number>2</span>\t<b>let</b> <i>«x</i> = 1</span>\n<span class=line><span class=line-number>3</span>\ty = 2»</span></pre>',
    '```\n\tx = 1\n\ty = 2\n```',
  ],
  [
    'from an indented box of a line',
    '<pre><div>if a:</div><div>  «x = 1</div><div>  y = 2»</div></pre>',
    '```\n  x = 1\n  y = 2\n```',
  ],
  ['within one indented line', '<pre>if a:\n    «x = 1»\n</pre>', '```\nx = 1\n```'],
  [
    'across a closed details',
    '<p>«One</p><details><summary>two</summary>not<p>Not</p></details><p>three»',
    'One\n\n**two**\n\nthree',
  ],
  [
    'across a closed panel',
    '<p>«One</p><h3 aria-controls=a aria-expanded=false>two</h3><div id=a hidden>Not</div><p>three»',
    'One\n\n### two\n\nthree',
  ],
])('ranges %s give what is selected and no more', async (_, html, markdown) => {
  expect(await browser.run(html, clipMarked)).toBe(markdown);
});

test('closed shadow roots are read through the given function, except those of the browser and of Pith', async () => {
  const html = `<p>Before</p><x-card><b>slotted</b></x-card><div id=d></div><pith-marks></pith-marks>
    <details><summary>After</summary></details><video></video><input>`;
  const result = await browser.run(html, (engine) => {
    const roots = new Map();
    const contents = { 'x-card': '<p>Card <slot></slot>', div: '<p>Box', 'pith-marks': '<p>Own' };
    for (const [tag, content] of Object.entries(contents)) {
      const host = document.querySelector(tag);
      roots.set(host, Object.assign(host.attachShadow({ mode: 'closed' }), { innerHTML: content }));
    }
    const asked = [];
    const walk = new engine.Walk(
      (element) => getComputedStyle(element),
      undefined,
      (element) => asked.push(element.localName) && roots.get(element),
    );
    walk.read(document.body, '');
    return [walk.blocks.map(({ text }) => text).filter(Boolean), asked, engine.innerRootsOf(walk).shadowRoots.length];
  });
  expect(result).toEqual([['Before', 'Card slotted', 'Box', 'After'], ['x-card', 'div'], 2]);
});
