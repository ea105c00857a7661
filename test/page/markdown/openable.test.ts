import { expect, test } from 'vitest';
import { useChromium } from '../../support/page.ts';
import { testConversions } from './support.ts';

const TABS = `<div role=tablist><button role=tab id=a aria-controls=pa aria-selected=true>npm</button>
  <button role=tab id=b aria-controls=pb>yarn</button></div>
  <div role=tabpanel id=pa><pre>npm i</pre></div><div role=tabpanel id=pb hidden><pre>yarn add</pre></div>`;
const slide = (name: string, more = '') => `<div class="slide ${more}"><img src="/${name}.jpg"></div>`;

const convert = testConversions([
  ['each tab under its label', TABS, '**npm**\n\n```\nnpm i\n```\n\n**yarn**\n\n```\nyarn add\n```'],
  [
    'tabs with no roles',
    `<ul class=tabs><li>Mac<li>Linux</ul><div><div class=pane><p>Drag it.</p></div>
      <div class=pane style=display:none><p>Unpack it.</p></div></div>`,
    '**Mac**\n\nDrag it.\n\n**Linux**\n\nUnpack it.',
  ],
  [
    'an accordion',
    '<h3><button aria-expanded=false>Is it safe?</button></h3><div hidden><p>Mostly.</p></div>',
    '### Is it safe?\n\nMostly.',
  ],
  [
    'a fold that only its names tell',
    '<div class=faq-item><h4>Why?</h4><div style=display:none>Because.</div></div>',
    '#### Why?\n\nBecause.',
  ],
  [
    'a collapsed table',
    `<table><tr><th>Year<th>Boats <button aria-expanded=false></button><tr style=display:none><td>1985<td>2</table>`,
    '| Year | Boats |\n| --- | --- |\n| 1985 | 2 |',
  ],
  [
    'each slide once',
    `<style>.off{display:none}</style><div>${slide('a')}${slide('b', 'off')}${slide('a', 'off')}</div>`,
    '![](https://example.com/a.jpg)\n\n![](https://example.com/b.jpg)',
  ],
  [
    'a note that pops up',
    '<p>It sank.<button class=footnote-button>1</button><span class=footnote-text hidden>In the great gale.</span> Twice.</p>',
    'It sank.[^1] Twice.\n\n[^1]: In the great gale.',
  ],
  ['not what no control shows', '<p>Seen.</p><div hidden><p>Unseen.</p></div>', 'Seen.'],
  [
    'not a menu',
    '<p>Seen. <button aria-haspopup=true aria-expanded=false aria-controls=m></button></p><ul id=m hidden><li>Unseen</ul>',
    'Seen.',
  ],
  [
    'not a dialog',
    '<p>Seen. <button aria-controls=d></button></p><div id=d style=display:none;position:fixed>Unseen</div>',
    'Seen.',
  ],
  ['not text too small to read', '<p>The tide<span style=font-size:1px>x7f</span> rose.</p>', 'The tide rose.'],
  [
    'not small print in the colour of the paper',
    '<p>The tide rose.<span style=font-size:10px;color:#fff>Copied from us</span></p>',
    'The tide rose.',
  ],
  ['a spoiler', '<p>It was <span style=color:#000;background:#000>the mate</span>.</p>', 'It was the mate.'],
  ['not what follows a link to nothing', '<p><a href="#">Top</a></p><p>Seen.</p><p hidden>Unseen.</p>', 'Top\n\nSeen.'],
  [
    'not what follows the toggle of something else',
    '<button aria-expanded=false aria-controls=a>Why?</button><p hidden>Unseen.</p><p id=a hidden>Because.</p>',
    'Why?\n\nBecause.',
  ],
  [
    'every item of a collapsed list, without the word on its toggle',
    `<ul class=mw-collapsible><li><button aria-expanded=false><span>展开</span></button><li style=display:none>One
      <li style=display:none>Two</ul>`,
    '- One\n- Two',
  ],
  [
    'a box whose toggle floats, in any language',
    '<div><a role=button aria-expanded=false style=float:right>Näytä</a><b>Kulut</b><p hidden>Yhdeksän.</p></div>',
    '**Kulut**\n\nYhdeksän.',
  ],
  [
    'slides behind a button',
    '<div><div><div>One</div><div hidden>Two</div><div hidden>Three</div></div><button>下一页</button></div>',
    'One\n\nTwo\n\nThree\n\n下一页',
  ],
  [
    'not the dialogs beside an article with a button',
    '<div class=post>One <button>Next</button></div><div class=a hidden>Two</div><div class=b hidden>Three</div>',
    'One Next',
  ],
  ['not boxes that nothing pages', '<div><div>One</div><div hidden>Two</div><div hidden>Three</div></div>', 'One'],
  [
    'columns of slides and their steps, but no notes for the speaker',
    `<div class=slides><section>One <span class=fragment style="visibility:hidden;opacity:0">more</span>
      <aside hidden>Smile.</aside></section><section hidden><section hidden>Two</section></section></div>`,
    'One more\n\nTwo',
  ],
  [
    'slides that are wrapped in SVG',
    `<svg class=marp-slide><foreignObject><section>One</section></foreignObject></svg>
      <svg class=marp-slide style="position:absolute;opacity:0"><foreignObject><section>Two</section></foreignObject></svg>`,
    'One\n\nTwo',
  ],
  ['not a transparent word', '<p>潮水<span style=opacity:0>请到本站</span>涨了。</p>', '潮水涨了。'],
  [
    'not a word in a transparent colour',
    '<p><span>The tide </span><font style=color:transparent>x7f </font><span>rose.</span></p>',
    'The tide rose.',
  ],
  [
    'gradient text',
    '<p>The <span style="color:transparent;background:linear-gradient(red,blue) text"><span>high</span> tide</span> rose.',
    'The high tide rose.',
  ],
  [
    'words that wait to fade in',
    `<p>The <span style="opacity:0;transition:opacity 1s">tide</span> rose.</p>
      <p><span>It</span> <span style=opacity:0>fell</span> <span style=opacity:0>again.</span></p>`,
    'The tide rose.\n\nIt fell again.',
  ],
  [
    'words that only styles part',
    `<p><b style=margin-right:6px>Type:</b>text <span style="padding:0 4px">作者</span><span>张三</span></p>`,
    '**Type:** text 作者 张三',
  ],
  [
    'an initial, a highlight and code stay in their words',
    `<p><span style=float:left;margin-right:6px>T</span>he <span style="padding:0 4px">tide</span>s,
      <code style="margin:0 4px">int</code>s, 见<span style="margin:0 4px">下文</span>所述</p>`,
    'The tides, `int`s, 见下文所述',
  ],
  [
    'lines that are spans',
    '<style>span{display:block}</style><p><span>The tide rises,</span><span>the tide falls.</span></p>',
    'The tide rises,  \nthe tide falls.',
  ],
]);

const browser = useChromium();

test('nothing is clicked or changed to read it', async () => {
  const result = await browser.run(TABS, (engine) => {
    let clicks = 0;
    addEventListener('click', () => clicks++, true);
    const before = document.body.outerHTML;
    return [
      engine.clip(document, { threshold: 0 }).text.includes('yarn add'),
      clicks,
      document.body.outerHTML === before,
    ];
  });
  expect(result).toEqual([true, 0, true]);
});

const NOTE = 'The lowest tide of the month.';

test.each([
  [true, `<span><sup>1</sup><span style=display:none>${NOTE}</span></span>`],
  [true, `<button aria-describedby=t>*</button><span id=t role=tooltip hidden>${NOTE}</span>`],
  [true, `<span class=tooltip>[2]<span style=visibility:hidden>${NOTE}</span></span>`],
  [true, `<i class=a>注</i><span class=b>${NOTE}</span>`],
  [false, `<i>1</i><span class=b>${NOTE}</span>`],
  [false, `<span class=tooltip>word<span class=b>${NOTE}</span></span>`],
  [false, `<sup><a href=#n>1</a><span role=tooltip hidden>${NOTE}</span></sup>`],
])('it is %s that a footnote shows on hover in %s', async (isFootnote, html) => {
  const { markdown } = await convert(`<style>.b{display:none}.a:hover+.b{display:block}</style><p>A neap${html} tide.`);
  if (isFootnote) expect(markdown).toBe(`A neap[^1] tide.\n\n[^1]: ${NOTE}`);
  else expect(markdown).not.toContain(NOTE);
});
