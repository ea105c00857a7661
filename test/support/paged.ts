// Made-up texts, threads and manuals that run over several pages.
import { plainPost, threadPage } from './threads.ts';

const PLACES = 'harbour lighthouse market chapel orchard quarry meadow bridge school mill forge pier'.split(' ');
export const SUMMARY = 'We walked round the island in a week, and wrote down what each of its places had to tell us.';
export const ABOUT_AUTHOR =
  'Our walker has lived on the island for thirty years, and knows each of its paths by heart.';

/** The text that only this page has. */
export const mark = (page: number, paragraph = 1) => `Part ${page}.${paragraph}`;

export function paragraphsOf(page: number, count = 4) {
  const place = PLACES[page % PLACES.length];
  const paragraph = (_, at) =>
    `<p>${mark(page, at + 1)} takes us to the ${place}, where the morning is spent in talk with those who work there. ` +
    `They know more of the ${place} than any book does, and they are glad to tell it to whoever has the time.</p>`;
  return Array.from({ length: count }, paragraph).join('\n');
}

const addressOf = (path: string, page: number) => (page === 1 ? path : `${path}?page=${page}`);

/** A pager with the numbers near `page`, and no `rel`. */
function pagerOf(path: string, page: number, last: number, next = page < last && addressOf(path, page + 1)) {
  const numbers = [-2, -1, 0, 1, 2]
    .map((offset) => page + offset)
    .filter((each) => each >= 1 && each <= last)
    .map((each) => (each === page ? `<span>${each}</span>` : `<a href="${addressOf(path, each)}">${each}</a>`));
  const previous = page > 1 ? `<a href="${addressOf(path, page - 1)}">Previous</a>` : '';
  return `<div>${previous} ${numbers.join(' ')} ${next ? `<a href="${next}">Next</a>` : ''}</div>`;
}

/** Each page repeats the title, the summary and the author's note, and has a footnote numbered 1. */
export function storyPage(
  path: string,
  page: number,
  last: number,
  { body = paragraphsOf(page), head = '', next } = {},
) {
  const title = page === 1 ? 'Round the island' : `Round the island - Page ${page}`;
  return `<!doctype html><html lang="en"><head><title>${title}</title>${head}</head><body>
    <nav><ul><li><a href="/">Home</a></li><li><a href="/archive">Archive</a></li><li><a href="/logout">Log out</a></li></ul></nav>
    <main><article><h1>${title}</h1><p>${SUMMARY}</p>${body}
    <p>Day ${page} ended with a long talk by the fire, of which we wrote down only a little.<sup><a href="#fn1" id="ref1">1</a></sup></p>
    <p>${ABOUT_AUTHOR}</p>
    <section class="footnotes"><ol><li id="fn1"><p>The source for day ${page} is the parish book. <a href="#ref1">↩</a></p></li></ol></section>
    ${pagerOf(path, page, last, next)}</article></main><footer><a href="/terms">Terms of use</a></footer></body></html>`;
}

export const numberIn = (url: string) => Number(new URL(url, 'http://a').searchParams.get('page') ?? 1);

export const AUTHORS = ['marlin', 'Ada Keel', 'bosun_7', 'tiller', 'Jo Reef', 'gaff', 'cleat'];

/** Each page has the opening post, and then three replies. */
export function forumPage(path: string, page: number, last: number) {
  const said = (n: number) => ({
    n,
    author: AUTHORS[(n - 1) % AUTHORS.length],
    day: `2024-05-${10 + n}`,
    text: `Post ${n} is about the ${PLACES[n % PLACES.length]}, and about why the engine stalls whenever it idles near there.`,
  });
  const posts = [1, ...[0, 1, 2].map((at) => 3 * page - 1 + at)].map((n) => plainPost(said(n)));
  return threadPage(`<div>${posts.join('')}</div>${pagerOf(path, page, last)}`);
}

/** The pages of a manual by path, in its order. Both chapters show one picture, at two addresses. */
export const MANUAL = {
  'index.html': ['Welcome', '<p>Start with <a href="guide/install.html#on-linux">installing on Linux</a>.</p>'],
  'guide/index.html': ['Guide', '<p>See <a href="../api.html#tide.height">the height function</a> first.</p>'],
  'guide/install.html': [
    'Installing',
    `<p><img src="../chart.png" width="400" height="300" alt="Chart"></p><h2 id="on-linux">On Linux</h2>
     <p>Unpack the archive, and then go <a href="#check">on to the check</a> or <a href="../index.html">back to the start</a>.</p>
     <h2 id="check">Checking it</h2>`,
  ],
  'guide/chaoxi.html': [
    '潮汐表',
    '<h2 id="du">如何读表</h2><p>每一行是一天，每一列是一次涨潮或落潮，时间以当地时间为准。</p>',
  ],
  'api.html': [
    'Reference',
    `<p><img src="copy-of-chart.png" width="400" height="300" alt="Chart"></p>
     <p>Read <a href="guide/chaoxi.html#du">how to read the table</a>, and <a href="https://example.org/moon">about the moon</a>.</p>
     <dl><dt id="tide.height">tide.height(time)</dt><dd><p>Returns the height of the water at that time, in metres above the chart datum.</p></dd></dl>`,
  ],
};

export function manualPage(path: string, more = '', head = '') {
  const [title, body] = MANUAL[path];
  const up = '../'.repeat(path.split('/').length - 1);
  const link = (to: string) => `<a href="${up}${to}">${MANUAL[to][0]}</a>`;
  const sidebar = `<nav class="sidebar"><ul><li>${link('index.html')}</li>
    <li>${link('guide/index.html')}<ul><li>${link('guide/install.html')}</li><li>${link('guide/chaoxi.html')}</li></ul></li>
    <li>${link('api.html')}</li>${more}</ul></nav>`;
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${title} — Tide Docs</title>${head}</head><body>${sidebar}
    <main><article><h1>${title}</h1>${body}${paragraphsOf(Object.keys(MANUAL).indexOf(path) + 1, 3)}</article></main></body></html>`;
}

export const MANUAL_NOTES = [
  '01 Welcome.md',
  '02 Guide/00 Guide.md',
  '02 Guide/01 Installing.md',
  '02 Guide/02 潮汐表.md',
  '03 Reference.md',
  'index.md',
];
