import { describe, expect, test } from 'vitest';
import { useChromium } from '../support/page.ts';
import { paragraphs, STORY, sitePage } from '../support/site.ts';
import { type Said, TALK, threadPage } from '../support/threads.ts';

const browser = useChromium();
const ISSUE = 'https://example.com/quay/engines/issues/2';
const clip = (html: string, url = ISSUE) => browser.run(html, (engine) => engine.clip(document), undefined, { url });
const discussionOf = (html: string, url = ISSUE) =>
  browser.run(
    html,
    (engine) => {
      const { role, isPartial } = new engine.Clipper(engine.takeSnapshot(document)).scores().discussion ?? {};
      return { role, isPartial };
    },
    undefined,
    { url },
  );
const withoutLinks = (markdown: string) => markdown.replace(/\[([^\]]*)\]\([^)]*\)/g, '$1');
const [FIRST, SECOND, THIRD] = TALK;
const line = ({ author, day }: Said, verb: string) =>
  `<a class="author" href="/${author}">${author}</a> ${verb} <relative-time datetime="${day}">现在</relative-time>`;
const card = (said: Said) =>
  `<div class="card"><div class="top">${line(said, 'commented')}</div><div class="words"><p>${said.text}</p></div></div>`;
const post = (said: Said) => `<div class="step comment">${card(said)}</div>`;
const asNote = (talk: Said[]) =>
  talk.map(({ author, day, text }) => `**${author}** · ${day}\n\n${text}`).join('\n\n---\n\n');

describe('an issue', () => {
  test.each(['event', 'change'])('has only its posts, among more lines of the class %s', async (name) => {
    const events = ['added a label', 'closed this', 'opened this again'].map(
      (verb) => `<div class="step ${name}">${line(THIRD, verb)}</div>`,
    );
    const status = '<div class="step comment"><div class="words"><p>This change can be merged now.</p></div></div>';
    const html = `<div class="comment-list">${post(FIRST)}${events.join('')}${post(SECOND)}${status}</div>`;
    const { markdown, meta } = await clip(threadPage(html));
    expect(withoutLinks(markdown)).toBe(asNote([FIRST, SECOND]));
    expect(meta.author).toBe(FIRST.author);
  });

  test('keeps a comment that is one line', async () => {
    const short = `<div class="step short">${line(THIRD, 'wrote')}: Mine does the same, and has since the winter.</div>`;
    const { text } = await clip(threadPage(post(FIRST) + short + post(SECOND)));
    expect(text).toContain('Mine does the same');
  });

  test('has each line comment under its author, with its code', async () => {
    const onLines = (said: Said) =>
      `<div><div>idle.py</div><pre>speed = ${said.n}</pre><div><div><div class="comment">${card(said)}</div></div></div></div>`;
    const review = `<div><div class="step event">${line(SECOND, 'reviewed')}</div><div class="step event">${onLines(SECOND)}${onLines(THIRD)}</div></div>`;
    const { text } = await clip(threadPage(post(FIRST) + review + post(TALK[3])));
    const expected = [SECOND, THIRD].flatMap(({ author, n, text }) => [author, `speed = ${n}`, text.slice(0, 12)]);
    expect(text).toMatch(new RegExp(expected.join('[^]*')));
  });
});

test.each([
  ['<a href="/quay/engines/pulls">Pull requests <span>3</span></a>', ISSUE, false],
  ['<a href="/quay/engines/stars">12</a>', ISSUE, false],
  ['<a href="/quay/engines/issues/2/commits">Commits <span>3</span></a>', ISSUE, false],
  ['<a href="/quay/engines/issues/3">Next</a>', ISSUE, false],
  ['<a href="/t/4711/likes">7</a>', 'https://example.com/t/4711', false],
  ['<a href="/t/47110?page=2">2</a>', 'https://example.com/t/4711', false],
  ['<a href="/quay/engines/issues/9">40 comments</a>', ISSUE, false],
  ['<a href="/threads/2025/02/12/jets">Next</a>', 'https://example.com/threads/2025/02/11/idle', false],
  ['<aside><button>Load more</button></aside>', ISSUE, false],
  ['<a href="/quay/engines/issues/2#end">40 comments</a>', ISSUE, true],
  ['<a href="?page=2">2</a>', ISSUE, true],
  ['<a href="/quay/engines/issues/2">« Previous</a>', `${ISSUE}?page=2`, true],
  ['<a href="/topic/idle/3">3</a>', 'https://example.com/topic/idle/2', true],
  ['<a href="/thread-4711-2-1.html">下一页</a>', 'https://example.com/thread-4711-1-1.html', true],
  ['<a href="/viewtopic.php?t=42&start=20">2</a>', 'https://example.com/viewtopic.php?t=42', true],
])('%s at %s means more posts: %s', async (above, url, isPartial) => {
  const html = threadPage(`<div>${above}</div>${TALK.map(post).join('')}`);
  expect(await discussionOf(html, url)).toEqual({ role: 'body', isPartial });
});

test('releases by several authors are no thread', async () => {
  const releases = TALK.map(
    (said) =>
      `<div class="post"><h3><a href="/tag/${said.n}">v2.${said.n}</a></h3><div>${line(said, 'released this')}</div><div class="words"><p>${said.text}</p></div></div>`,
  );
  expect(await discussionOf(threadPage(releases.join('')), 'https://example.com/releases')).toEqual({});
});

test('the posts that an article embeds are no thread, and lend it neither author nor date', async () => {
  const cards = TALK.map(
    ({ author, n, day, text }) =>
      `<div class="post"><div class="author"><a href="https://social.example.net/@u${n}">${author}</a></div><div class="words"><p>${text}</p></div><div><a href="https://social.example.net/@u${n}/1234">${day} 09:12</a></div></div>`,
  );
  const html = sitePage(cards.join('') + paragraphs(STORY));
  expect(await discussionOf(html, 'https://example.com/news')).toEqual({});
  expect((await clip(html, 'https://example.com/news')).meta).toMatchObject({ author: '', published: '' });
});
