import { describe } from 'vitest';
import { testConversions } from './support.ts';

const fence = (language: string, code: string) => `\`\`\`${language}\n${code}\n\`\`\``;
const lines = (wrap: (line: string, number: number) => string) =>
  ['if a:', '', '  b()'].map((line, i) => wrap(line, i + 1)).join('');
const CODE = 'if a:\n\n  b()';

const PROSE = '河水在夜里涨了上来，'.repeat(4).concat('天亮才退。');

testConversions([
  [
    'Prism',
    '<pre class="line-numbers language-js"><code class="language-js">a\nb<span class="line-numbers-rows"><span></span><span></span></span></code></pre>',
    fence('js', 'a\nb'),
  ],
  ['highlight.js with a bare name', '<pre><code class="hljs ruby">a</code></pre>', fence('ruby', 'a')],
  [
    'Shiki',
    `<pre class="shiki" data-language="py"><code>${lines((l) => `<span class="line"><span>${l}</span></span>\n`)}</code></pre>`,
    fence('py', CODE),
  ],
  [
    'Shiki with lines as grid rows',
    `<pre><code style="display:grid">${lines((l) => `<span data-line>${l}</span>\n`)}</code></pre>`,
    fence('', CODE),
  ],
  [
    'VitePress, with its label, button and gutter',
    `<div class="language-py line-numbers-mode"><button class="copy"></button><span class="lang">py</span><pre><code>${CODE}</code></pre><div class="line-numbers-wrapper">${lines((_, n) => `<span class="line-number">${n}</span><br>`)}</div></div>`,
    fence('py', CODE),
  ],
  [
    'Sphinx',
    '<div class="highlight-pycon notranslate"><div class="highlight"><pre><span></span><span class="gp">&gt;&gt;&gt; </span>1\n</pre></div></div>',
    fence('pycon', '>>> 1'),
  ],
  [
    'Pygments with a table gutter',
    `<div class="highlight-python notranslate"><table class="highlighttable"><tr><td class="linenos"><div class="linenodiv"><pre>1\n2\n3</pre></div></td><td class="code"><div class="highlight"><pre>${CODE}</pre></div></td></tr></table></div>`,
    fence('python', CODE),
  ],
  [
    'Pygments with inline numbers',
    `<pre>${lines((l, n) => `<span class="linenos">${n}</span>${l}\n`)}</pre>`,
    fence('', CODE),
  ],
  [
    'Chroma with flex lines',
    `<pre class="chroma"><code class="language-py" data-lang="py">${lines((l, n) => `<span class="line" style="display:flex"><span class="ln">${n}</span><span class="cl">${l}\n</span></span>`)}</code></pre>`,
    fence('py', CODE),
  ],
  [
    'Chroma with styles and no classes',
    `<pre><code>${lines((l, n) => `<span style="display:flex"><span style="user-select:none">${n}</span><span>${l}\n</span></span>`)}</code></pre>`,
    fence('', CODE),
  ],
  [
    'Rouge with a table inside the pre',
    `<div class="language-py highlighter-rouge"><pre><code><table class="rouge-table"><tr><td class="rouge-gutter gl"><pre class="lineno">1\n2\n3\n</pre></td><td class="rouge-code"><pre>${CODE}\n</pre></td></tr></table></code></pre></div>`,
    fence('py', CODE),
  ],
  [
    'a one-line table gutter',
    '<figure class="highlight bash"><table><tr><td class="gutter"><pre>1</pre></td><td class="code"><pre>ls</pre></td></tr></table></figure>',
    fence('bash', 'ls'),
  ],
  [
    'SyntaxHighlighter, drawn',
    `<div class="syntaxhighlighter python"><div class="toolbar"><a href="#">?</a></div><table><tr><td class="gutter">${lines((_, n) => `<div class="line number${n}">${n}</div>`)}</td><td class="code"><div class="container">${lines((l, n) => `<div class="line number${n}"><code class="python plain">${l.replaceAll(' ', '&nbsp;') || '&nbsp;'}</code></div>`)}</div></td></tr></table></div>`,
    fence('python', CODE),
  ],
  ['SyntaxHighlighter, not drawn', '<pre class="brush: cpp; gutter: true">a</pre>', fence('cpp', 'a')],
  [
    'GitHub README',
    '<div class="highlight highlight-source-shell notranslate"><pre>ls</pre></div>',
    fence('shell', 'ls'),
  ],
  [
    'GitHub Gist',
    `<table class="highlight js-file-line-container" data-tagsearch-lang="Python">${lines((l, n) => `<tr><td class="blob-num" data-line-number="${n}"></td><td class="blob-code" style="white-space:pre">${l || '\n'}</td></tr>`)}</table>`,
    fence('python', CODE),
  ],
  [
    'a table row for each line',
    `<table>${lines((l, n) => `<tr><td>${n}</td><td><pre>${l}</pre></td></tr>`)}</table>`,
    fence('', CODE),
  ],
  [
    'Pandoc',
    '<div class="sourceCode"><pre class="sourceCode r"><code class="sourceCode r"><span id="c1"><a href="#c1"></a>x</span></code></pre></div>',
    fence('r', 'x'),
  ],
  [
    'a flex gutter beside the code',
    `<div style="display:flex"><div>${lines((_, n) => `<div>${n}</div>`)}</div><pre>${CODE}</pre></div>`,
    fence('', CODE),
  ],
  [
    'a gutter that is a pre too',
    `<div style="display:flex"><pre>1\n2\n3</pre><pre>${CODE}</pre></div>`,
    fence('', CODE),
  ],
  [
    'numbers in flex rows with no telling class',
    `<pre>${lines((l, n) => `<div style="display:flex"><span class="x1">${n}</span><span class="x2">${l}</span></div>`)}</pre>`,
    fence('', CODE),
  ],
  [
    'numbers in spans with no telling class',
    `<pre>${lines((l, n) => `<span class="x1">${n}</span>${l}\n`)}</pre>`,
    fence('', CODE),
  ],
  [
    'output that is just numbers',
    '<pre><span class="mi">1</span>\n<span class="mi">2</span></pre><pre>1\n2\n3</pre>',
    `${fence('', '1\n2')}\n\n${fence('', '1\n2\n3')}`,
  ],
  ['numbered data', '<pre><span>1</span> ant\n<span>2</span> bee</pre>', fence('', '1 ant\n2 bee')],
  [
    'Prettify list lines',
    `<pre class="prettyprint lang-py linenums"><ol class="linenums">${lines((l) => `<li><code>${l}</code></li>`)}</ol></pre>`,
    fence('py', CODE),
  ],
  [
    'CodeMirror',
    `<div class="CodeMirror-code">${lines((l, n) => `<div><div class="CodeMirror-gutter-wrapper"><div>${n}</div></div><pre class="CodeMirror-line"><span>${l || '&#8203;'}</span></pre></div>`)}</div>`,
    fence('', CODE),
  ],
  [
    'code pasted from an editor',
    `<div style="font-family:Consolas,monospace;white-space:pre">${lines((l) => (l ? `<div><span>${l}</span></div>` : '<br>'))}</div>`,
    fence('', CODE),
  ],
  ['code with br and no pre', '<div><code>if a:<br><br>&nbsp;&nbsp;b()</code></div>', fence('', CODE)],
  [
    'a header inside the pre',
    '<pre><div><div><span>python</span><button>Copy code</button></div><div><code>a\nb</code></div></div></pre>',
    fence('python', 'a\nb'),
  ],
  [
    'a file name above the code',
    '<div><div class="title">main.go</div><pre class="language-go">a</pre><span>Copy</span></div>',
    `main.go\n\n${fence('go', 'a')}`,
  ],
  ['the first line keeps its indent, and tabs stay', '<pre>\n\n  a\n\tb  \nc\n\n</pre>', fence('', '  a\n\tb  \nc')],
  ['an indented fence inside', '<pre>  ````\na</pre>', '`````\n  ````\na\n`````'],
  ['a language that could end the fence', '<pre data-lang="a`b">x</pre>', fence('', 'x')],
  [
    'code in a quote in a list',
    '<ul><li>a<blockquote><pre>b\n\n c</pre></blockquote></li></ul>',
    '- a\n\n  > ```\n  > b\n  >\n  >  c\n  > ```',
  ],
  [
    'inline code is one span',
    '<p><code>a <b>b</b> *c*</code> <kbd>Ctrl</kbd>+<kbd>C</kbd> <code>`x</code></p>',
    '`a b *c*` `Ctrl`+`C` `` `x ``',
  ],
  ['a link inside inline code', '<p><code><a href="/f">f()</a></code></p>', '[`f()`](https://example.com/f)'],
  [
    'a copy button that is only an icon',
    '<div><pre>a</pre><button><img src="/copy.svg" alt="Copy"></button></div>',
    fence('', 'a'),
  ],
  ['code with a break in mid-sentence stays inline', '<p>Run <code>a<br>b</code> now</p>', 'Run `a`  \n`b` now'],
  [
    'paragraphs in a pre are not code',
    `<pre style="white-space:pre-wrap">${PROSE}\n\n${PROSE}</pre>`,
    `${PROSE}\n\n${PROSE}`,
  ],
  [
    "short code blocks side by side are not each other's boilerplate",
    '<div><div class="code-toolbar"><pre>seq 2</pre></div><div><pre>1\n2</pre></div><div class="code-toolbar"><pre>make</pre></div></div>',
    ['seq 2', '1\n2', 'make'].map((code) => fence('', code)).join('\n\n'),
  ],
  [
    'code that is marked as something to copy',
    '<pre>$ <span class="copy-text">ls</span><span class="copy">Copy</span></pre>',
    fence('', '$ ls'),
  ],
  [
    'tokens in flex rows',
    `<pre>${'<div style="display:flex"><span>a</span><span>=</span><span>b</span></div>'.repeat(2)}</pre>`,
    fence('', 'a=b\na=b'),
  ],
  [
    'Ace',
    `<div class="ace_layer ace_text-layer" style="white-space:pre">${lines((l) => `<div class="ace_line">${l}</div>`)}</div>`,
    fence('', CODE),
  ],
  [
    'Crayon',
    `<table class="crayon-table"><tr><td class="crayon-nums">${lines((_, n) => `<div>${n}</div>`)}</td><td><div class="crayon-pre">${lines((l) => `<div class="crayon-line">${l.replaceAll(' ', '&nbsp;') || '&nbsp;'}</div>`)}</div></td></tr></table>`,
    fence('', CODE),
  ],
]);

const MONOSPACE = 'font-family:monospace';
const boxes = (order: number[], content: (at: number) => string, offset = (px: number) => `top:${px}px`) =>
  `<div>${order.map((at) => `<div style="position:absolute;${offset(at * 20)}">${content(at)}</div>`).join('')}</div>`;
const nbsp = (line = '') => `<span>${line.replaceAll(' ', '<span>&nbsp;</span>')}</span>`;
const editor = (rows: string[], numbers: (number | '')[], marks: string[] = []) => {
  const order = [...rows.keys()].reverse();
  const layers = [(at) => `${numbers[at]}`, (at) => `<div class="${marks[at]}"></div>`, (at) => nbsp(rows[at])];
  return `<div role="code">${layers.map((layer) => boxes(order, layer)).join('')}</div>`;
};

describe('editors', () => {
  testConversions([
    [
      'lines that were drawn out of order',
      `<div data-mode-id="python">${editor(CODE.split('\n'), [1, 2, 3])}</div>`,
      fence('python', CODE),
    ],
    ['a wrapped line', editor(['a = b + ', '  c', 'd'], [1, '', 2]), fence('', 'a = b + c\nd')],
    ['lines that just lack their numbers', editor(['a', 'b', 'c'], [1, '', 3]), fence('', 'a\nb\nc')],
    ['code that is only numbers', editor(['7', '5'], [1, 2]), fence('', '7\n5')],
    [
      'the two sides of a diff',
      editor(['a', 'b'], [1, 2], ['', 'line-delete']) + editor(['a', 'c'], [1, 2], ['', 'line-insert']),
      fence('diff', ' a\n-b\n+c'),
    ],
    [
      'two editors with the same code',
      editor(['a'], [1]) + editor(['a'], [1]),
      `${fence('', 'a')}\n\n${fence('', 'a')}`,
    ],
    [
      'positioned lines that only their font shows to be code',
      `<div style="${MONOSPACE}">${boxes(
        [2, 0, 1],
        (at) => nbsp(CODE.split('\n')[at]),
        (px) => `transform:translateY(${px}px)`,
      )}</div>`,
      fence('', CODE),
    ],
    ['positioned lines in the font of the text', boxes([0, 1], (at) => nbsp(['One', '  two'][at])), 'One\n\ntwo'],
    [
      'a gutter with fold marks and a gap in its numbers',
      `<div><div aria-hidden="true"><div>1</div><div>9</div><div>›</div></div><div class="cm-content" style="white-space:pre"><div class="cm-line">a</div><div contenteditable="false"></div><div class="cm-line">b</div></div></div>`,
      fence('', 'a\nb'),
    ],
    [
      'Ace with a wrapped line and visible spaces',
      '<div class="ace_text-layer" style="white-space:pre"><div style="top:0"><div class="ace_line">a<span class="ace_invisible">·</span></div><div class="ace_line">    b<span class="ace_invisible">¬</span></div></div></div>',
      fence('', 'a b'),
    ],
    [
      "a theme's box with the class of an editor",
      '<div class="cm-content"><h2>One</h2><p>two</p></div>',
      '## One\n\ntwo',
    ],
    ['a textarea over its highlighted copy', '<div><pre>a\nb</pre><textarea>a\nb</textarea></div>', fence('', 'a\nb')],
  ]);
});

describe('line boxes', () => {
  testConversions([
    [
      'one line in a typed node',
      '<div data-slate-type="pre" data-code-language="sh" style="white-space:pre"><div><div>ls</div></div><div class="x">复制</div></div>',
      fence('sh', 'ls'),
    ],
    [
      'a header with a title, a language and buttons',
      `<div class="code-block" style="white-space:pre-wrap"><div class="a"><div>a.py</div><div><div>Python</div><div>自动换行</div><div>复制</div></div></div><div class="b">${lines((l) => `<div class="ace-line"><div class="code-line-wrapper">${l}&#8203;</div></div>`)}</div></div>`,
      `a.py\n\n${fence('python', CODE)}`,
    ],
    [
      'an editor in a card',
      `<ne-card><div data-codeblock-mode="python"><div><span>Plain Text</span><span>复制代码</span></div><div class="cm-content" style="white-space:pre">${lines((l) => `<div class="cm-line">${l || '<br>'}</div>`)}</div></div></ne-card>`,
      fence('python', CODE),
    ],
    [
      'lines that are named as code',
      `<section>${lines((l) => `<div class="x-codeLine">${nbsp(l)}</div>`)}</section>`,
      fence('', CODE),
    ],
    [
      'lines of code that read like labels',
      '<div class="code" style="white-space:pre"><div>python</div><div>copy</div></div>',
      fence('', 'python\ncopy'),
    ],
    [
      'the paragraphs of a Markdown preview',
      '<div><p class="code-line">One.</p><p class="code-line">Two.</p></div>',
      'One.\n\nTwo.',
    ],
    [
      'a header and a row of buttons in the pre',
      '<pre><div><span>js</span><div>体验AI代码助手</div><div>代码解读</div><div>复制代码</div></div><code>a</code><div>AI写代码</div><ul class="pre-numbering"><li>1</li></ul></pre>',
      fence('js', 'a'),
    ],
  ]);
});

describe('the frame around code', () => {
  const numbered = '<tr><td><pre>1\n2\n3</pre></td><td><pre class="language-py">if a:\n\n  b()</pre></td></tr>';
  testConversions([
    [
      'a file name in a row',
      `<table><tr><td colspan="2">a.py</td></tr>${numbered}</table>`,
      `a.py\n\n${fence('py', CODE)}`,
    ],
    [
      'a file name over a row for each line',
      `<table><thead><tr><th></th><th>a.py</th></tr></thead>${lines((l, n) => `<tr><th>${n}</th><td><pre>${l}</pre></td></tr>`)}</table>`,
      `a.py\n\n${fence('', CODE)}`,
    ],
    [
      'a numbered table of commands',
      '<table><tr><th>No.</th><th>Command</th></tr><tr><td>1</td><td><pre>ls</pre></td></tr><tr><td>2</td><td><pre>cd</pre></td></tr></table>',
      '| No. | Command |\n| --- | --- |\n| 1 | `ls` |\n| 2 | `cd` |',
    ],
    [
      'a file that is named like its language',
      '<figure><figcaption><span>Dockerfile</span></figcaption><pre data-language="docker">FROM a</pre></figure>',
      `Dockerfile\n\n${fence('docker', 'FROM a')}`,
    ],
    [
      'labels for a terminal and for a rare language',
      '<figure><figcaption><span>Terminal window</span><span>Nu</span></figcaption><pre data-language="nu">ls</pre></figure>',
      fence('nu', 'ls'),
    ],
    [
      'a heading that reads like a button',
      '<section><h2>Copy</h2><pre>cp</pre></section>',
      `## Copy\n\n${fence('', 'cp')}`,
    ],
    [
      'folded lines',
      '<pre><code><div>a</div><details><summary>1 collapsed line</summary><div>b</div></details></code></pre>',
      fence('', 'a\nb'),
    ],
    [
      'a space that fills an empty row',
      `<pre><code><table class="hljs-ln">${lines((l) => `<tr><td class="hljs-ln-numbers"></td><td class="hljs-ln-code">${l || ' '}</td></tr>`)}</table></code></pre>`,
      fence('', CODE),
    ],
    [
      "a notebook's prompts",
      '<div><div>In&nbsp;[1]:</div><div class="highlight hl-ipython3"><pre>a</pre></div></div><div><div>Out[1]:</div><p>A table.</p></div><div class="prompt"><pre>[2]:</pre></div><pre>[3]:</pre><p>End.</p><div>[4]:</div>',
      `${fence('python', 'a')}\n\nA table.\n\n${fence('', '[3]:')}\n\nEnd.\n\n[4\\]:`,
    ],
  ]);
});

describe('diffs', () => {
  const DIFF = ' a\n-  b\n+  c';
  const table = (...rows: string[][]) =>
    `<table>${rows.map((cells) => `<tr>${cells.map((cell) => (cell.startsWith('<td') ? cell : `<td>${cell}</td>`)).join('')}</tr>`).join('')}</table>`;
  const code = (text: string, name = '') => `<td class="${name}" style="white-space:pre">${text}</td>`;
  const signed = (sign: string, text: string) =>
    `<span class="prefix">${sign}</span> <span style="white-space:pre">${text}</span>`;
  testConversions([
    [
      'signs in a column, after the header of a hunk',
      table(
        ['<td colspan="3">@@ -1 +1 @@</td>'],
        ['1', '', code('a')],
        ['2', '−', code('  b')],
        ['2', '+', code('  c')],
      ),
      fence('diff', `@@ -1 +1 @@\n${DIFF}`),
    ],
    [
      'changes that only the columns of numbers show',
      table(['1', '1', code('a')], ['2', '', code('  b')], ['', '2', code('  c')]),
      fence('diff', DIFF),
    ],
    [
      'signs that are part of the text',
      table(['1', code(' a')], ['2', code('-  b', 'deletion')], ['2', code('+  c', 'addition')]),
      fence('diff', DIFF),
    ],
    [
      'a removed line that starts with a dash',
      table(['1', code('a:')], ['2', code('- b', 'blob-code-deletion')]),
      fence('diff', ' a:\n-- b'),
    ],
    [
      'a split table',
      table(
        ['1', code('a'), '1', code('a')],
        ['2', code('b', 'del-code'), '2', code('d', 'add-code')],
        ['3', code('c', 'del-code'), '<td colspan="2"></td>'],
        ['4', code('e'), '3', code('e')],
      ),
      fence('diff', ' a\n-b\n-c\n+d\n e'),
    ],
    [
      'a table for each side',
      table(['1', signed('&nbsp;', 'a')], ['2', signed('-', '  b')]) +
        table(['1', signed('&nbsp;', 'a')], ['2', signed('+', '  c')]),
      fence('diff', DIFF),
    ],
    [
      'a comment between the lines',
      table(['1', code('a', 'added')], ['<td colspan="2"><p>Why?</p><pre>x</pre></td>'], ['2', code('b')]),
      `${fence('diff', '+a')}\n\nWhy?\n\n${fence('', 'x')}\n\n${fence('', 'b')}`,
    ],
    [
      'a table of pros and cons',
      table(['+', 'Fast'], ['-', 'Loud']),
      '|  |  |\n| --- | --- |\n| + | Fast |\n| - | Loud |',
    ],
  ]);
});

describe('annotations', () => {
  testConversions([
    [
      'markers in the margin, explained in a definition list',
      '<div><pre><code><a class="code-annotation-anchor" data-target-annotation="1">1</a>a\nb</code></pre></div><dl><dt>1</dt><dd>First.</dd></dl>',
      `${fence('', 'a (1)\nb')}\n\n1. First.`,
    ],
    [
      'explanations in a table',
      '<pre>a <i class="conum" data-value="1"></i></pre><div><table><tr><td><i class="conum" data-value="1"></i></td><td>First.</td></tr></table></div>',
      `${fence('', 'a (1)')}\n\n1. First.`,
    ],
    [
      'a link that draws its number, unlike the link of a line',
      '<pre><a href="#l" data-n="1"></a>a <a href="#t" data-n="1"></a></pre>',
      fence('', 'a (1)'),
    ],
  ]);
});

describe('code that needs hidden text or a computed font', () => {
  testConversions([
    [
      'a hidden definition list of explanations',
      '<div><pre><button class="code-annotation-anchor">1</button>a</pre></div><dl hidden><dt>1</dt><dd>First.</dd></dl>',
      `${fence('', 'a (1)')}\n\n1. First.`,
    ],
    [
      'an explanation that is hidden in its marker',
      '<pre><code>a <aside class="md-annotation"><div hidden><p>First.</p></div><a href="#x"><span data-md-annotation-id="1"></span></a></aside></code></pre>',
      `${fence('', 'a (1)')}\n\n1. First.`,
    ],
    ['a hidden list after code with no marker', '<pre>a</pre><ol hidden><li id="x">Draft.</li></ol>', fence('', 'a')],
    [
      'line boxes with no names',
      `<style>.m{${MONOSPACE};white-space:pre}</style><div class="m"><div class="a"><div>${lines((l) => `<div>${l || '<br>'}</div>`)}</div></div><div>复制代码</div></div>`,
      fence('', CODE),
    ],
    [
      'sentences in a monospace font',
      `<style>.m{${MONOSPACE};white-space:pre-wrap}</style><div class="m"><div>It rained.</div><div>We stayed in.</div></div>`,
      'It rained.\n\nWe stayed in.',
    ],
  ]);
});
