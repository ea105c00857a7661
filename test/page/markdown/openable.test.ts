import { expect, test } from 'vitest';
import { useChromium } from '../../support/page.ts';
import { testConversions } from './support.ts';

const TABS = `<div role=tablist><button role=tab id=a aria-controls=pa aria-selected=true>npm</button>
  <button role=tab id=b aria-controls=pb>yarn</button></div>
  <div role=tabpanel id=pa><pre>npm i</pre></div><div role=tabpanel id=pb hidden><pre>yarn add</pre></div>`;
const slide = (name: string, more = '') => `<div class="slide ${more}"><img src="/${name}.jpg"></div>`;

testConversions([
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
