import { describe, expect, test } from 'vitest';
import { dayOf, discuzPage, PROFILES, QUESTION, REPLIES, TITLE } from '../support/discuz.ts';
import { useChromium } from '../support/page.ts';
import { paragraphs, STORY } from '../support/site.ts';
import { plainPost, TALK, threadPage } from '../support/threads.ts';

const browser = useChromium();
const clip = async (html: string, url = 'https://example.com/t/4711') => {
  const { markdown, meta } = await browser.run(html, (engine) => engine.clip(document), undefined, { url });
  return { markdown, meta, text: markdown.replace(/\[([^\]]*)\]\([^)]*\)/g, '$1') };
};
const POSTS = TALK.map((said) => plainPost(said)).join('');

describe.each(Object.entries(REPLIES))('a Discuz thread with %s', (_, replies) => {
  test.each(Object.keys(PROFILES))('has each post under its author, where the profile is %s', async (profile) => {
    // The three settings change together with the profile, so that each has both values with each kind of thread.
    const turn = Object.keys(PROFILES).indexOf(profile);
    const settings = { isNameLeft: turn % 2 === 0, isDateRelative: turn > 1, hasExtras: turn % 3 === 0 };
    const html = discuzPage({ replies, profile: PROFILES[profile], ...settings });
    const { text, meta } = await clip(html, 'https://www.example.com/thread-7-1-1.html');
    const posts = [QUESTION, ...replies].map((post, place) => `**${post.author}** · ${dayOf(place)}\n\n${post.text}`);
    expect(text).toBe(posts.join('\n\n---\n\n'));
    expect(meta).toMatchObject({ title: TITLE, author: QUESTION.author, published: dayOf(0) });
  });
});

describe('on Discuz', () => {
  const replies = REPLIES['a conversation'];
  const html = discuzPage({
    replies,
    profile: PROFILES.plain,
    isNameLeft: true,
    isDateRelative: false,
    hasExtras: false,
  });

  test('remarks on a post leave its text under its own author', async () => {
    const remark = (name: string) =>
      `<div class="pstl"><div class="psta"><a href="space-uid-9.html">${name}</a></div>
      <div class="psti">${name}上次也是这个毛病 <span>发表于 2024-5-15 10:00</span></div></div>`;
    const { text } = await clip(
      html.replace('<div id="comment_9101" class="cm">', `$&${remark('浪花')}${remark('老船长')}`),
    );
    expect(text).toContain(`**${replies[0].author}** · ${dayOf(1)}\n\n${replies[0].text}\n\n> **浪花** · 2024-05-15`);
  });

  test('posts with a linked advert in each are no teasers', async () => {
    const adverts = ['全场渔具五折起', '二手快艇现货出售', '海岛民宿限时特价', '游艇驾照包学包会', '救生衣买一送一'];
    const { text } = await clip(
      html.replaceAll('<div class="pct">', (box) => `${box}<div><a href="/go">${adverts.pop()}</a></div>`),
    );
    expect(text.match(/^\*\*.+\*\* · 2024/gm)).toHaveLength(replies.length + 1);
  });
});

test("a post's day is read from a tooltip", async () => {
  const tip = '<span data-tippy-content="Friday, October 4th, 2024 at 3:43:10 PM">1 year ago</span>';
  const { text } = await clip(threadPage(POSTS.replace(/<time.*?<\/time>/g, tip)));
  expect(text.match(/ · 2024-10-04$/gm)).toHaveLength(TALK.length);
});

test("the forum's own links over the first post go, and a link to another site stays", async () => {
  const links = `<div><a href="/login"><h2>Welcome to the club</h2><p>${STORY[0]}</p></a></div>
    <p>${STORY[1]} <a href="https://boats.example/report">The report</a></p>`;
  const { text } = await clip(threadPage(links + POSTS), 'https://example.com/forum/4711');
  expect(text).not.toContain('Welcome');
  expect(text).toContain('The report');
});

test("an announcement between the top bar's title and the thread's goes, and so do the rules under the reply form", async () => {
  const title = 'Outboard stalls at idle';
  const rules = `<div>Sign in to reply</div><div>${paragraphs([STORY[1]])}</div>`;
  const { text } = await clip(`<title>${title}</title><h1>${title}</h1><div>${paragraphs([STORY[0]])}</div>
    <h1>${title}</h1><div>${POSTS}</div>${rules}`);
  expect(text).toContain(TALK[3].text);
  expect(text).not.toMatch(/old ferry|Its engines/);
});

test('an opening post has its byline, although the box of its text holds the replies too', async () => {
  const opening = `<header><a class="author" href="/users/wren">Wren</a> <time datetime="2024-05-12">12 May 2024</time></header>`;
  const { text } = await clip(threadPage(`${opening}<div><div>${STORY[0]}</div><div>${POSTS}</div></div>`));
  expect(text).toContain(`**Wren** · 2024-05-12\n\n${STORY[0]}`);
});

test('an article and its comments are no thread, although the rows of the page have one class', async () => {
  const row = (inner: string) => `<div class="columns"><div class="column">${inner}</div></div>`;
  const byline = '<a class="author" href="/author/wren">Wren Hale</a>';
  const comment = (name: string, day: number) =>
    `<li class="comment"><b class="fn">${name}</b> <time datetime="2025-05-0${day}">${day} May 2025</time><p>${name} liked this very much.</p></li>`;
  const { text } = await clip(
    `<title>The last ferry</title>${row(`<time datetime="2025-05-04">4 May 2025</time> ${byline}<h1>The last ferry</h1>`)}
    ${row(`${paragraphs(STORY)}<div>December 2020</div><div>${byline}</div>`)}${row(`<ol>${comment('Ada', 5)}${comment('Bo', 6)}</ol>`)}`,
  );
  expect(text).toContain(STORY.join('\n\n'));
  expect(text).not.toMatch(/liked this|\*\*Wren/);
});

describe('a one-line post is the whole note', () => {
  const STATUS = 'Back from the island, and the ferry ran on time for once.';
  const TIME = '<time datetime="2025-05-04T09:00">May 4, 2025</time>';
  const profile = `<img src="/ada.png"><h2>Ada Keel</h2>${paragraphs(STORY.slice(0, 2))}<div>120 followers</div>`;

  test.each([
    [
      'over a long comment',
      `<title>Home</title><article><h1>Home</h1><div><p>${STATUS}</p></div>
      <div class="comments"><h3>Comments</h3><div class="comment"><b>Bo</b>${paragraphs(STORY)}</div></div></article>`,
    ],
    [
      'beside a profile that has the only heading',
      `<title>Ada Keel</title><div><div>${profile}</div><main><article><p>${STATUS}</p>${TIME}</article></main></div>`,
    ],
    [
      'beside a profile, where the title quotes it',
      `<title>Ada Keel: "${STATUS}"</title><div><div class="status"><p>${STATUS}</p>${TIME}</div><div>${profile}</div></div>`,
    ],
    [
      'beside a profile, where no markup names it',
      `<title>Ada Keel: ${STATUS}</title><div><div>${profile}</div><div><p>${STATUS}</p>${TIME}</div></div>`,
    ],
  ])('%s', async (_, html) => {
    expect((await clip(html)).text).toBe(STATUS);
  });
});
