import { expect, test } from 'vitest';
import { clipHtml } from '../../src/node/index.ts';
import { article, prose } from '../e2e/support/pages.ts';
import { useChromium } from '../support/page.ts';

const browser = useChromium();
const amid = (html) => article('Moles', prose('moles', 3) + html + prose('hills', 3));
const warningsOf = (html, options = {}) =>
  browser.run(html, (engine, given) => engine.clip(document, given).warnings ?? [], options);
const repeat = (count, write) => Array.from({ length: count }, (_, at) => write(at)).join('');
const day = (at) => `On day ${at} we dug from dawn until the rain came.`;
const scrolling = (html) => `<div style="height:300px;overflow:auto">${html}</div>`;
const placed = (count, height) =>
  scrolling(`<div style="position:relative;height:${height}px">
    ${repeat(count, (at) => `<div style="position:absolute;top:0;height:40px;transform:translateY(${at * 40}px)">${day(at)}</div>`)}</div>`);
const rows = (count) => repeat(count, (at) => `<div class="row" style="height:40px">${day(at)}</div>`);
const grid = (drawn, total) =>
  `<table aria-rowcount="${total}"><tr><th>Day<th>Work${repeat(drawn, (at) => `<tr><td>${at}<td>${day(at)}`)}</table>`;
const fold = (label, attributes = '', after = '') =>
  `<div class="item"><h3><button aria-expanded="false" ${attributes}>${label}</button></h3>${after}</div>`;
const tabs = (second, href = '#') =>
  `<div><div role="tablist"><button role="tab" aria-selected="true">Spring</button><a role="tab" href="${href}" aria-controls="b">Autumn</a></div>
    <div role="tabpanel"><p>${day(1)}</p></div>${second}</div>`;
const frame = (src, attributes = 'width="600" height="400"') => `<iframe src="${src}" ${attributes}></iframe>`;
const closed = (tag, style = '') =>
  `<${tag} id="host" style="${style}"></${tag}><script>customElements.define('x-plan', class extends HTMLElement {});
    host.attachShadow({ mode: 'closed' }).innerHTML = '<div style="height:200px">Plan</div>'</script>`;

test.each([
  ['rows placed in a tall box', placed(10, 8000), 'only the rows in view.'],
  ['rows above padding', scrolling(`<div style="padding-bottom:4000px">${rows(10)}</div>`), 'only the rows'],
  [
    'rows between spacers',
    scrolling(`<div style="height:900px"></div>${rows(9)}<div style="height:900px"></div>`),
    'only the rows',
  ],
  ['a feed', `<div role="feed">${rows(5)}</div>`, 'only the rows'],
  ['entries before a sentinel', `<div>${rows(5)}<div id="sentinel"></div></div>`, 'only the rows'],
  ['entries before a spinner', `<div>${rows(5)}</div><div><div class="spinner"></div></div>`, 'only the rows'],
  ['entries before "Load more"', `<div>${rows(5)}</div><button>Load more</button>`, 'only the rows'],
  ['entries before 加载更多', `<div>${rows(5)}</div><p><a href="javascript:;">加载更多</a></p>`, 'only the rows'],
  ['a chat that loads upward', scrolling(`<div>Loading older messages…</div><div>${rows(12)}</div>`), 'only the rows'],
  ['a text that breaks off', `<p>${day(1)} Then… <a href="#">展开全文</a></p>`, 'A folded'],
  ['"Show more" under a text with no clamp', `<div><p>${day(1)}</p><button>Show more</button></div>`, 'A folded'],
  ['a table that declares its rows', grid(5, 101), '5 of 100'],
  [
    'folds with empty panels',
    repeat(2, (at) => fold(`Question ${at}`, `aria-controls="p${at}x"`, `<div id="p${at}x" hidden></div>`)),
    '2 folded',
  ],
  ['folds with no panels', fold('如何安装') + fold('如何卸载'), '2 folded'],
  [
    'a heading with an arrow',
    '<div><h3>Tunnels <button aria-expanded="false" title="Expand"></button></h3></div>',
    'A folded',
  ],
  ['empty details', '<details><summary>The full log</summary></details>', 'A folded'],
  ['a tab with no panel', tabs(''), 'A folded'],
  ['a tab with an empty panel', tabs('<div role="tabpanel" id="b" hidden></div>'), 'A folded'],
  [
    'a formula that is not drawn yet',
    '<p>The depth is <mjx-container><mjx-lazy></mjx-lazy></mjx-container> in all.</p>',
    'A formula',
  ],
  ['a frame of another site', frame('https://files.example.org/survey'), 'https://files.example.org/survey'],
  ['a PDF', '<embed src="/paper.pdf" width="600" height="400">', 'PDF'],
  [
    'a canvas that a picture of another site has tainted',
    `<canvas id="plan" width="600" height="300"></canvas><img id="far" hidden src="https://example.org/a.png"
      onload="plan.getContext('2d').drawImage(far, 0, 0)">`,
    'A box',
  ],
  [
    'a formula that is only drawn',
    '<p>So <span class="math"><svg width="40" height="16"><path d="M0 0h40v16z"/></svg></span> holds for every mole.</p>',
    'A formula',
  ],
  ['a closed shadow root', closed('div'), 'A box'],
  ['a custom element of a set height', closed('x-plan', 'display:block;height:200px'), 'A box'],
])('%s: a warning', async (_, html, words) => {
  expect(await warningsOf(amid(html))).toEqual([expect.stringContaining(words)]);
});

test.each([
  ['placed rows that are all drawn', placed(20, 800)],
  ['an editor that scrolls past its last line', placed(5, 460)],
  ['a long box that scrolls', scrolling(rows(40))],
  ['a tall column', `<div style="min-height:3000px">${rows(4)}</div>`],
  ['a spacer in the text', '<div style="height:1200px"></div>'],
  ['a spacer before boxes in the text', `<div style="height:1500px"></div>${rows(30)}`],
  ['a padded empty box', '<div style="padding-top:50%"></div>'],
  [
    'a stretched empty box',
    `<div style="display:flex"><div style="width:200px"></div><div>${prose('soil', 2)}</div></div>`,
  ],
  ['a whole feed', `<div role="feed">${repeat(3, (at) => `<article aria-setsize="3">${day(at)}</article>`)}</div>`],
  ['a spinner amid entries', `<div>${rows(5)}<div class="spinner"></div>${rows(5)}</div>`],
  ['a spinner after paragraphs', '<div class="loading"></div>'],
  ['a link to more entries', `<div>${rows(5)}</div><a href="/page/2">Load more</a>`],
  [
    '"Show more" under a clamp',
    `<div><div style="height:20px;overflow:hidden">${prose('soil', 1)}</div><button>Show more</button></div>`,
  ],
  ['a whole table that declares its rows', grid(5, 6)],
  ['folds that are read', repeat(2, (at) => fold(`Question ${at}`, '', `<div hidden>${day(at)}</div>`))],
  [
    'folds that are only clipped',
    repeat(2, (at) => fold(`Question ${at}`, '', '<div style="height:0;overflow:hidden">Yes.</div>')),
  ],
  ['tabs that are read', tabs(`<div role="tabpanel" id="b" hidden><p>${day(2)}</p></div>`)],
  ['a tab that links to another page', tabs('', '/autumn')],
  [
    'tags that each open a drop-down',
    repeat(
      2,
      (at) =>
        `<div><span><button aria-expanded="false">Tag ${at}</button><span class="drop-down" hidden></span></span></div>`,
    ),
  ],
  ['a menu button', fold('Download as', 'aria-haspopup="menu"')],
  ['share buttons', fold('Share') + fold('分享')],
  ['a button that lifts a clamp', '<button aria-expanded="false">Show more</button>'],
  ['a term with a hint', '<p>They eat <button aria-expanded="false" aria-controls="hint">worms</button> all day.</p>'],
  [
    'a canvas behind the text',
    `<div style="position:relative"><canvas style="position:absolute" width="600" height="300"></canvas>${prose('soil', 1)}</div>`,
  ],
  ['a canvas that only decorates', '<div aria-hidden="true"><canvas width="600" height="300"></canvas></div>'],
  [
    'folds that are marked as a whole',
    repeat(2, (at) => `<details aria-expanded="false"><summary>Question ${at}</summary>${day(at)}</details>`),
  ],
  ['empty details that lift a clamp', '<details><summary>See more</summary></details>'],
  ['a video', frame('https://www.youtube.com/embed/abc')],
  ['an advert', frame('https://example.org/x', 'width="300" height="250"')],
  ['a frame in an advert’s box', `<div class="sponsor">${frame('https://example.org/x')}</div>`],
])('%s: no warning', async (_, html) => {
  expect(await warningsOf(amid(html))).toEqual([]);
});

test('a part warns only while it is in the body', async () => {
  const after = `<aside>${closed('div')}${fold('Archive') + fold('Topics')}</aside>`;
  expect(await warningsOf(article('Moles', prose('moles'), { after }))).toEqual([]);
  expect(await warningsOf(amid(grid(5, 101)), { drop: ['table'] })).toEqual([]);
});

test('folds that follow the only kept text warn, where no markup ends the body', async () => {
  const html = `<div><h1>Moles</h1>${prose('moles')}</div><div>${fold('GET /moles') + fold('GET /hills')}</div>`;
  expect(await warningsOf(html, { threshold: 0.8 })).toEqual([expect.stringContaining('2 folded')]);
});

test('a saved page warns with no layout', () => {
  expect(clipHtml(amid(placed(10, 8000))).warnings).toEqual([expect.stringContaining('only the rows')]);
  expect(clipHtml(amid(placed(20, 800))).warnings).toBeUndefined();
});
