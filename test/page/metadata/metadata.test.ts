import { expect, test } from 'vitest';
import { useChromium } from '../../support/page.ts';

const browser = useChromium();
const read = (html: string) =>
  browser.run(`<!doctype html>${html}`, (engine) => new engine.Clipper(engine.takeSnapshot(document)).meta);
const linked = (data: unknown) =>
  `<script type="application/ld+json">${typeof data === 'string' ? data : JSON.stringify(data)}</script>`;
const meta = (name: string, content: string) => `<meta property="${name}" content="${content}">`;
const post = (byline: string) =>
  `<title>Spring tides</title><article><h1>Spring tides</h1>${byline}<p>The water rose.</p></article>`;

test('a page that says nothing gets empty fields', async () => {
  expect(await read('<p>The water rose.</p>')).toEqual({
    title: '',
    author: '',
    published: '',
    site: '',
    description: '',
    language: '',
    url: 'https://example.com/posts/page.html',
  });
});

test.each<[string, string, object]>([
  [
    'meta tags',
    `<html lang="en_GB"><link rel="canonical" href="/tides">${meta('og:title', 'Tides | Harbour Log')}${meta('og:site_name', 'Harbour Log')}${meta('description', 'High &amp;amp; low')}${meta('author', 'By Ann Lee')}${meta('article:published_time', '2024-03-05T23:30:00-08:00')}`,
    {
      title: 'Tides',
      site: 'Harbour Log',
      description: 'High & low',
      author: 'Ann Lee',
      published: '2024-03-05T23:30:00-08:00',
      language: 'en-GB',
      url: 'https://example.com/tides',
    },
  ],
  [
    'a JSON-LD graph',
    linked({
      '@graph': [
        {
          '@type': ['NewsArticle'],
          headline: 'Tom&#8217;s tides',
          author: [{ '@id': '#a' }, { name: 'Bo Yu' }],
          datePublished: 'March 5, 2024',
        },
        { '@type': 'Person', '@id': '#a', name: 'Ann Lee' },
      ],
    }),
    { title: 'Tom’s tides', author: 'Ann Lee, Bo Yu', published: '2024-03-05' },
  ],
  [
    'JSON-LD of other posts',
    linked(
      ['Gulls', 'Spring tides', 'Nets'].map((headline) => ({
        '@type': 'BlogPosting',
        headline,
        author: `${headline} fan`,
      })),
    ) + post(''),
    { author: 'Spring tides fan' },
  ],
  [
    'broken JSON-LD',
    [
      linked('{"@type":'),
      linked('null'),
      linked({ '@type': 7, author: [null, { name: {} }] }),
      linked('//<![CDATA[\n{"@type":"Article","author":"Ann\nLee"}\n//]]>'),
    ].join(''),
    { author: 'Ann Lee' },
  ],
  [
    'a heading, not the padded tab title',
    '<title>Spring tides explained (2024) - Harbour Log</title><h1><a href="/">Harbour Log</a></h1><h1>Spring tides explained <a href="#t">¶</a></h1>',
    { title: 'Spring tides explained', site: 'Harbour Log' },
  ],
  [
    'a slogan is no title',
    `<title>Tide tables - Example</title><h1>Never get wet again</h1>`,
    { title: 'Tide tables' },
  ],
  [
    'a dash that belongs to the title',
    '<title>Tides - a primer</title><h1>Tides - a primer</h1>',
    { title: 'Tides - a primer', site: '' },
  ],
  [
    'a Chinese tab title',
    '<title>图书馆延长开放时间_本地新闻_青禾网</title><div>图书馆延长开放时间</div>',
    { title: '图书馆延长开放时间', site: '青禾网' },
  ],
  [
    'a byline',
    post('<p>By Ann Lee and Bo Yu | 5th March 2024 | 4 min read</p>'),
    { author: 'Ann Lee and Bo Yu', published: '2024-03-05' },
  ],
  [
    'a byline in pieces',
    post(
      '<div>Written by</div><div>Ann Lee</div><div>Updated <time>May 1, 2024</time></div><div>Published <time datetime="2024-03-05">then</time></div>',
    ),
    { author: 'Ann Lee', published: '2024-03-05' },
  ],
  [
    'a Chinese byline',
    post('<p>2024年3月5日14:20 来源：青禾网 作者：禾小满 责任编辑：田一</p>'),
    { author: '禾小满', published: '2024-03-05' },
  ],
  [
    'a Chinese reporter',
    post('<p>发布时间：2024/03/05</p><p>本报记者 禾小满</p>'),
    { author: '禾小满', published: '2024-03-05' },
  ],
  ['a German byline', post('<p>Von Ann Lee · 5. März 2024</p>'), { author: 'Ann Lee', published: '2024-03-05' }],
  [
    'a card under the title',
    post(
      '<div><h3><a href="/gulls">Why the gulls left</a></h3><span class="author">Bo Yu</span> <time datetime="2020-01-02">Jan 2</time></div>',
    ),
    { author: '', published: '' },
  ],
  [
    'a date or a "by" in the story',
    post('<p>By Tuesday the harbour was shut, and it stayed shut until the morning of March 5, 2024.</p>'),
    { author: '', published: '' },
  ],
  [
    'a time in a Chinese sentence',
    post('<p>旧码头将于<time datetime="2031-02-03">二月三日</time>停用，届时请改走新桥。</p>'),
    { published: '' },
  ],
  [
    'a sentence that dates the page',
    post('<p>This entry was posted in Tides on <time datetime="2024-03-05">5 March</time>.</p>'),
    { published: '2024-03-05' },
  ],
  ['a section that starts with "By"', post('<p>Go.</p><h2>On Foot</h2><p>Walk.</p><h2>By Ferry</h2>'), { author: '' }],
  ['a byline set as a heading', post('<h3>By Ann Lee</h3><p>It began.</p><h3>Later</h3>'), { author: 'Ann Lee' }],
  [
    'a byline in a column after the post',
    `<main>${post('')}<aside class="sidebar"><p>作者：禾小满</p><p>2024年3月5日</p></aside></main>`,
    { author: '禾小满', published: '2024-03-05' },
  ],
  [
    'another post in a side column',
    `<main>${post('')}<aside class="sidebar"><p><a href="/gulls">Why the gulls left the quay</a></p><p>By Bo Yu</p><p>2020-01-02</p></aside></main>`,
    { author: '', published: '' },
  ],
  [
    'dates that are ambiguous, impossible or unset',
    meta('date', '1970-01-01T00:00:00Z') + post('<p>03/04/2024</p><p>2024-02-31</p>'),
    { published: '' },
  ],
  ['an address is no author', meta('article:author', 'https://example.org/ann'), { author: '' }],
  [
    'a malformed canonical address',
    '<link rel="canonical" href="http://["><meta property="og:url" content="javascript:x">',
    { url: 'https://example.com/posts/page.html' },
  ],
  [
    'a canonical address that is only the home page',
    '<link rel="canonical" href="/">',
    { url: 'https://example.com/posts/page.html' },
  ],
  ['a very long title', `<title>${'a'.repeat(1_000_000)}</title>`, { title: 'a'.repeat(1000) }],
])('%s', async (_, html, expected) => {
  expect(await read(html)).toMatchObject(expected);
});

test('named entities in JSON-LD are decoded, and a query in an address is not', async () => {
  const description = '&frac12; jalape&ntilde;o at 180&deg;, from /a?b=1&copy=2';
  const fields = await read(linked({ '@type': 'Recipe', name: 'Salsa', description }));
  expect(fields.description).toBe('½ jalapeño at 180°, from /a?b=1&copy=2');
});

const DAY = '<time datetime="2025-05-04">4 May 2025</time>';
const FAR = `<p>${'The water rose and fell. '.repeat(10)}</p>`.repeat(4);

test.each([
  ['a name with a portrait and a date', post(`<div><img src="/a.jpg"><div>Ann Lee</div>${DAY}</div>`), 'Ann Lee'],
  [
    'a topic with a picture and a date',
    post(`<div><img src="/a.jpg"><p class="category">Home Repairs</p>${DAY}</div>`),
    '',
  ],
  ['a label and a name under the text', post(`${FAR}<div>Written by</div><div>Ann Lee</div>`), 'Ann Lee'],
  ['a byline, where the head names the host', meta('author', 'example.com') + post('<p>von Ann Lee</p>'), 'Ann Lee'],
  ["the makers of the site's program", meta('author', 'Discuz! Team and Comsenz UI Team') + post(''), ''],
])('the author of a page with %s', async (_, html, author) => {
  expect((await read(html)).author).toBe(author);
});

test.each([
  'It sailed on 4 May 1985.',
  'Tickets go on sale on March 3, 2026',
  '新船将于2026年3月3日投入使用',
  'By September',
])('the line "%s" is no byline', async (line) => {
  expect(await read(post(`<p>${line}</p>`))).toMatchObject({ author: '', published: '' });
});
