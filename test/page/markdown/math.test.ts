import { testConversions } from './support.ts';

const math = (inner: string) => `<p><math>${inner}</math></p>`;
const glyph = (name: string, code: string) => `<g data-mml-node="${name}"><path data-c="${code}"></path></g>`;
const box = (name: string, code: string) => `<mjx-${name}><mjx-c class="mjx-c${code}"></mjx-c></mjx-${name}>`;
const span = (name: string, ...inner: string[]) => `<span class="${name}">${inner.join('')}</span>`;
const stack = (...layers: string[]) =>
  span('vlist-t vlist-t2', span('vlist-r', span('vlist', ...layers.map((layer) => `<span>${layer}</span>`))));
const letter = (text: string) => span('mord mathnormal', text);

testConversions([
  [
    'KaTeX with no MathML',
    span(
      'katex-display',
      span(
        'katex-html',
        span('base', span('mord', letter('x'), span('msupsub', stack(letter('i')))), span('mrel', '∈')),
        span('base', span('mfrac', stack(span('mord mathbb', 'R'), span('frac-line'), letter('ab')))),
        span('katex-tag', '(1)'),
      ),
    ),
    '$$\nx_i\\in\\frac{ab}{\\mathbb{R}} \\tag{1}\n$$',
  ],
  [
    'a numbered equation',
    '<math display=block><mtable><mlabeledtr><mtd><mtext>(2.1)</mtext></mtd><mtd><mi>x</mi></mtd></mlabeledtr></mtable></math>',
    '$$\nx \\tag{2.1}\n$$',
  ],
  [
    'a numbered equation that MathJax 3 drew',
    `<mjx-container display=true><mjx-math><mjx-mtable><mjx-mlabeledtr><mjx-mtd>${box('mi', '78')}</mjx-mtd></mjx-mlabeledtr>
      <mjx-labels><mjx-mtr><mjx-mtd>${box('mtext', '37')}</mjx-mtd></mjx-mtr></mjx-labels></mjx-mtable></mjx-math></mjx-container>`,
    '$$\nx \\tag{7}\n$$',
  ],
  [
    'brackets around a fraction and a binomial',
    math(`<mrow><mo>[</mo><mfrac><mn>1</mn><mn>2</mn></mfrac><mo>]</mo></mrow>
      <mrow><mo>(</mo><mfrac linethickness=0><mi>n</mi><mi>k</mi></mfrac><mo>)</mo></mrow>`),
    '$\\left[\\frac{1}{2}\\right]\\binom{n}{k}$',
  ],
  [
    'a formula that MathJax has yet to draw',
    `<p>Far <mjx-container id=far><mjx-lazy></mjx-lazy></mjx-container> away.</p><script>
      MathJax = { startup: { document: { math: [{ math: 'z^3', typesetRoot: far, inputJax: { name: 'TeX' } }] } } }</script>`,
    'Far $z^3$ away.',
  ],
  [
    'MathJax 2, drawn',
    '<p>Let <span class="MathJax_Preview">x2</span><span class="MathJax" id="MathJax-Element-1-Frame"><nobr>x2</nobr></span><script type="math/tex" id="MathJax-Element-1">x^2</script> be.</p><div class="MathJax_Display"><span class="MathJax">y</span></div><script type="math/tex; mode=display">y=1</script>',
    'Let $x^2$ be.\n\n$$\ny=1\n$$',
  ],
  [
    'MathJax 2, not drawn',
    '<p>Let <script type="math/tex">x^2</script> be.</p><script type="math/tex; mode=display">% <![CDATA[\ny<1 %]]></script>',
    'Let $x^2$ be.\n\n$$\ny<1\n$$',
  ],
  [
    'MathJax 3 in SVG with no MathML',
    `<p><mjx-container jax="SVG"><svg><g data-mml-node="math"><g data-mml-node="msubsup">${glyph('mi', '1D465')}${glyph('mn', '32')}${glyph('mi', '1D6FC')}</g><g data-mml-node="msqrt"><g>${glyph('mi', '211D')}</g>${glyph('mo', '221A')}</g></g></svg></mjx-container></p>`,
    '$x_{\\alpha}^2\\sqrt{\\mathbb{R}}$',
  ],
  [
    'MathJax 3 in HTML with no MathML',
    `<p><mjx-container jax="CHTML"><mjx-math><mjx-mover><mjx-over>${box('mo', '5E')}</mjx-over><mjx-base>${box('mi', '1D466')}</mjx-base></mjx-mover></mjx-math></mjx-container></p>`,
    '$\\hat{y}$',
  ],
  [
    'MathJax with its TeX',
    '<p><mjx-container><mjx-math data-latex="\\R^n"></mjx-math><math><mi>R</mi></math></mjx-container></p>',
    '$\\R^n$',
  ],
  [
    'KaTeX with its MathML tags stripped',
    '<p><span class="katex"><span class="katex-mathml">\n \n  x\n \n  2\n \n \n x^2\n \n</span><span class="katex-html">x2</span></span></p>',
    '$x^2$',
  ],
  [
    'Sphinx, not drawn',
    '<p><span class="math notranslate">\\(a_1\\)</span></p><div class="math"><span class="eqno">(2)<a href="#e">¶</a></span>\\[b\n\n= c\\]</div>',
    '$a_1$\n\n$$\nb\n= c \\tag{2}\n$$',
  ],
  ['a class that only says math', '<div class="math">Lessons from $5</div>', 'Lessons from $5'],
  [
    'Wikipedia, indented',
    '<dl><dd><span class="mwe-math-element"><span style="display:none"><math alttext="{\\displaystyle e^{x}}"><mi>e</mi></math></span><img src="/e.svg" alt="e"></span></dd></dl>',
    '$$\ne^{x}\n$$',
  ],
  [
    'Zhihu, centred',
    '<p>得<span class="ztext-math" data-tex="a=b\\\\">a=b\\\\</span>即可</p>',
    '得\n\n$$\na=b\n$$\n\n即可',
  ],
  [
    'formula images',
    '<p><img class="latex" src="/latex.php?latex=a%5E2&bg=fff" alt="a^2"> <img src="https://latex.codecogs.com/svg.latex?b%5E2"></p>',
    '$a^2$ $b^2$',
  ],
  [
    'sums, limits and Greek',
    math(
      '<munderover><mo>∑</mo><mrow><mi>i</mi><mo>=</mo><mn>1</mn></mrow><mi>n</mi></munderover><mi>α</mi><mi>x</mi><mo>≤</mo><munder><mi>lim</mi><mi>t</mi></munder><mi>sin</mi><mo>&#x2061;</mo><mi>t</mi>',
    ),
    '$\\sum_{i=1}^n\\alpha x\\leq\\lim_t\\sin t$',
  ],
  [
    'roots, accents, fonts and text',
    math(
      '<mroot><mi>x</mi><mn>3</mn></mroot><mover><mi>v</mi><mo>→</mo></mover><mi mathvariant="double-struck">R</mi><mtext>if 5%</mtext><msup><mi>f</mi><mo>′</mo></msup>',
    ),
    "$\\sqrt[3]{x}\\vec{v}\\mathbb{R}\\text{if 5\\%}f'$",
  ],
  [
    'a matrix',
    math(
      '<mrow><mo>[</mo><mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>0</mn></mtd></mtr><mtr><mtd><mn>0</mn></mtd><mtd><mn>1</mn></mtd></mtr></mtable><mo>]</mo></mrow>',
    ),
    '$\\begin{bmatrix} 1 & 0 \\\\ 0 & 1 \\end{bmatrix}$',
  ],
  [
    'fences',
    math('<mi>x</mi><msup><mfenced open="{" close="}"><mi>a</mi><mi>b</mi></mfenced><mn>10</mn></msup>'),
    '$x{\\left\\{a,b\\right\\}}^{10}$',
  ],
  [
    'prices',
    '<p>From $5 to $10.</p><p>Only $7.</p><p>$3 buys <math><mi>n</mi></math></p>',
    'From \\$5 to \\$10.\n\nOnly $7.\n\n\\$3 buys $n$',
  ],
  ['formulas that touch', '<p><math><mi>a</mi></math><math><mi>b</mi></math></p>', '$a$ $b$'],
  [
    'TeX cannot leave its dollars',
    '<p><span data-tex="a<b"></span> <span data-tex="x$ <img src=x> [a](b) $ % note"></span></p>',
    '$a<b$ $x\\( < img src=x> [a] (b) \\)$',
  ],
  [
    'a tag of any length in TeX',
    `<p><span data-tex="x<${'a'.repeat(99)} b=c>"></span></p>`,
    `$x< ${'a'.repeat(99)} b=c>$`,
  ],
  [
    'MathML nested without end',
    `<p><math id=m></math></p><script>let at = m; for (let n = 0; n < 1000; n++) at = at.appendChild(document.createElementNS(m.namespaceURI, 'mrow')); at.append('x')</script>`,
    '$x$',
  ],
  ['TeX that ends in many spaces', `<p><span data-tex="x${'\\ '.repeat(20_000)}"></span></p>`, '$x$'],
  [
    'display math in a list',
    '<ol><li>a<math display="block"><mi>x</mi></math></li></ol>',
    '1. a\n\n   $$\n   x\n   $$',
  ],
  [
    'aligned lines with no environment',
    '<div class="math">\\[a &= b \\\\\n c &= d\\]</div>',
    '$$\n\\begin{aligned}\na &= b \\\\\nc &= d\n\\end{aligned}\n$$',
  ],
  [
    'a picture of latex',
    '<img class="latex" src="/m.jpg" alt="Our softest mattress">',
    '![Our softest mattress](https://example.com/m.jpg)',
  ],
  ['a calculator', '<div data-formula="a*b"><p>Total</p></div>', 'Total'],
]);
