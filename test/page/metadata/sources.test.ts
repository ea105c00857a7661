import { expect, test } from 'vitest';
import { useChromium } from '../../support/page.ts';

const browser = useChromium();
const linked = (data: unknown) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
const post = (middle: string) =>
  `<title>Spring tides</title><article><h1>Spring tides</h1>${middle}<p>The water rose.</p></article>`;

test.each<[string, string, object]>([
  [
    "the site's name in a first h1",
    '<title>Tide tables — Almanac 3.2 documentation</title><h1><a href="../">Almanac 3.2 documentation</a></h1><h1>Tide tables</h1>',
    { title: 'Tide tables' },
  ],
  [
    "the site's name in an h1 outside the main part",
    '<title>Tide tables - The Almanac of the Sound</title><h1>The Almanac of the Sound</h1><main><h2>Tide tables</h2></main>',
    { title: 'Tide tables' },
  ],
  [
    'a date in a table of facts',
    post('<table class=infobox><tr><th>Opened<td>5 March 1985</table>'),
    { published: '' },
  ],
  [
    "a section's name in front of the title",
    '<title>港口新闻--渡轮今年第三次调整时刻表</title><div>渡轮今年第三次调整时刻表</div>',
    { title: '渡轮今年第三次调整时刻表' },
  ],
  [
    'one title for a whole section',
    '<title>港口新闻--竹间网</title><h3>栏目</h3><p>首页</p><h5>渡轮停航三天</h5><p>发布时间：2024-03-05</p>',
    { title: '渡轮停航三天', published: '2024-03-05' },
  ],
  [
    'sections that each have an h1',
    '<title>Tide tables</title><div>Tide tables</div><h1>1. Reading tide tables</h1><h1>2. Springs</h1><h1>3. Neaps</h1>',
    { title: 'Tide tables' },
  ],
  ['the author of a quoted post', post('<blockquote><p class=author>Bo Ek</p></blockquote>'), { author: '' }],
  [
    'a date of publication in a table',
    post('<table><tr><th>Published<td>5 March 2024</table>'),
    { published: '2024-03-05' },
  ],
  [
    'names from a catalogue',
    '<meta name=citation_author content="Lee, Ann"><meta name=citation_author content="王, 小明">',
    { author: 'Ann Lee, 王小明' },
  ],
  [
    'JSON-LD with listed types, values, parts of names and a role',
    linked({
      '@type': ['schema:Thing', 'https://schema.org/NewsArticle'],
      datePublished: { '@value': '2024-03-05' },
      author: [
        { givenName: 'Ann', familyName: 'Lee' },
        { '@type': 'Role', author: { name: 'Bo Ek' } },
      ],
    }),
    { author: 'Ann Lee, Bo Ek', published: '2024-03-05' },
  ],
  ['a notice where the author would be', post('<p class=author>版权声明</p>'), { author: '' }],
  ['a bracket where the author would be', post('<p>作者：[</p>'), { author: '' }],
])('%s', async (_, html, expected) => {
  const meta = await browser.run(`<!doctype html>${html}`, (engine) => engine.clip(document).meta);
  expect(meta).toMatchObject(expected);
});
