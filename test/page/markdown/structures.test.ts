import { testConversions } from './support.ts';

const TEXT = 'The river rose overnight, and the crew measured it at dawn.';
const x = (tex: string) => `<math display=block alttext="${tex}"><mi>x</mi></math>`;

const inWord = (marker, level, text) =>
  `<p style='text-indent:-.25in;mso-list:l0\nlevel${level} lfo1'><![if !supportLists]><span style='font-family:"Courier New"'><span style='mso-list:Ignore'>${marker}<span>&nbsp;&nbsp; </span></span></span><![endif]>${text}<o:p></o:p></p>`;
const inFiltered = (marker, margin, text) =>
  `<p style='margin-left:${margin}pt;text-indent:-21.0pt'><span>${marker}<span>&nbsp;&nbsp; </span></span>${text}</p>`;

testConversions([
  [
    "Word's bullets",
    inWord('·', 1, 'a') + inWord('o', 2, 'b') + inWord('§', 3, 'c') + inWord('Ø', 1, 'd'),
    '- a\n  - b\n    - c\n- d',
  ],
  [
    "Word's numbers and labels",
    inWord('1.', 1, 'a') +
      inWord('(a)', 2, 'b') +
      inWord('1.2', 2, 'c') +
      inWord('2.', 1, 'd') +
      inWord('<span>&nbsp;</span>ii.', 2, 'e'),
    '1. a\n   - (a) b\n   - 1.2 c\n2. d\n   - ii. e',
  ],
  [
    "Word's filtered page",
    inFiltered('l', 21, '甲') + inFiltered('n', 42, '乙') + inFiltered('（1）', 42, '丙'),
    '- 甲\n  - 乙\n  - （1） 丙',
  ],
  ['a hanging indent that is no list', inFiltered('Ann', 21, 'wrote it'), 'Ann wrote it'],
  ['a list by role', '<div role=list><div role=listitem>Rope</div><div role=listitem>Tar</div></div>', '- Rope\n- Tar'],
  [
    'a list whose bullets are drawn',
    '<style>.i::before{content:"•"}</style><div class=i>Rope</div><div class=i>Tar</div>',
    '- Rope\n- Tar',
  ],
  ['a list whose bullets are typed', '<p>• Rope</p><p>• Tar</p>', '- Rope\n- Tar'],
  ['one typed bullet is no list', '<p>• Rope</p><p>Tar</p>', '• Rope\n\nTar'],
  [
    'a list nested by its indents',
    '<ul><li>Rope<li style=margin-left:40px>Hemp<li>Tar</ul>',
    '- Rope\n  - Hemp\n- Tar',
  ],
  [
    'a list of whole sections',
    '<ul style=list-style:none><li><h2>v2</h2><p>Today</p><h3>New</h3><ul style=list-style:disc><li>Rope</ul><li><h2>v1</h2><p>Tar</ul>',
    '## v2\n\nToday\n\n### New\n\n- Rope\n\n## v1\n\nTar',
  ],
  [
    'tabs whose labels name languages and stand before their panels',
    `<style>input,input:not(:checked)+label+div{display:none}</style><div class=tab-set>${['Python', 'Java']
      .map(
        (name, at) =>
          `<input type=radio id=t${at} ${at ? '' : 'checked'}><label for=t${at}>${name}</label><div><pre class=language-sh>run ${at}</pre></div>`,
      )
      .join('')}</div>`,
    '**Python**\n\n```sh\nrun 0\n```\n\n**Java**\n\n```sh\nrun 1\n```',
  ],
  [
    'a list before a box with a hidden arrow is no row of tabs',
    '<ul><li>Rope<li>Tar</ul><div><div><button aria-controls=x></button>One</div><div>Two</div><div id=x hidden><button></button></div></div>',
    '- Rope\n- Tar\n\nOne\n\nTwo',
  ],
  ['a lettered list', '<ol type=a start=2><li>Rope<li>Tar</ol>', '- b. Rope\n- c. Tar'],
  ['a Roman list', '<ol style=list-style:upper-roman start=4><li>Rope<li>Tar</ol>', '- IV. Rope\n- V. Tar'],
  ['a heading by role', `<div role=heading aria-level=3>Tides</div><p>${TEXT}</p>`, `### Tides\n\n${TEXT}`],
  ['a heading by its element', `<x-h2 style=display:block>Tides</x-h2><p>${TEXT}</p>`, `## Tides\n\n${TEXT}`],
  ['a heading by its size', `<div style=font-size:28px>Tides</div><p>${TEXT}</p>`, `## Tides\n\n${TEXT}`],
  [
    'bold and italics by class',
    `<style>.a{font-weight:700}.b{font-style:italic}</style><p>${TEXT} <span class=a>High</span> and <span class=b>low</span></p>`,
    `${TEXT} **High** and *low*`,
  ],
  ['a page that is all bold has no bold', `<style>body{font-weight:700}</style><p>${TEXT}</p>`, TEXT],
  [
    'verse',
    '<div class=poem><div>The tide</div><div>goes out</div><div></div><div>and then</div><div>comes in</div></div>',
    'The tide  \ngoes out\n\nand then  \ncomes in',
  ],
  ['a numbered equation', `<table><tr><td>${x('a=b')}<td>(2.1)</table>`, '$$\na=b \\tag{2.1}\n$$'],
  [
    'a diff whose plus and minus are drawn',
    '<pre><span class=line>a</span>\n<span class="line diff remove">b</span>\n<span class="line diff add">c</span></pre>',
    '```diff\n a\n-b\n+c\n```',
  ],
  ['a drawn callout number', '<pre>run() <i class=conum data-value=1></i></pre>', '```\nrun() (1)\n```'],
  ['a comment counter', `<p>${TEXT}<span class=comment-count>12</span></p>`, TEXT],
  ['a tag', '<p>Say #ferry or #渡轮, not #1 or C#.</p>', 'Say \\#ferry or \\#渡轮, not #1 or C#.'],
  ['a comment across paragraphs', '<p>a %% b</p><p>c %% d</p>', 'a \\%\\% b\n\nc \\%\\% d'],
  ['template code', '<p>Run &lt;% tp.file %&gt; at 5%.</p>', 'Run <\\% tp.file %> at 5%.'],
  ['a bare address', '<p>See https://example.org/a_b now.</p>', 'See https://example.org/a_b now.'],
  [
    'a bare address with punctuation in it',
    '<p>See https://example.org/_a_/*b*/c now.</p>',
    'See <https://example.org/_a_/*b*/c> now.',
  ],
]);
