import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NAMES } from '../support/app-walk.ts';
import { useChromium } from '../support/page.ts';

const browser = useChromium();

const APP = fc.record({
  address: fc.constantFrom('path', 'query', 'fragment', 'route', 'none'),
  renewed: fc.subarray(['title', 'og:title', 'author', 'article:published_time']),
  ownParagraphs: fc.integer({ min: 0, max: 4 }),
  standardParagraphs: fc.integer({ min: 0, max: 3 }),
});
const STEP = fc.record({
  page: fc.nat(NAMES.length - 1),
  noise: fc.nat(4),
  action: fc.constantFrom('look', 'mark', 'mark', 'rename', 'edit', 'tag', 'save'),
  place: fc.nat(2),
  keepsPopupOpen: fc.boolean(),
});

test("over random walks through an app, no note holds another page's text, and each has all that was made for it", async () => {
  const holds = fc.asyncProperty(APP, fc.array(STEP, { minLength: 8, maxLength: 16 }), async (app, steps) => {
    const visits = await browser.run('<!doctype html>', (engine, given) => engine.walk(...given), [app, steps]);
    for (const { name, day, made, note, isClipped } of visits) {
      const { comments, isClipped: wasSaved = false, ...draft } = made;
      const text = JSON.stringify(note);
      expect(NAMES.filter((each) => text.includes(each))).toEqual([name]);
      expect(text).not.toMatch(/secret|sessionid|utm_/);
      expect(note.meta).toMatchObject({ title: `The ${name} post`, author: `Ann ${name}`, published: day });
      expect(note.draft).toEqual(draft);
      expect(comments.filter((comment) => !note.content.includes(comment))).toEqual([]);
      expect(isClipped).toBe(wasSaved);
    }
  });
  await fc.assert(holds, { seed: 1, numRuns: 60 });
});

const meta = (name, content) => `<meta property="${name}" content="${content}">`;
const FIRST = {
  title: '<title>Spring tides</title>',
  credits: meta('author', 'Ann Example') + meta('article:published_time', '2020-01-02'),
  card: meta('og:title', 'Spring tides') + meta('og:url', '/posts/page.html') + meta('description', 'On tides'),
  linked: `<script type="application/ld+json">{"@type": "Article", "headline": "Spring tides", "author": "Ann Example", "datePublished": "2020-01-02"}</script>`,
};
const ALL = Object.values(FIRST).join('');
const TEXT =
  '<p>The glaciers cut these valleys far below the level of the sea, and the water followed them inland.</p>';
const BYLINE = '<p>By Bo Marsh · <time datetime="2024-05-06">6 May 2024</time></p>';
const second = (byline = BYLINE, after = '') => `<article><h1>Deep fjords</h1>${byline}${TEXT}${after}</article>`;
const SECOND = { title: 'Deep fjords', author: 'Bo Marsh', published: '2024-05-06', description: '' };
const RENEWED = { 'og:title': 'Deep fjords', 'og:url': '/second' };

function metaAfterMove(head, change) {
  return browser.run(
    `<!doctype html>${head}<body>`,
    (engine, { url, html, tags = {}, title }) => {
      if (url) history.pushState(null, '', url);
      if (title) document.title = title;
      for (const [name, content] of Object.entries(tags))
        document.querySelector(`[property="${name}"]`).content = content;
      document.body.innerHTML = html;
      return engine.clip(document).meta;
    },
    change,
  );
}

test.each([
  ['renews only some tags', ALL, { url: '/second', html: second(), tags: RENEWED, title: 'Deep fjords' }],
  ['has only an author and a date in its head', FIRST.title + FIRST.credits, { url: '/second', html: second() }],
  ['shows the first title under "Read next"', ALL, { url: '/second', html: second(BYLINE, '<h2>Spring tides</h2>') }],
  ['changes only its fragment', ALL, { url: '#post-2', html: second() }],
  [
    'renews its titles, and marks its byline by a class alone',
    ALL,
    {
      html: second(BYLINE.replace('By Bo Marsh', '<span class="author">Bo Marsh</span>')),
      tags: { 'og:title': 'Deep fjords' },
    },
  ],
  [
    'renews its titles, and has several lines above its byline',
    ALL,
    { url: '/second', html: second('<p>Norway</p>'.repeat(5) + BYLINE), tags: RENEWED },
  ],
  ['keeps its address', ALL, { html: second() }],
  ['keeps its address and shows the first title', ALL, { html: second(BYLINE, '<h2>Spring tides</h2>') }],
  [
    'keeps its address and renews its titles',
    ALL,
    { html: second(), tags: { 'og:title': 'Deep fjords' }, title: 'Deep fjords' },
  ],
])('an app that %s has nothing of its first article in the metadata of the second', async (_, head, change) => {
  expect(await metaAfterMove(head, change)).toMatchObject(SECOND);
});

test.each([
  ['the same author', BYLINE.replace('Bo Marsh', 'Ann Example'), { author: 'Ann Example', published: '2024-05-06' }],
  [
    'the same day',
    BYLINE.replace(/2024-05-06|6 May 2024/g, '2020-01-02'),
    { author: 'Bo Marsh', published: '2020-01-02' },
  ],
])('where the address stays, a second article with %s has its own byline', async (_, byline, expected) => {
  const change = { html: second(byline), title: 'Deep fjords' };
  expect(await metaAfterMove(FIRST.title + FIRST.credits, change)).toMatchObject(expected);
});

test('a second article with no byline gets no author from a head that nothing vouches for', async () => {
  const change = { url: '/second', html: second(''), title: 'Deep fjords' };
  expect(await metaAfterMove(FIRST.title + FIRST.credits, change)).toMatchObject({ author: '', published: '' });
});

test('an app that renews its whole head is believed', async () => {
  const tags = {
    ...RENEWED,
    author: 'Bo Marsh',
    'article:published_time': '2024-05-06T08:00',
    description: 'On fjords',
  };
  const change = { url: '/second', html: second(''), tags, title: 'Deep fjords' };
  expect(await metaAfterMove(FIRST.title + FIRST.credits + FIRST.card, change)).toMatchObject({
    ...SECOND,
    published: '2024-05-06T08:00',
    description: 'On fjords',
  });
});

test("a photo's credit and date under the headline do not contradict the head", async () => {
  const html = second(`<figure><figcaption>${BYLINE}</figcaption></figure>`);
  expect(await metaAfterMove(FIRST.credits, { html })).toMatchObject({
    author: 'Ann Example',
    published: '2020-01-02',
  });
});

test('a page that shows the day of its last change keeps its day of publication', async () => {
  const head = FIRST.credits + meta('article:modified_time', '2024-05-06');
  expect(await metaAfterMove(head, { html: second() })).toMatchObject({ published: '2020-01-02' });
});
