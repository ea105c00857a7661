import { testConversions } from './support.ts';

testConversions([
  [
    "a terminal's codes",
    '<p>a &#27;[1;31mb&#27;]0;c&#7;&#8;\x9b d <img src=/i.png alt="e&#27;[0m"></p><pre>&#27;[32mf&#27;(B\tg</pre>',
    'a b d ![e](https://example.com/i.png)\n\n```\nf\tg\n```',
  ],
  ['delimiters that a control character held apart', '<p>&lt;&#1;b&gt; %&#27;[0m%</p>', '\\<b> \\%\\%'],
  ['a login in an address', '<p><a href="https://ann:secret@a.test/@b">c</a></p>', '[c](https://a.test/@b)'],
  [
    'an address cut short',
    '<p><a href="https://a.test/contour-tables">a.test/cont…</a></p>',
    '<https://a.test/contour-tables>',
  ],
  [
    'a whole part of an address',
    '<p><a href="https://a.test/docs/tables">a.test/docs</a></p>',
    '[a.test/docs](https://a.test/docs/tables)',
  ],
  ['nested lists', '<ul><li>a<ol><li>b</li><li>c</li></ol></li><li>d</li></ul>', '- a\n  1. b\n  2. c\n- d'],
  ['a nested list that starts at 3', '<ul><li>a<ol start="3"><li>b</li></ol></li></ul>', '- a\n\n  3. b'],
  [
    'an item that only indents',
    '<ul><li>a</li><li style="list-style:none"><ul><li>b</li></ul></li></ul>',
    '- a\n  - b',
  ],
  [
    'numbers that jump or start again',
    '<ol><li>a</li><li value="7">b</li><li>c</li></ol><ol><li>d</li></ol>',
    '1. a\n7) b\n8) c\n1. d',
  ],
  ['a list for each item', '<ol><li>a</li></ol><ol start="2"><li>b</li></ol>', '1. a\n2. b'],
  [
    'tasks',
    '<ul><li><input type="checkbox" checked disabled> a</li><li><p><label><input type="checkbox"> b</label></p></li><li>[x] c</li></ul>',
    '- [x] a\n- [ ] b\n- \\[x] c',
  ],
  ['definitions', '<dl><dt>Weir</dt><dd>A low dam.</dd></dl>', '**Weir**\n\nA low dam.'],
  [
    'an API signature',
    '<dl><dt class="sig sig-object py"><em>class </em><span>A</span>(<em>*b</em>)<a class="headerlink" href="#A">¶</a></dt><dd>Does.</dd></dl>',
    '`class A(*b)`\n\nDoes.',
  ],
  [
    'nested quotes',
    '<blockquote><p>a</p><blockquote>b</blockquote></blockquote><p><q>c</q></p>',
    '> a\n>\n> > b\n\n“c”',
  ],
  [
    'a GitHub alert',
    '<div class="markdown-alert markdown-alert-warning"><p class="markdown-alert-title">Warning</p><p>Hot.</p></div>',
    '> [!Warning]\n> Hot.',
  ],
  [
    'a callout with its own title',
    '<div class="admonition tip"><p class="admonition-title">提示</p><ul><li>a</li></ul></div>',
    '> [!TIP]\n> **提示**\n>\n> - a',
  ],
  [
    'a DocBook callout',
    '<div class="note"><table border="0"><tr><td rowspan="2"><img alt="[Note]" src="/n.png"></td><th>Note</th></tr><tr><td><p>a</p></td></tr></table></div>',
    '> [!Note]\n> a',
  ],
  [
    'strike, sub, sup and mark',
    '<p><del>a</del> H<sub>2</sub>O x<sup>n</sup> <mark>b</mark></p>',
    '~~a~~ H<sub>2</sub>O x<sup>n</sup> <mark>b</mark>',
  ],
  [
    'emphasis by style',
    '<b style="font-weight:normal"><p><span style="font-weight:700">a</span> <span style="font-style:italic">b</span> c</p></b>',
    '**a** *b* c',
  ],
  [
    'headings',
    '<h2><a href="#a">#</a> <b>One</b><br>two</h2><h3>C #</h3><h4></h4><div role="heading" aria-level="5">Five</div>',
    '## One two\n\n### C \\#\n\n##### Five',
  ],
  [
    'a permalink in words',
    '<h2 id="a">Tides <a class="anchor-link" href="#a">Link to this section</a></h2>',
    '## Tides',
  ],
  [
    'emphasis beside Chinese punctuation',
    '<p><b>注意：</b>夏天说<b>“见干”</b>就<b>好（真的）</b>啊<b><code>x</code></b>了</p>',
    '**注意**：夏天说“**见干**”就<strong>好（真的）</strong>啊<strong>`x`</strong>了',
  ],
  ['spaces and breaks at the edge of emphasis', '<p>a<b> b <br></b>c<i>&nbsp;</i>d</p>', 'a **b**  \nc d'],
  [
    'emphasis beside emphasis',
    '<p><b>a</b><b>b</b> <b><i>c</i></b> x <b>d <i>e</i></b> <b>f</b><i>g</i> <i><i>h</i></i></p>',
    '**ab** ***c*** x **d _e_** **f**_g_ *h*',
  ],
  ['emphasis around paragraphs', '<b>a<br><br>b<p>c</p></b>', '**a**\n\n**b**\n\n**c**'],
  [
    'ruby',
    '<p><ruby>漢<rp>(</rp><rt>kan</rt><rp>)</rp>字<rt>ji</rt></ruby></p>',
    '<ruby>漢<rt>kan</rt>字<rt>ji</rt></ruby>',
  ],
  ['pre-line text', '<div style="white-space:pre-line">a\n- b\n \n    c</div>', 'a  \n\\- b\n\nc'],
  [
    'joiners and direction marks',
    '<p dir="rtl">می\u200cروم\u200f 👩\u200d🔬</p><p>\u200b</p>',
    'می\u200cروم\u200f 👩\u200d🔬',
  ],
  [
    'what needs no escape',
    '<p>snake_case, 2 * 3, a < b, R&D, C:\\dir, [1], #1, ~5, a == b, 1. x</p><p>3.14 and x*</p><p>-5</p>',
    'snake_case, 2 * 3, a < b, R&D, C:\\dir, [1], #1, ~5, a == b, 1. x\n\n3.14 and x*\n\n-5',
  ],
  [
    'what starts a block',
    '<p>a<br>===</p><p>2) b</p><p>&gt; c</p><p>---</p><p>[d]: e</p><p>a|b<br>-|-</p>',
    'a  \n\\===\n\n2\\) b\n\n\\> c\n\n\\---\n\n[d\\]: e\n\na|b  \n\\-|-',
  ],
  [
    "a note app's own markup",
    '<p>[[a]] ==b== %%c%% [^d] 1~2天3~4天</p>',
    '\\[[a]] \\=\\=b\\=\\= \\%\\%c\\%\\% \\[^d] 1\\~2天3\\~4天',
  ],
  ['rules only between things', '<hr><p>a</p><hr><hr><p>b</p><hr>', 'a\n\n---\n\nb'],
  ['emphasis that slipped onto punctuation', '<p>a<b>, but</b> b<i>.</i></p>', 'a, **but** b.'],
  ['an icon in a heading', '<h2><a href="#a">Tides\u200b<img src="/link.svg" width="16"></a></h2>', '## Tides'],
]);
