import { describe, expect, test } from 'vitest';
import { joinPages } from '../../src/assemble/join.ts';
import { linkNotes } from '../../src/assemble/links.ts';
import { placeEntries } from '../../src/assemble/manual.ts';
import { Busy, orBusy, RequestQueue, refusalOf } from '../../src/assemble/requests.ts';
import { Series } from '../../src/assemble/series.ts';
import { addedTitle } from '../../src/assemble/titles.ts';
import { Clipper } from '../../src/clipper.ts';
import { anchorsOf } from '../../src/document/anchors.ts';
import { PAGE_STRIDE } from '../../src/document/move.ts';
import { renderBody } from '../../src/markdown/render.ts';
import { DEFAULT_STYLE } from '../../src/markdown/types.ts';
import { parseDocument } from '../../src/node/parse.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';

function read(html, url = 'https://example.com/a') {
  const snapshot = takeSnapshot(parseDocument(html), { url });
  const clipper = new Clipper(snapshot);
  const nodes = clipper.document(clipper.select({ method: 'density', threshold: 0 }), DEFAULT_STYLE);
  return { title: 'Tides', nodes, pages: [{ addresses: [url], anchors: anchorsOf(snapshot) }] };
}

const markdownOf = (nodes) => renderBody(nodes, DEFAULT_STYLE).markdown;
const joined = (...pages) =>
  markdownOf(joinPages(pages.map((html, at) => ({ ...read(html), offset: at * PAGE_STRIDE }))).nodes);
const LONG = 'This sentence is long enough to be no accident when two pages both have it.';

describe('joining', () => {
  const table = (row) => `<table><tr><th>Port<th>Height<tr><td>${row}<td>4</table>`;

  test.each([
    ['a list goes on', ['<ul><li>a<li>b</ul>', '<ul><li>c<li>d</ul>'], '- a\n- b\n- c\n- d'],
    ['a numbered list goes on', ['<ol><li>a<li>b</ol>', '<ol start=3><li>c</ol>'], '1. a\n2. b\n3. c'],
    [
      'a table has one header',
      [table('Oban'), table('Mull')],
      '| Port | Height |\n| --- | --- |\n| Oban | 4 |\n| Mull | 4 |',
    ],
    [
      'a summary under a changing line stays once',
      [`<p>One<p>${LONG}<p>a`, `<p>Two<p>${LONG}<p>b`],
      `One\n\n${LONG}\n\na\n\nTwo\n\nb`,
    ],
    [
      'a heading that comes again later stays',
      ['<p>a<h2>Example</h2><p>b', '<h2>Example</h2><p>c'],
      'a\n\n## Example\n\nb\n\n## Example\n\nc',
    ],
    [
      'like code amid the text stays',
      ['<p>a<pre>make</pre><p>b', '<p>c<pre>make</pre><p>d'],
      'a\n\n```\nmake\n```\n\nb\n\nc\n\n```\nmake\n```\n\nd',
    ],
    [
      'a text that every page has stays once',
      ['c', 'd', 'e'].map((own) => `<p>a<p>${LONG}<pre>b</pre><p>${own}`),
      `a\n\n${LONG}\n\n\`\`\`\nb\n\`\`\`\n\nc\n\nd\n\ne`,
    ],
    [
      'a heading that opens every page stays',
      ['a', 'b'].map((own) => `<p>${LONG}<h2>Steps</h2><p>${own}`),
      `${LONG}\n\n## Steps\n\na\n\n## Steps\n\nb`,
    ],
    [
      'a command that ends every page stays',
      ['a', 'b'].map((own) => `<p>${own}<pre>make</pre>`),
      'a\n\n```\nmake\n```\n\nb\n\n```\nmake\n```',
    ],
  ])('%s', (_, pages, markdown) => expect(joined(...pages)).toBe(markdown));

  test('what the user has restored stays, and what is dropped is accounted for', () => {
    const pages = [`<p>${LONG}<p>b<p>1 2`, `<p>${LONG}<p>c`].map((html, at) => ({
      ...read(html),
      offset: at * PAGE_STRIDE,
    }));
    const { nodes, dropped } = joinPages([{ ...pages[0], pagerBlocks: [2] }, pages[1]]);
    expect([markdownOf(nodes), dropped.map(({ blocks }) => blocks)]).toEqual([
      `${LONG}\n\nb\n\nc`,
      [[2], [PAGE_STRIDE]],
    ]);
    expect(markdownOf(joinPages([pages[0], { ...pages[1], restored: [0] }]).nodes)).toBe(
      `${LONG}\n\nb\n\n1 2\n\n${LONG}\n\nc`,
    );
  });

  test.each([
    ['Tides - Page 2', 'Tides', ''],
    ['Tides (2/5)', 'Tides (1/5)', ''],
    ['Tides | Seite 2 von 3', 'Tides', ''],
    ['潮汐（第2页）', '潮汐', ''],
    ['潮汐_2', '潮汐', ''],
    ['Tides: the moon', 'Tides', 'the moon'],
    ['潮汐：月亮', '潮汐', '月亮'],
    ['The 2 moons', 'Tides', 'The 2 moons'],
  ])('the title "%s" after "%s" adds "%s"', (title, first, added) => expect(addedTitle(title, first)).toBe(added));
});

describe('following', () => {
  /** Pages in a ring, whose pagers say their numbers or not. */
  async function follow(start, isNumbered) {
    const urlOf = (number) => `https://example.com/p${((number + 2) % 3) + 1}`;
    const pageAt = (url) => {
      const number = Number(url.at(-1));
      const previous = number > 1 ? urlOf(number - 1) : undefined;
      const pager = { next: urlOf(number + 1), previous, number: isNumbered ? number : undefined, pages: new Map() };
      return { url, digest: url, pager };
    };
    const series = new Series(pageAt(urlOf(start)));
    await series.follow({ load: async (url) => pageAt(url), maxPages: 50 });
    return [series.pages.map(({ url }) => url.at(-1)).join(''), series.stops.map(({ reason }) => reason)];
  }

  test.each([
    [1, true],
    [3, true],
    [2, false],
  ])('a ring from page %i ends at its loop', async (start, isNumbered) => {
    expect(await follow(start, isNumbered)).toEqual(['123', ['loop']]);
  });

  test('a second run takes up after a stop and a failure', async () => {
    const pageAt = (number) => ({
      url: `https://example.com/${number}`,
      digest: String(number),
      pager: { number, next: number < 4 ? `https://example.com/${number + 1}` : undefined, pages: new Map() },
    });
    const series = new Series(pageAt(1));
    const load = async (url) => pageAt(Number(url.at(-1)));
    const stop = new AbortController();
    await series.follow({ load, maxPages: 50, signal: stop.signal, onProgress: () => stop.abort() });
    expect([series.pages.length, series.isUnfinished]).toEqual([2, true]);
    await series.follow({ load: () => Promise.reject(new Error('down')), maxPages: 50 });
    expect([series.pages.length, series.failures.length]).toEqual([2, 1]);
    await series.follow({ load, maxPages: 50 });
    expect([series.pages.map(({ digest }) => digest).join(''), series.isUnfinished]).toEqual(['1234', false]);
  });
});

describe('requests', () => {
  test.each([
    ['https://example.com/docs/sql-delete.html', undefined],
    ['https://example.com/docs/delete.html', undefined],
    ['https://example.com/editing/page/2', undefined],
    ['https://example.com/forum.php?mod=viewthread&tid=3&page=2', undefined],
    ['https://example.com/?action=view&editor=2', undefined],
    ['https://example.com/logout', 'action'],
    ['https://example.com/users/sign_out', 'action'],
    ['https://example.com/wp-login.php?action=logout', 'action'],
    ['https://example.com/ucp.php?mode=logout&sid=1', 'action'],
    ['https://example.com/posts/3/delete', 'action'],
    ['https://example.com/vote/3', 'action'],
    ['https://example.com/?add-to-cart=3', 'action'],
    ['https://example.com/a?_wpnonce=3f', 'action'],
    ['http://example.com/a', 'elsewhere'],
    ['https://example.com:8443/a', 'elsewhere'],
    ['https://docs.example.com/a', 'elsewhere'],
    ['file:///etc/passwd', 'elsewhere'],
  ])('%s: %s', (url, refusal) => expect(refusalOf(url, 'https://example.com/start')).toBe(refusal));

  test('Retry-After may be seconds or a date, and a plain 503 is no request to wait', () => {
    const inAMinute = new Date(Date.now() + 60_000).toUTCString();
    expect(orBusy('e', 429, '7').milliseconds).toBe(7000);
    expect(orBusy('e', 503, inAMinute).milliseconds).toBeGreaterThan(30_000);
    expect(orBusy('e', 503, null)).toBe('e');
  });

  test('after a wait that is too long, nothing more is requested', async () => {
    const queue = new RequestQueue(async () => {});
    let requests = 0;
    const request = () => Promise.reject(new Busy(3_600_000, `refused ${++requests}`));
    await expect(queue.run(request)).rejects.toBe('refused 1');
    await expect(queue.run(request)).rejects.toBe('refused 1');
  });
});

describe('links', () => {
  const target = read(
    `<h2 id=a>C# [new]</h2><h3 id=b>Use</h3><p id=c>os.path</p><h2>Go</h2><h3 id=d>Use</h3><pre id=e>x</pre><p>end`,
    'https://example.com/b/index.html',
  );
  const links = ['', '#a', '#b', '#c', '#e', '#none'].map((anchor) => `<a href="/b/${anchor}">x</a>`).join(' ');
  const linked = (linking) => linkNotes([{ ...read(`<p>${links}`), title: 'From' }, target], linking).map(markdownOf);
  const addressesIn = (markdown) => markdown.match(/(?<=\]\()[^)]*/g);

  test('other apps get slugs, and anchors where a slug would be in doubt', () => {
    const [from, to] = linked({ linkBetween: () => 'b.md' });
    expect(addressesIn(from)).toEqual(['b.md', 'b.md#c-new', 'b.md#use-a1', 'b.md#os-path', 'b.md#use-a2', 'b.md']);
    expect(to).toContain('### <a id="use-a1"></a>Use\n\n<a id="os-path"></a>os.path');
  });

  test('Obsidian gets the texts of headings, and block ids', () => {
    const [from, to] = linked({ linkBetween: () => 'b.md', isForObsidian: true });
    expect(addressesIn(from).slice(1, 5)).toEqual(['b.md#C%20new', 'b.md#C%20new#Use', 'b.md#^os-path', 'b.md#Go#Use']);
    expect(to).toContain('os.path ^os-path\n');
  });

  test('in one file, a page is found by its title, and a note that has no place keeps its web address', () => {
    expect(addressesIn(linked({})[0]).slice(0, 2)).toEqual(['#tides', '#c-new']);
    expect(addressesIn(linked({ linkBetween: () => undefined })[0])[1]).toBe('https://example.com/b/#a');
  });

  test("a title cannot lead a note out of its set's folder", () => {
    const entries = [{ title: '../../etc/x', children: [{ title: '..', url: 'u', children: [] }] }];
    expect(placeEntries(entries).at(-1).path).toEqual(['01 ..-..-etc-x', '01']);
  });
});
