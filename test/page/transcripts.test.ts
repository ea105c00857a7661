import { describe, expect, test } from 'vitest';
import { clipHtml, clipHtmlNote } from '../../src/node/index.ts';
import { useChromium } from '../support/page.ts';
import {
  clock,
  cuesOf,
  DESCRIPTION,
  jsonLd,
  SPEECH,
  segment,
  spokenIn,
  times,
  VIDEO,
  watchPage,
} from '../support/recordings.ts';
import { paragraphs, STORY, sitePage } from '../support/site.ts';

const browser = useChromium();
const url = 'https://tube.example/watch?v=lock';
const clip = (html, options = {}) => browser.run(html, (engine, own) => engine.clip(document, own), options, { url });
const LINES = SPEECH.en.slice(0, 24);
const SAID = LINES.join(' ');
const rows = (write, texts = LINES) => texts.map((text, at) => write(clock(4 * at), text, at)).join('');
const PANEL = `<div>${LINES.map(segment).join('')}</div>`;
const PLAYER = '<video controls width="640" src="/film.webm"></video>';
const declared = (more) => jsonLd({ ...VIDEO, ...more });

describe('a panel is known by its shape', () => {
  test.each([
    ['boxes', PANEL],
    ['spans with no space between them', rows((time, text) => `<div><span>${time}</span><span>${text}</span></div>`)],
    ['a list of buttons', `<ol>${rows((time, text) => `<li><button><b>${time}</b> ${text}</button></li>`)}</ol>`],
    ['a table', `<table>${rows((time, text) => `<tr><td>${time}</td><td>${text}</td></tr>`)}</table>`],
    ['a list of terms', `<dl>${rows((time, text) => `<dt>${time}</dt><dd>${text}</dd>`)}</dl>`],
    [
      'boxes with no rows around them',
      `<div>${rows((time, text) => `<div class="a">${time}</div><div class="b">${text}</div>`)}</div>`,
    ],
    ['one paragraph', `<p>${rows((time, text) => `[00:0${time}] ${text}<br>`)}</p>`],
    ['preformatted text', `<pre>${rows((time, text) => `0${time}.000 --> 0${time}.900\n${text}\n\n`)}</pre>`],
    ['times after the text', rows((time, text) => `<div><span>${text}</span> <span>${time}</span></div>`)],
    ['times in boxes after the text', rows((time, text) => `<div><div>${text}</div><div>${time}</div></div>`)],
    ['times in attributes', `<div>${rows((_, text, at) => `<span data-start="${4 * at}.2">${text}</span> `)}</div>`],
    ['milliseconds in attributes', `<div>${rows((_, text, at) => `<p data-time="${4000 * at}">${text}</p>`)}</div>`],
    ['a closed fold', `<details><summary>Transcript</summary>${PANEL}</details>`],
  ])('%s', async (_, beside) => {
    const html = watchPage({ beside });
    const { markdown, warnings } = await clip(html);
    expect(spokenIn(markdown)).toBe(SAID);
    expect(markdown.split('At lock 22')).toHaveLength(2);
    expect(markdown.match(/Transcript/g)).toHaveLength(1);
    expect(markdown).toContain('## Transcript\n\n[0:00](https://tube.example/film.webm#t=0) At lock 0');
    expect(warnings).toBeUndefined();
    expect(spokenIn(clipHtml(html, { url }).markdown)).toBe(SAID);
  });

  const who = (at) => (Math.floor(at / 2) % 2 ? 'Ben Ode' : 'Ada');
  test.each([
    ['before the time', (time, text, at) => `<p><b>${who(at)}</b> (${time}): ${text}</p>`],
    ['after the time', (time, text, at) => `<p>[${time}] ${who(at)}: ${text}</p>`],
    ['on the line of the time', (time, text, at) => `<p>${who(at)} ${time}<br>${text}</p>`],
    ['in a cell', (time, text, at) => `<div><div>${time}</div><div>${who(at)}</div><div>${text}</div></div>`],
    [
      'on a line before',
      (time, text, at) => `<cite style="display:block">${who(at)}:</cite><div>${time}</div><p>${text}</p>`,
    ],
  ])('with speakers %s', async (_, write) => {
    const { markdown } = await clip(watchPage({ below: `<div>${rows(write)}</div>` }));
    expect(spokenIn(markdown, '\n').split('\n')).toEqual(
      times(12, (at) => `**${who(2 * at)}:** ${LINES[2 * at]} ${LINES[2 * at + 1]}`),
    );
  });

  test('with Chinese speakers and no spaces', async () => {
    const write = (time, text, at) =>
      `<p><span>${time}</span>${Math.floor(at / 2) % 2 ? '老周' : '主持人'}：${text}</p>`;
    const { markdown } = await clip(watchPage({ below: `<h2>文字稿</h2>${rows(write, SPEECH.zh.slice(0, 8))}` }));
    expect(markdown).toContain(
      '## 文字稿\n\n[0:00](https://tube.example/film.webm#t=0) **主持人：** 我们打开第0道船闸的闸门之后水位随后上涨了1厘米。\n\n[0:08]',
    );
  });

  test('its headings become chapters, and its links stay', async () => {
    const lines = LINES.with(3, 'and <a href="/water">the water</a> rose.');
    const write = (_, text, at) => (at % 12 ? '' : `<div class="title">Part ${at / 12 + 1}</div>`) + segment(text, at);
    const { markdown } = await clip(watchPage({ beside: `<div>${rows(write, lines)}</div>` }));
    expect(markdown.match(/^### .*\n\n\S{6}/gm)).toEqual(['### Part 1\n\n[0:00]', '### Part 2\n\n[0:48]']);
    expect(markdown).toContain('and [the water](https://tube.example/water) rose.');
  });

  test('the heading over it is no chapter, though it looks like one', async () => {
    const write = (_, text, at) => (at === 12 ? '<h2>Part 2</h2>' : '') + segment(text, at);
    const { markdown } = await clip(watchPage({ beside: `<div><h2>Transcript</h2>${rows(write)}</div>` }));
    expect(markdown.match(/^#.*/gm)).toEqual(['## Transcript', '### Part 2']);
  });

  test('the other lines of its block stay', async () => {
    const below = `<p>Typed by Ada.<br>${rows((time, text) => `${time} ${text}<br>`)}</p>`;
    expect((await clip(watchPage({ below }))).markdown).toContain('Typed by Ada.\n\n## Transcript');
  });

  const list = (write, count = 8) => `<div>${times(count, (at) => `<div>${write(at)}</div>`).join('')}</div>`;
  test.each([
    ['a timetable', list((at) => `<b>${9 + at}:00</b> ${STORY[at % 4]}`)],
    ['a live blog', list((at) => `<b>10:${10 + 5 * at}</b> ${STORY[at % 4]}`)],
    [
      'a live blog after midnight',
      list((at) => `<time datetime="2025-03-14T00:${10 + at}">00:${10 + at}</time> Goal for us.`),
    ],
    ['a chat', `<h2>Live chat</h2>${list((at) => `<span>0:0${at}</span> <b>fan${at}</b>: what a lovely boat`)}`],
    [
      'comments that fly over the video',
      `<div>弹幕列表</div>${list((at) => `<span>00:0${at}</span><span>这条船真漂亮啊</span>`)}`,
    ],
    ['the results of a race', list((at) => `<span>2:0${at}:11</span> Runner ${at} of the Fernhollow Harriers`)],
    [
      'the lengths of songs',
      list((at) => `<span>Song ${at} of the long river</span> <span>${clock(100 + ((at * 37) % 90))}</span>`),
    ],
    ['a summary', list((at) => `<h3>${clock(30 * at)} Lock ${at}</h3><p>${STORY[at % 4]}</p>`)],
    ['chapters', list((at) => `${clock(30 * at)} The gates of lock ${at}`)],
  ])('%s is no transcript', async (_, below) => {
    expect((await clip(watchPage({ below }))).markdown).not.toContain('Transcript');
  });

  test.each([
    '<button>Show transcript</button>',
    '<div hidden><button aria-label="Show transcript"></button></div>',
    '<div role="button">查看文字稿</div>',
  ])('one that is closed gets a warning: %s', async (below) => {
    expect((await clip(watchPage({ below }))).warnings).toEqual([expect.stringContaining('only on a click')]);
  });

  test('one without times is kept as it is, with no warning', async () => {
    const html = watchPage({ beside: `<details><summary>Transcript</summary>${paragraphs(STORY)}</details>` });
    const { markdown, warnings } = await clip(html);
    expect([STORY.every((text) => markdown.includes(text)), warnings]).toEqual([true, undefined]);
  });
});

describe('the page of a recording', () => {
  test('has its facts with no transcript', async () => {
    const { markdown, meta, warnings } = await clip(watchPage());
    expect(markdown).toMatch(/^\[Video\]\(https:\/\/tube.example\/film.webm\) · Slow Water · 2025-03-14 · 4:00\n/);
    expect([markdown.split(DESCRIPTION).length, warnings]).toEqual([2, undefined]);
    expect(markdown).not.toContain('Nine kettles');
    expect(meta).toMatchObject({ title: VIDEO.name, author: 'Slow Water', published: VIDEO.uploadDate });
  });

  test('leaves its comments to their switch, and has them after the transcript', async () => {
    const post = (text, at) =>
      `<div class="comment"><a href="/@u${at}">user${at}</a> <time>${at + 2} days ago</time><p>${text}</p></div>`;
    const html = watchPage({ below: `<div id="comments">${STORY.map(post).join('')}</div>`, beside: PANEL });
    expect((await clip(html)).text).not.toContain(STORY[0]);
    expect((await clip(html, { comments: true })).text).toMatch(/lifts it\.\s+Transcript.*23 inches.*last crossing/s);
  });

  test('has a description and a transcript that only its JSON-LD gives', async () => {
    const head = declared({ description: 'One.\nTwo &amp; *three*.', transcript: SAID });
    const { markdown } = await clip(watchPage({ head }));
    expect(markdown).toContain('4:00\n\nOne.\n\nTwo & \\*three\\*.');
    expect(markdown).toContain(`## Transcript\n\n${SAID}`);
  });

  test('of a podcast keeps its long notes', async () => {
    const episode = {
      '@type': 'PodcastEpisode',
      name: 'Ferries',
      datePublished: '2025-01-02',
      timeRequired: 'PT1H2M',
      partOfSeries: { name: 'Crossings' },
    };
    const { markdown } = await clip(
      jsonLd(episode) + sitePage(`${paragraphs([...STORY, ...STORY])}<audio controls src="/58.mp3"></audio>`),
    );
    expect(markdown).toBe(
      ['[Audio](https://tube.example/58.mp3) · Crossings · 2025-01-02 · 1:02:00', ...STORY, ...STORY].join('\n\n'),
    );
  });

  test('is not an article that declares its video', async () => {
    const head = jsonLd([{ '@type': 'NewsArticle', headline: VIDEO.name }, VIDEO]);
    const player = PLAYER.replace('></', '><track src="/en.vtt"></');
    const html = head + sitePage(player + paragraphs(STORY));
    const { markdown, warnings } = await clip(html);
    expect([markdown, warnings]).toEqual([
      ['[Video](https://tube.example/film.webm)', ...STORY].join('\n\n'),
      undefined,
    ]);
    expect((await clip(html, { transcript: true })).warnings).toEqual([expect.stringContaining('not loaded')]);
  });

  test.each([
    [
      'JSON-LD',
      {
        head: declared({
          hasPart: [0, 48].map((startOffset, at) => ({ '@type': 'Clip', name: `Part ${at}`, startOffset })),
        }),
      },
    ],
    [
      'linked headings',
      {
        below: `<div>${['0:00', '0:48'].map((time, at) => `<a href="#"><h4>Part ${at}</h4><div>${time}</div></a>`).join('')}</div>`,
      },
    ],
    ['a timed list', { below: '<p>0:00 Part 0<br>0:48 - Part 1</p>' }],
    ['the declared description', { head: declared({ description: 'Locks.\n0:00 Part 0\n0:48 Part 1' }) }],
  ])('takes its chapters from %s', async (_, more) => {
    const { markdown } = await clip(watchPage({ beside: PANEL, ...more }));
    expect(markdown.match(/^### .*\n\n\[\S{5}/gm)).toEqual(['### Part 0\n\n[0:00]', '### Part 1\n\n[0:48]']);
  });

  const stream = '<video controls width="640" src="blob:https://tube.example/1"></video>';
  test.each([
    [
      `${url}&t=0s`,
      { below: '<p>See <a href="/watch?v=other&at=9">0:09</a> and <a href="/watch?v=lock&t=65s">1:05</a>.</p>' },
    ],
    [
      'https://tube.example/v/lock?from=0',
      {
        head: declared({
          potentialAction: {
            '@type': 'SeekToAction',
            target: 'https://tube.example/v/lock?from={seek_to_second_number}',
          },
        }),
      },
    ],
    [
      'https://tube.example/c?p=1&s=0',
      { head: declared({ hasPart: { name: 'A', startOffset: 30, url: '/c?p=1&s=30' } }) },
    ],
    ['https://cdn.example/lock.mp4#t=0', { head: declared({ contentUrl: 'https://cdn.example/lock.mp4' }) }],
    [`${url}#t=0`, { head: declared({ potentialAction: { '@type': 'SeekToAction', target: 'javascript:go({s})' } }) }],
  ])('links its times as %s', async (link, more) => {
    expect((await clip(watchPage({ player: stream, beside: PANEL, ...more }))).markdown).toContain(
      `[0:00](${link}) At lock`,
    );
  });
});

describe('the cues that a player has loaded', () => {
  const withTrack = (cues, more = {}) =>
    browser.run(
      watchPage({ player: '<video controls width="640" src="/film.webm"></video>', ...more }),
      (engine, own) => {
        const track = document.querySelector('video').addTextTrack('captions', '', 'en');
        for (const [start, end, text] of own) track.addCue(new VTTCue(start, end, text));
        return engine.clip(document);
      },
      cues,
      { url },
    );

  test('stay text, with their voices', async () => {
    const { markdown } = await withTrack([
      [0, 2, '<v Ada>Type <i>&lt;img src=x&gt;</i> &amp; ![a](b).</v>\n<v Ben>Why?'],
      [2, 4, '<v Ben># Just <00:00:03.000><c>why</c>?'],
    ]);
    expect(spokenIn(markdown, '\n')).toMatchInlineSnapshot(`
      "**Ada:** Type \\<img src=x> & ![a\\](b).
      **Ben:** Why? # Just why?"
    `);
  });

  test.each([
    ['a panel', PANEL],
    ['the start of a panel', `<div>${LINES.slice(0, 6).map(segment).join('')}</div>`],
    ['paragraphs', paragraphs([LINES.slice(0, 12).join(' '), LINES.slice(12).join(' ')])],
    [
      'paragraphs under a heading',
      `<h2>Transcript</h2>${paragraphs([LINES.slice(0, 12).join(' '), LINES.slice(12).join(' ')])}`,
    ],
  ])('are in the note once beside %s', async (_, below) => {
    const { markdown, warnings } = await withTrack(cuesOf(LINES), { below });
    expect([spokenIn(markdown), markdown.split('At lock 2 ').length, warnings]).toEqual([SAID, 2, undefined]);
    expect(markdown.match(/Transcript/g)).toHaveLength(1);
  });
});

describe('a template', () => {
  const fill = async (template, html = watchPage({ beside: PANEL })) =>
    (await clipHtmlNote(html, { url, template })).note;
  const obsidian = (noteContentFormat) =>
    JSON.stringify({ schemaVersion: '0.1.0', name: 'Video', noteContentFormat, properties: [] });

  test.each([
    '{{ transcript }}',
    '{{ content }}\n\n{{ transcript }}',
    '{% if transcript %}{{ content }}{% endif %}',
    obsidian('{{transcript}}\n\n{{content}}'),
  ])('%s prints the transcript once', async (template) => expect(spokenIn(await fill(template))).toBe(SAID));

  test('that prints its start still has all of it in the content', async () => {
    expect(await fill('{{ transcript | truncate: 60 }}\n\n{{ content }}')).toContain(LINES.at(-1));
  });

  test('gets nothing on a page with no recording', async () => {
    expect(await fill('a{{ transcript }}b', sitePage(paragraphs(STORY)))).toBe('ab');
  });
});
