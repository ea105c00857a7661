import { describe, expect, test } from 'vitest';
import { useChromium } from '../support/page.ts';
import { CHINESE, CHINESE_STORY, ENGLISH, paragraphs, STORY, sitePage } from '../support/site.ts';

const browser = useChromium();
const clip = (html: string) => browser.run(html, (engine) => engine.clip(document).markdown);
const amid = (middle: string) => sitePage(paragraphs(STORY.slice(0, 2)) + middle + paragraphs(STORY.slice(2)));
const link = (text: string) => `<a href="/${text.length}">${text}</a>`;
const section = (heading: string, body: string) =>
  `<div class="section" id="${heading.toLowerCase()}"><h2>${heading}</h2>${body}</div>`;
const manual = (opening: string, end: string) =>
  `<title>tide</title><div class="nav">${link('Prev')} ${link('Next')}</div><div class="page"><h1>tide</h1>${opening}
  ${section('Use', `${paragraphs(STORY.slice(0, 2))}<pre>tide --now</pre>`)}${section('Limits', paragraphs(STORY.slice(2)))}
  ${end}</div><div class="footer">Last updated 2024-03-05</div>`;
const WHOLE_STORY = STORY.join('\n\n');

describe('the body keeps', () => {
  test.each([
    ['a line that is all link', amid(`<p>${link('The harbour report')}</p>`), 'The harbour report'],
    ['a side box', amid('<aside><b>Knots</b><p>A knot is one sea mile in an hour.</p></aside>'), 'one sea mile'],
    ['times and servings', amid('<div class="meta"><div>Crossing 25 mins</div><div>Seats 40</div></div>'), 'Seats 40'],
    [
      'a list with checkboxes',
      amid(
        `<div><ul>${['2 oars', '1 flask', '½ map'].map((item) => `<li><input type="checkbox">${item}`).join('')}</ul></div>`,
      ),
      '½ map',
    ],
    [
      'the card of a thing that it reviews',
      amid(`<div><img src="/oar.jpg"><h3>${link('The Skerry ash oar, two metres')}</h3><span>£80</span></div>`),
      'Skerry ash oar',
    ],
    ['a summary under the title', manual('<p>tide - print the height of the sea</p>', ''), 'print the height'],
    ['a line about the source', manual(`<p>Source code: ${link('lib/tide.py')}</p>`, ''), 'lib/tide.py'],
    ['a last section of links', manual('', section('See also', `<p>${link('moon(1)')}</p>`)), 'moon(1)'],
    ['a section named like boilerplate', manual('', section('Sharing', '<p>Give each user a file.</p>')), 'each user'],
    [
      'a summary in a header, apart from the text',
      sitePage(paragraphs(STORY)).replace(
        /<h1>.*<\/h1>/,
        '<header>$&<h2>Islanders say goodbye, and wonder what comes next.</h2><time>5 March</time></header>',
      ),
      'say goodbye',
    ],
    [
      'a lead picture between a summary and the text',
      sitePage(paragraphs(STORY)).replace(
        /<h1>.*<\/h1>/,
        `<header>$&<h2>Islanders say goodbye, and wonder what comes next.</h2><time>5 March</time></header>
        <figure><img src="/ferry.jpg"></figure><div class="share">${link('Mail it')}</div>`,
      ),
      'ferry.jpg',
    ],
    [
      'a last paragraph after an inset of links',
      sitePage(
        `${paragraphs(STORY)}<div class="related"><h2>Related links</h2>${link('Fares rise')}</div>
        <p>No date has been set for that, and the museum would not comment.</p>`,
      ),
      'No date has been set',
    ],
    [
      'the labels of tabs that are named like a menu',
      amid(
        `<div class="tabs"><div role="tablist"><button role="tab">Linux</button><button role="tab">Windows</button></div>
        <div role="tabpanel"><pre>tide --now</pre></div><div role="tabpanel" hidden><pre>tide /now</pre></div></div>`,
      ),
      '**Windows**\n\n```\ntide /now',
    ],
    [
      "the writer's own disclaimer",
      sitePage(
        paragraphs([...CHINESE_STORY, '声明：本人曾在这条渡轮上工作过两个夏天，文中的看法难免带有感情。']),
        '',
        CHINESE,
      ),
      '工作过两个夏天',
    ],
  ])('%s', async (_, html, text) => {
    const markdown = await clip(html);
    expect(markdown).toContain(text);
    expect(markdown).not.toMatch(/Prev|Last updated/);
  });
});

describe('the body drops', () => {
  test.each([
    ['a pointer', amid(`<p>Read also: ${link('Fares rise again on the northern crossing')}</p>`)],
    ['a pointer with a list', amid(`<p>延伸阅读</p><ul><li>${link('票价再涨')}<li>${link('码头维修推迟')}</ul>`)],
    ['a share bar', amid(`<div class="share"><div>${link('Mail it')}</div><div>${link('Print')}</div></div>`)],
    [
      'a teaser',
      amid(
        `<div>${link('<img src="/t.jpg">')}<h4>${link('Fares rise again on the northern crossing')}</h4><time>3 days ago</time></div>`,
      ),
    ],
    ['a title that is said twice', sitePage(`<h2>${ENGLISH.title}</h2>${paragraphs(STORY)}`)],
  ])('%s', async (_, html) => {
    expect(await clip(html)).toBe(WHOLE_STORY);
  });
});

test('a page of contents gives its list', async () => {
  const chapters = ['Ropes', 'Knots', 'Sails', 'Tides', 'Charts', 'Lights'];
  const list = `<ul>${chapters.map((chapter) => `<li>${link(chapter)}`).join('')}</ul>`;
  const markdown = await clip(sitePage(list));
  for (const chapter of chapters) expect(markdown).toContain(`- [${chapter}]`);
  expect(markdown).not.toContain(ENGLISH.teasers[0]);
});

describe('of two layers', () => {
  const over = (content: string) => `<div style="position:fixed;inset:0"><div role="dialog">${content}</div></div>`;
  const feed = STORY.map((text, at) => `<section><a href="/p/${at}">user${at}</a><p>${text}</p></section>`).join('');

  test('a post over a feed is the body, with its picture', async () => {
    const post = '<img src="/seal.jpg"><article><p>A seal on the slipway this morning, fast asleep.</p></article>';
    expect(await clip(`<title>Home</title>${feed}${over(post)}`)).toBe(
      '![](https://example.com/seal.jpg)\n\nA seal on the slipway this morning, fast asleep.',
    );
  });

  test.each([
    [
      'a request to subscribe',
      `<h2>Subscribe to read on</h2>${paragraphs(STORY.map((text) => `For a small fee: ${text}`))}`,
    ],
    ['a gallery that repeats the title', `<p>${ENGLISH.title}</p><p>Picture 1 of 12</p><button>Close</button>`],
  ])('%s over an article is not', async (_, content) => {
    expect(await clip(sitePage(paragraphs(STORY)) + over(content))).toContain(WHOLE_STORY);
    expect(await clip(sitePage(paragraphs(STORY)) + over(content))).not.toContain('small fee');
  });

  test("an app's fixed frame is no dialog, whatever its text is about", async () => {
    const app = `<div style="position:fixed;inset:0"><h2>Cookies and consent</h2>${paragraphs(STORY)}</div><p>v2</p>`;
    expect(await clip(app)).toContain(WHOLE_STORY);
  });
});
