import { describe, expect, test } from 'vitest';
import { useChromium } from '../support/page.ts';
import { CHINESE, CHINESE_STORY, paragraphs, STORY, sitePage } from '../support/site.ts';
import { BUILDS, CHINESE_TALK, plainPost, type Said, TALK, threadPage } from '../support/threads.ts';

const browser = useChromium();
const clip = (html: string, options = {}, url = 'https://example.com/t/4711') =>
  browser.run(html, (engine, given) => engine.clip(document, given), options, { url });
const withoutLinks = (markdown: string) => markdown.replace(/\[([^\]]*)\]\([^)]*\)/g, '$1');
const asNote = (talk: Said[]) =>
  talk.map(({ author, day, text }) => `**${author}** · ${day}\n\n${text}`).join('\n\n---\n\n');
const [FIRST, SECOND, THIRD, FOURTH] = TALK;
const plain = BUILDS['plain boxes'];
/** The thread with other content in its second post. */
const withSecond = (html: string) => threadPage(plain(TALK).replace(`<p>${SECOND.text}</p>`, html));

describe.each([
  ['English', TALK, undefined],
  ['Chinese', CHINESE_TALK, '舷外机怠速熄火'],
])('each %s post stands under its author and date, with no boilerplate', (_, talk, title) => {
  test.each(Object.keys(BUILDS))('%s', async (build) => {
    const { markdown, meta } = await clip(threadPage(BUILDS[build](talk), title));
    expect(withoutLinks(markdown)).toBe(asNote(talk));
    expect(meta.author).toBe(talk[0].author);
    expect(meta.published.slice(0, 10)).toBe(talk[0].day);
  });
});

test('a thread of 5,000 posts is whole', async () => {
  const talk = Array.from({ length: 5000 }, (_, n) => ({ ...TALK[n % 4], n }));
  expect(withoutLinks((await clip(threadPage(plain(talk)))).markdown)).toBe(asNote(talk));
});

test('posts that all open with a linked quotation are no teasers', async () => {
  const quote = (n: number) => `<blockquote><a href="/goto?id=${n}">somebody${'else'.repeat(n)} said:</a></blockquote>`;
  const talk = TALK.map((said) => ({ ...said, text: quote(said.n) + said.text }));
  const { markdown } = await clip(threadPage(BUILDS['a side panel and a signature'](talk)));
  expect(markdown.match(/^\*\*.*2024-05-1\d/gm)).toHaveLength(4);
});

describe('a byline', () => {
  test('links to its post, without the session', async () => {
    expect((await clip(threadPage(plain(TALK)))).markdown).toContain('[2024-05-14](https://example.com/t/4711#p2)');
    const linked = plain(TALK).replace(/<time.*?<\/time>/g, `<a href="/show?p=2&sid=${'0f'.repeat(16)}#p2">$&</a>`);
    expect((await clip(threadPage(linked))).markdown).toContain('(https://example.com/show?p=2#p2)');
  });

  test('leaves out a date that will be wrong tomorrow, and keeps one that is only unclear', async () => {
    const dated = (text: string) => threadPage(plain(TALK).replace(/<time.*?<\/time>/g, `<span>${text}</span>`));
    expect((await clip(dated('3 hours ago'))).markdown).toContain('**Ada Keel** · [link](');
    expect((await clip(dated('03/04/2024 09:30'))).markdown).toContain('**Ada Keel** · [03/04/2024](');
  });

  test('has a name as text', async () => {
    const { markdown } = await clip(threadPage(plain(TALK.with(1, { ...SECOND, author: '*x* [y] &lt;i&gt;' }))));
    expect(markdown).toContain('**\\*x\\* [y] \\<i>**');
  });

  test('names a guest, who has no profile', async () => {
    const { markdown } = await clip(threadPage(plain(TALK).replace(/<a href="[^"]*">Ada Keel<\/a>/, 'Passer-by')));
    expect(markdown).toContain('**Passer-by** · [2024-05-14]');
  });

  test('has the score and the accepted mark, from the markup or from JSON-LD', async () => {
    const marked = TALK.map((said) =>
      plainPost(said, `<div class="vote-count">${said.n * 4}</div>`, said === SECOND ? 'post accepted-answer' : 'post'),
    );
    expect(withoutLinks((await clip(threadPage(marked.join('')))).markdown)).toMatch(
      /marlin\*\* · 2024-05-13 · ▲ 4\n[\s\S]*Keel\*\* · 2024-05-14 · ▲ 8 · ✓ Accepted\n/,
    );
    const acceptedAnswer = { text: `<p>${SECOND.text}</p>`, upvoteCount: 31, url: 'https://example.com/a/2' };
    const data = { '@type': 'QAPage', mainEntity: { '@type': 'Question', text: FIRST.text, acceptedAnswer } };
    const head = `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
    expect((await clip(threadPage(plain(TALK), undefined, head))).markdown).toContain(
      '**Ada Keel** · [2024-05-14](https://example.com/a/2) · ▲ 31 · ✓ Accepted',
    );
  });
});

describe('a post keeps', () => {
  test.each([
    ['code', '<p>Run:</p><pre><code class="language-sh">idle --set 900</code></pre>', '```sh\nidle --set 900\n```'],
    [
      'a table',
      '<table><tr><th>Jet</th><th>Size</th></tr><tr><td>Pilot</td><td>35</td></tr></table>',
      '| Pilot | 35 |',
    ],
    ['a picture alone', '<img src="/jet.jpg" alt="The jet">', '![The jet](https://example.com/jet.jpg)'],
    [
      'a link alone',
      '<a href="https://example.org/jets">All about jets</a>',
      '[All about jets](https://example.org/jets)',
    ],
    [
      'a quotation',
      '<blockquote><cite>marlin said:</cite><p>It stalls.</p></blockquote><p>Yes.</p>',
      /> .*marlin said:.*\n>\n> It stalls\.\n\nYes\./,
    ],
    [
      'a quotation in a box',
      '<div class="quote"><div>marlin wrote:</div><div>It stalls.</div></div><p>Yes.</p>',
      '> marlin wrote:\n>\n> It stalls.\n\nYes.',
    ],
    [
      'a quotation in a box, once',
      '<aside class="quote"><div><img class="avatar" src="/a.png">marlin:</div><blockquote>It stalls.</blockquote></aside><p>Yes.</p>',
      '\n\n> marlin:\n>\n> It stalls.\n\nYes.',
    ],
    [
      'the day of what it quotes',
      '<blockquote><div>marlin said <time datetime="2024-05-13">2 hours ago</time>:</div>It stalls.</blockquote><p>Yes.</p>',
      '> marlin said 2024-05-13:',
    ],
  ])('%s', async (_, html, expected) => {
    const { markdown } = await clip(withSecond(html));
    expect(markdown).toMatch(expected);
    expect(markdown).toContain('**Ada Keel**');
  });

  test('a name and a date that it only mentions', async () => {
    const said = '<p><a href="/users/pilot">pilot</a></p><p>2019-01-02 10:15 stalled</p>';
    const html = BUILDS['a byline after the text'](TALK)
      .replace(SECOND.text, said)
      .replace(/<time.*?<\/time>/g, 'today');
    expect(withoutLinks((await clip(threadPage(html))).markdown)).toContain(
      '**Ada Keel**\n\npilot\n\n2019-01-02 10:15 stalled',
    );
  });

  test('an attachment beside its text', async () => {
    const attached = plainPost(SECOND, '<div class="attachments"><a href="/files/jets.pdf">jets.pdf</a></div>');
    const { markdown } = await clip(threadPage(plainPost(FIRST) + attached + plainPost(THIRD)));
    expect(markdown).toContain(`${SECOND.text}\n\n[jets.pdf](https://example.com/files/jets.pdf)\n\n---`);
  });

  test('all of itself or nothing, wherever the slider stands', async () => {
    const html = withSecond(`<p>${SECOND.text}</p><p>ok</p><pre>idle</pre>`);
    for (const threshold of [0.1, 0.5, 0.6, 0.7, 0.8, 0.9, 1]) {
      const { text } = await clip(html, { threshold });
      expect(new Set(['Ada Keel', SECOND.text, '\nok\n'].map((piece) => text.includes(piece))).size).toBe(1);
    }
  });
});

describe('a reply stands inside the post that it answers', () => {
  const nested = `**marlin** · 2024-05-13\n\n${FIRST.text}\n\n> **Ada Keel** · 2024-05-14\n>\n> ${SECOND.text}\n>\n> > **bosun_7** · 2024-05-15\n> >\n> > ${THIRD.text}\n\n---\n\n**marlin**`;
  const depths = [0, 1, 2, 0];
  const withReplies = (said: Said, replies: string) => `<li>${plainPost(said)}<ul>${replies}</ul></li>`;
  test.each([
    ['within it', plainPost(FIRST, plainPost(SECOND, plainPost(THIRD))) + plainPost(FOURTH)],
    [
      'in a list after it',
      `<ul>${withReplies(FIRST, withReplies(SECOND, withReplies(THIRD, '')))}${withReplies(FOURTH, '')}</ul>`,
    ],
    [
      'in a box beside it',
      `${plainPost(FIRST)}<div class="replies">${plainPost(SECOND)}<div class="replies">${plainPost(THIRD)}</div></div>${plainPost(FOURTH)}`,
    ],
    [
      'indented by a cell',
      `<table>${TALK.map((said, at) => `<tr class="row"><td><table><tr><td indent="${depths[at]}"></td><td>${plainPost(said)}</td></tr></table></td></tr>`).join('')}</table>`,
    ],
    [
      'indented by a margin',
      TALK.map((said, at) => plainPost(said).replace('id=', `style="margin-left: ${30 * depths[at]}px" id=`)).join(''),
    ],
  ])('%s', async (_, body) => {
    expect(withoutLinks((await clip(threadPage(body))).markdown)).toContain(nested);
  });

  test('and names it, where it would stand too deep', async () => {
    let chain = '';
    for (let n = 50; n > 0; n--)
      chain = plainPost(
        { ...SECOND, n, author: `sailor${n}`, text: `Answer ${n} is that the jet is blocked.` },
        `<div><div><div>${chain}</div></div></div>`,
      );
    const { markdown } = await clip(threadPage(plainPost(FIRST) + chain));
    expect(markdown.match(/\*\*sailor\d+\*\*/g)).toHaveLength(50);
    expect(markdown).toContain(`\n${'> '.repeat(8)}**sailor50** · ↳ sailor49 ·`);
    expect(markdown).toContain(`\n${'> '.repeat(8)}Answer 50 is`);
  });
});

describe('comments under an article', () => {
  const comments = (talk: Said[]) =>
    `<section><h2>Have your say</h2>${talk.map((said) => plainPost(said, '', 'comment')).join('')}</section>`;
  const article = sitePage(paragraphs(STORY), comments(TALK));

  test('stay out, and lend the article neither author nor date', async () => {
    const { markdown, meta } = await clip(article);
    expect(markdown).toBe(STORY.join('\n\n'));
    expect(meta).toMatchObject({ author: '', published: '' });
  });

  test('follow it when asked for, in its language', async () => {
    const { markdown } = await clip(article, { comments: true });
    expect(withoutLinks(markdown)).toBe(`${STORY.join('\n\n')}\n\n## Comments\n\n${asNote(TALK)}`);
    const chinese = await clip(sitePage(paragraphs(CHINESE_STORY), comments(CHINESE_TALK), CHINESE), {
      comments: true,
    });
    expect(withoutLinks(chinese.markdown)).toBe(`${CHINESE_STORY.join('\n\n')}\n\n## 评论\n\n${asNote(CHINESE_TALK)}`);
  });

  test('may be one', async () => {
    const { markdown } = await clip(sitePage(paragraphs(STORY), comments([SECOND])), { comments: true });
    expect(withoutLinks(markdown)).toContain(`## Comments\n\n${asNote([SECOND])}`);
  });

  test('stay out under a remark or a picture too', async () => {
    for (const body of [
      '<p>The ferry is late again today, so bring a book.</p>',
      '<img src="/comic.png" width="600" height="400">',
    ])
      expect((await clip(sitePage(body, comments(TALK)))).markdown).not.toContain(SECOND.text);
  });
});

describe('a warning says that the clip holds only the posts shown', () => {
  test.each([
    ['<div><b>1</b> <a href="/t/4711?page=2">2</a></div>', true],
    ['<a href="/t/4711/page-2">下一页</a>', true],
    ['<button>Load 12 more replies</button>', true],
    ['<a href="#">查看全部 35 个回答</a>', true],
    ['<div><a href="/t/815">Next</a> <a href="/t/815?page=2">2</a></div>', false],
    ['', false],
  ])('%s: %s', async (after, isPartial) => {
    const { warnings = [] } = await clip(threadPage(plain(TALK) + after));
    expect(warnings.some((warning) => /only those shown|goes on at/.test(warning))).toBe(isPartial);
  });

  test('where the page counts more than it has', async () => {
    expect((await clip(threadPage(`<h2>40 replies</h2>${plain(TALK)}`))).warnings).toHaveLength(1);
    expect((await clip(threadPage(`<h2>3 replies</h2>${plain(TALK)}`))).warnings).toBeUndefined();
  });
});

describe('each turn stands under its speaker', () => {
  const turns = ['Why does my outboard stall?', SECOND.text, 'Thanks', 'You are welcome.'];
  const build = (turn: (text: string, side: number) => string) =>
    threadPage(turns.map((text, at) => turn(text, at % 2)).join(''));

  test.each([
    [
      'a role',
      ['User', 'Assistant'],
      build(
        (text, side) => `<div data-role="${['user', 'assistant'][side]}"><p>${text}</p><button>Copy</button></div>`,
      ),
    ],
    [
      'a class',
      ['User', 'Assistant'],
      build((text, side) => `<div class="message ${['user', 'bot'][side]}">${text}</div>`),
    ],
    [
      'a tag',
      ['User', 'Assistant'],
      build((text, side) =>
        ['<user-query><p>#</p></user-query>', '<model-response><p>#</p></model-response>'][side].replace('#', text),
      ),
    ],
    [
      'a label',
      ['Me', 'Helmsman'],
      build(
        (text, side) =>
          `<div class="${['human', 'ai'][side]}-turn"><div>${['Me', 'Helmsman'][side]}</div><p>${text}</p></div>`,
      ),
    ],
  ])('in a chat that marks its sides by %s', async (_, speakers, html) => {
    expect((await clip(html)).markdown).toBe(
      turns.map((text, at) => `**${speakers[at % 2]}**\n\n${text}`).join('\n\n---\n\n'),
    );
  });

  const interview = [STORY[0], 'Really?', STORY[1], 'And then?', 'Nothing.', 'Go on.', STORY[2], 'Thank you.'];
  test.each([
    ['terms', (name, text) => `<dl><dt>${name}</dt><dd>${text}</dd></dl>`],
    [
      'boxes',
      (name, text) => `<div class="turn"><div class="speaker">${name}</div><div class="line">${text}</div></div>`,
    ],
    [
      'authors and times',
      (name, text) =>
        `<div><div class="meta"><span class="author">${name}</span> <time>00:12</time></div><p>${text}</p></div>`,
    ],
    ['headings', (name, text) => `<h4>${name}</h4><p>${text}</p>`],
    ['bold lines', (name, text) => `<p><b>${name}:</b></p><p>${text}</p>`],
    ['bold words', (name, text) => `<p><b>${name}:</b> ${text}</p>`],
  ])('in an interview set as %s', async (_, turn) => {
    const speakers = ['Ada Keel', 'Reporter'];
    const { text } = await clip(sitePage(interview.map((said, at) => turn(speakers[at % 2], said)).join('')));
    const expected = interview.map((said, at) => `${speakers[at % 2]}\\W[\\s\\d:]*${said.replace(/[.?]/g, '\\$&')}`);
    expect(text).toMatch(new RegExp(expected.join('\\s+')));
  });
});

test.each([
  [
    'teasers',
    (said: Said) =>
      `<div class="post"><h2><a href="/s/${said.n}">${STORY[said.n - 1].slice(0, 30)}</a></h2><div class="by"><a href="/author/${said.n}">${said.author}</a> <time datetime="${said.day}">${said.day}</time></div><p>${STORY[said.n - 1]}</p></div>`,
  ],
  [
    'topics',
    (said: Said) =>
      `<div class="thread"><a href="/s/${said.n}">${STORY[said.n - 1].slice(0, 40)}</a><div><a href="/users/${said.n}">${said.author}</a> ${said.day} 09:30</div></div>`,
  ],
  [
    'products',
    (said: Said) =>
      `<div class="item"><img src="/${said.n}.jpg"><h3 class="name">Kettle ${'ABCD'[said.n - 1]}</h3><p>${STORY[said.n - 1]}</p><span>Ships ${said.day}</span></div>`,
  ],
  [
    'releases',
    (said: Said) =>
      `<section><h2>Version ${said.n}.0</h2><p><b>Stable</b> ${said.day}</p><p>${STORY[said.n - 1]}</p></section>`,
  ],
  [
    'events',
    (said: Said) =>
      `<div class="event"><h3>${['Jazz night', 'Quiz', 'Boat race', 'Book club'][said.n - 1]}</h3><div>${said.day} 19:30</div><p>${STORY[said.n - 1]}</p></div>`,
  ],
])('a list of %s is no thread', async (_, item) => {
  const html = threadPage(TALK.map(item).join(''));
  expect(
    await browser.run(html, (engine) => new engine.Clipper(engine.takeSnapshot(document)).scores().discussion?.role),
  ).toBeUndefined();
});
