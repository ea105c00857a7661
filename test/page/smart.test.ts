import { describe, expect, test } from 'vitest';
import { useChromium } from '../support/page.ts';
import { CHINESE, CHINESE_STORY, ENGLISH, paragraphs, STORY, sitePage } from '../support/site.ts';

const browser = useChromium();
const clip = (html: string, url?: string) =>
  browser.run(html, (engine) => engine.clip(document).markdown, undefined, url ? { url } : {});
const amid = (middle: string) => sitePage(paragraphs(STORY.slice(0, 2)) + middle + paragraphs(STORY.slice(2)));
const WHOLE_STORY = STORY.join('\n\n');

test.each([
  ['English', STORY, ENGLISH],
  ['Chinese', CHINESE_STORY, CHINESE],
])('finds the body of a page in %s whose class names say nothing', async (_, story, site) => {
  expect(await clip(sitePage(paragraphs(story), '', site).replaceAll('article>', 'div>'))).toBe(story.join('\n\n'));
});

describe('keeps what a note needs', () => {
  test.each([
    ['a short heading', '<h2>Next</h2>', ['## Next']],
    ['an image', '<div><a href="/big.jpg"><img src="/ferry.jpg" width=600 height=400></a></div>', ['ferry.jpg']],
    [
      'a caption',
      '<figure><img src="/ferry.jpg"><figcaption>Photo: harbour office</figcaption></figure>',
      ['ferry.jpg', 'Photo: harbour office'],
    ],
    ['code', '<div class="x"><div><pre>ls -l</pre></div></div>', ['ls -l']],
    ['a formula', '<div><math display=block><mi>x</mi><mo>=</mo><mn>2</mn></math></div>', ['$$']],
    [
      'a table of figures',
      '<div><table><tr><th>Year<th>Cars<tr><td>1985<td>12<tr><td>2025<td>24</table></div>',
      ['Year', '1985', '24'],
    ],
    [
      'a sentence that starts like an advert',
      '<p><b>Ads</b> paid for the last refit.</p>',
      ['paid for the last refit'],
    ],
    ['a one-word paragraph', '<p>Silence.</p>', ['Silence.']],
    [
      'a list of sources',
      '<p>Sources:</p><ul><li><a href="https://example.org/a">Harbour report</a><li><a href="https://example.net/b">Yard records</a></ul>',
      ['Harbour report', 'Yard records'],
    ],
  ])('%s', async (_, middle, expected) => {
    const markdown = await clip(amid(middle));
    for (const text of [...expected, ...STORY]) expect(markdown).toContain(text);
  });

  test('a lead image, and an image that ends the article', async () => {
    const markdown = await clip(sitePage(`<img src="/first.jpg">${paragraphs(STORY)}<p><img src="/last.jpg"></p>`));
    expect(markdown).toMatch(/first\.jpg[\s\S]*last\.jpg/);
  });

  test('sources that end the article', async () => {
    const sources =
      '<h2>References</h2><ol><li><a href="https://example.org/a">Harbour report, 1985</a><li><a href="https://example.net/b">Yard records</a></ol>';
    expect(await clip(sitePage(paragraphs(STORY) + sources))).toMatch(
      /References[\s\S]*Harbour report[\s\S]*Yard records/,
    );
  });

  test("a download page's facts, description and instructions", async () => {
    const markdown = await clip(
      sitePage(`<div class="k"><table><tr><td>Size<td>48 MB<tr><td>Version<td>2.1<tr><td>System<td>Windows, Linux</table></div>
        <div class="l"><a href="/get">Download</a></div><div class="m"><h2>About</h2><div>${paragraphs(STORY.slice(0, 2))}</div></div>
        <div class="n"><h2>Installing</h2><ol><li>Unpack the archive.<li>Run the set-up program.</ol></div>`),
    );
    for (const text of ['48 MB', STORY[0], 'Run the set-up program.']) expect(markdown).toContain(text);
  });
});

const REPLIES = [
  'I took that boat to school every day, and I never once saw it leave on time. I will miss it all the same.',
  'Does anyone know whether the new one will run in the evenings? The last timetable was useless for shift workers.',
  'My uncle was its engineer for twelve years. He says that the benches were the only part that never broke.',
];

describe('drops', () => {
  const comments = REPLIES.map(
    (text, index) =>
      `<li class="comment"><div class="comment-meta">reader${index}, 2 days ago</div><p>${text}</p><a href="#reply">Reply</a></li>`,
  );
  const notice =
    'Disclaimer: the material on this site is offered as it stands, and the publisher accepts no liability for errors, omissions or losses of any kind. ';
  test.each([
    ['comments', `<section id="comments"><h2>3 comments</h2><ol>${comments.join('')}</ol></section>`],
    [
      'a share bar',
      '<div><a href="https://example.org/s">Share this</a> <a href="mailto:">Email</a> <a href="#">Print</a></div>',
    ],
    [
      'a cookie notice',
      '<div class="cookie-banner"><p>We use cookies to improve your experience. By continuing, you accept our privacy policy.</p><button>Accept</button></div>',
    ],
    [
      'a next article',
      `<article><h1>Remembering the school run</h1><div class="d">${paragraphs([...REPLIES, ...REPLIES.map((text) => `Later: ${text}`)])}</div></article>`,
    ],
    ['a notice under its own heading', `<div><h3>Disclaimer</h3>${paragraphs([notice.slice(12).repeat(4)])}</div>`],
    ['a notice longer than the article', `<div>${paragraphs([notice.repeat(3), notice.slice(12).repeat(3)])}</div>`],
  ])('%s after the text', async (_, after) => {
    expect(await clip(sitePage(paragraphs(STORY), after))).toBe(WHOLE_STORY);
  });

  test.each([
    [
      'an advert',
      '<div><span>Advertisement</span><a href="https://example.net/buy"><img src="/offer.png">Cheap flights to the mainland</a></div>',
    ],
    [
      'related links',
      '<aside class="related"><h3>Related</h3><ul><li><a href="/1">Fares rise again</a><li><a href="/2">Pier repairs delayed</a></ul></aside>',
    ],
  ])('%s amid the text', async (_, middle) => {
    expect(await clip(amid(middle))).toBe(WHOLE_STORY);
  });
});

test('the line that goes as the title is the one that the metadata has', async () => {
  const html = `<title>Ferry times - The Sound Courier</title><meta property=og:site_name content="The Sound Courier">
    <h1>The Sound Courier</h1><article><h2>Ferry times</h2>${paragraphs(STORY)}</article>`;
  const { meta, markdown } = await browser.run(html, (engine) => engine.clip(document));
  expect([meta.title, markdown]).toEqual(['Ferry times', WHOLE_STORY]);
});

test('a page of nothing but a picture keeps it', async () => {
  expect(await clip('<img src="/comic.png" alt="Strip">')).toBe('![Strip](https://example.com/comic.png)');
});

test('on a forum, the posts are the body', async () => {
  const posts = [STORY[0], ...REPLIES].map(
    (text, index) =>
      `<div class="post"><div class="user"><a href="/u/${index}">member${index}</a><div>Posts: ${index}4</div></div><div class="post-body">${text}</div><a href="#q">Quote</a></div>`,
  );
  const markdown = await clip(
    sitePage(posts.join('')).replaceAll('article>', 'div>'),
    'https://example.com/forum/thread/12',
  );
  for (const text of REPLIES) expect(markdown).toContain(text);
});

describe('the slider', () => {
  const list =
    '<ul><li>Rope<li><a href="/tar">Tar</a><li>A long entry about paint, which has commas, clauses and a full stop.</ul>';
  const table =
    '<table><tr><th>Part<th>Note<tr><td>Keel<td>Sound, though it was patched twice after the storm.<tr><td>Mast<td>7</table>';
  const sweep = () =>
    browser.run(amid(list + table), (engine) =>
      Array.from({ length: 51 }, (_, step) => engine.clip(document, { threshold: step / 50 }).text),
    );

  test('starts from all the text, and changes the clip on both sides of the default', async () => {
    const texts = await sweep();
    for (const text of [ENGLISH.title, ENGLISH.footer, ...ENGLISH.menu, ...ENGLISH.teasers])
      expect(texts[0]).toContain(text);
    expect(new Set(texts.slice(0, 26)).size).toBeGreaterThan(2);
    expect(new Set(texts.slice(25)).size).toBeGreaterThan(2);
  });

  test('never cuts through a list or a table', async () => {
    for (const text of await sweep()) {
      expect(new Set(['Rope', 'Tar', 'paint'].map((word) => text.includes(word))).size).toBe(1);
      expect(new Set(['Part', 'Keel', 'patched', 'Mast'].map((word) => text.includes(word))).size).toBe(1);
    }
  });
});

test('a page of bare links is doubtful, and an article is not', async () => {
  const isDoubtful = (html: string) =>
    browser.run(html, (engine) => new engine.Clipper(engine.takeSnapshot(document)).scores().doubtful);
  expect(await isDoubtful(sitePage(''))).toBe(true);
  expect(await isDoubtful(sitePage(paragraphs(STORY)))).toBe(false);
});
