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
