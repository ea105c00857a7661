import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import { serveOnLoopback } from '../../../tools/browser/loopback.ts';
import { checkLinks } from '../../../tools/corpus/note-links.ts';
import { PNG } from '../../e2e/support/site.ts';
import { useCommand } from '../../support/command.ts';
import {
  ABOUT_AUTHOR,
  AUTHORS,
  forumPage,
  MANUAL,
  MANUAL_NOTES,
  manualPage,
  mark,
  numberIn,
  paragraphsOf,
  SUMMARY,
  storyPage,
} from '../../support/paged.ts';
import { CHINESE, CHINESE_STORY, paragraphs, sitePage } from '../../support/site.ts';

const { pith, write, folder } = useCommand();
const servers = [];
afterEach(() => {
  for (const server of servers.splice(0)) server.close();
});

/** `answer` returns a page, or a status with headers. Anything else is not found. */
async function serve(answer) {
  const site = { requests: [], most: 0, origin: '' };
  let open = 0;
  const server = await serveOnLoopback(async (request, response) => {
    site.requests.push({ url: request.url, at: Date.now(), cookie: request.headers.cookie });
    site.most = Math.max(site.most, ++open);
    await new Promise((resolve) => setTimeout(resolve, 5));
    const given = answer(request.url) ?? [404];
    const [status, headers, body] = Array.isArray(given) ? given : [200, { 'content-type': 'text/html' }, given];
    open--;
    response.writeHead(status, headers).end(body);
  });
  servers.push(server);
  return Object.assign(site, { origin: server.origin, paths: () => site.requests.map(({ url }) => url) });
}

const story =
  (last, special = (_page) => undefined) =>
  (url) =>
    url.startsWith('/story') ? (special(numberIn(url)) ?? storyPage('/story', numberIn(url), last)) : undefined;
const marksIn = (text) => text.match(/Part \d+\.1\b/g);
const countOf = (text, part) => text.split(part).length - 1;

function filesIn(name) {
  const root = join(folder, name);
  const entries = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => relative(root, join(entry.parentPath, entry.name))).sort();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path), 'utf8')]));
}

describe('--follow', () => {
  test.each([1, 2, 3])('from page %i, the note has every page, and what they repeat once', async (page) => {
    const { origin } = await serve(story(3));
    const { code, stdout, stderr } = await pith([`${origin}/story?page=${page}`, '--follow', '--format', 'note']);
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(marksIn(stdout)).toEqual([1, 2, 3].map((each) => mark(each)));
    expect(stdout).toContain('title: "Round the island"\n');
    expect([countOf(stdout, `\n${SUMMARY}`), countOf(stdout, ABOUT_AUTHOR)]).toEqual([1, 1]);
    expect(stdout.indexOf(ABOUT_AUTHOR)).toBeGreaterThan(stdout.indexOf('Day 3'));
    expect(stdout).not.toMatch(/Next|Previous|Page \d/);
    for (const day of [1, 2, 3])
      expect(stdout).toMatch(new RegExp(`Day ${day} .*\\[\\^${day}\\][^]*\\[\\^${day}\\]: The source for day ${day}`));
  });

  test('a Chinese article whose pages have titles of their own gets them as headings', async () => {
    const names = ['index.html', 'index_2.html', 'index_3.html'];
    const titles = ['老渡轮的最后一次航行', '老渡轮的最后一次航行（2）', '老渡轮的最后一次航行：新船（第3页）'];
    for (const [at, name] of names.entries()) {
      const numbers = names.map((each, page) =>
        page === at ? `<span>${page + 1}</span>` : `<a href="${each}">${page + 1}</a>`,
      );
      const pager = `<div>共3页 ${numbers.join('')}${at < 2 ? `<a href="${names[at + 1]}">下一页</a>` : ''}</div>`;
      const body = paragraphs([
        '导读：陪伴岛上居民四十年的老渡轮退役了，新船将在春天接替它。',
        CHINESE_STORY[at],
        `这是第${at + 1}段的结尾，${CHINESE_STORY[at]}`,
      ]);
      write(`ferry/${name}`, sitePage(body + pager, '', { ...CHINESE, title: titles[at] }));
    }
    const { stdout, stderr } = await pith(['ferry/index_2.html', '--follow']);
    expect([stdout.match(/导读|第\d段|^#.*|下一页|共3页/gm), stderr]).toEqual([
      ['导读', '第1段', '第2段', '## 新船', '第3段'],
      '',
    ]);
  });

  test('without the flag, one page is fetched and the next is named', async () => {
    const site = await serve(story(3));
    const { stdout, stderr } = await pith([`${site.origin}/story`, '--format', 'json']);
    expect(JSON.parse(stdout).next).toBe(`${site.origin}/story?page=2`);
    expect(stderr).toContain('page=2');
    expect(site.paths()).toEqual(['/story']);
  });

  test('a thread keeps its authors and its order, and has its opening post once', async () => {
    const { origin } = await serve((url) =>
      url.startsWith('/t/812') ? forumPage('/t/812', numberIn(url), 3) : undefined,
    );
    const { stdout, stderr } = await pith([`${origin}/t/812?page=2`, '--follow']);
    const posts = Array.from(stdout.matchAll(/\*\*(.+?)\*\*.*\n\nPost (\d+)/g), ([, author, n]) => [author, Number(n)]);
    expect(posts).toEqual(Array.from({ length: 10 }, (_, at) => [AUTHORS[at % AUTHORS.length], at + 1]));
    expect([countOf(stdout, '\n---\n'), stderr]).toEqual([9, '']);
  });

  test('a page that fails is named in the report and at its place, and the later ones are kept', async () => {
    const { origin } = await serve(story(4, (page) => (page === 2 ? [500] : undefined)));
    const { code, stdout, stderr } = await pith([`${origin}/story`, '--follow']);
    expect(marksIn(stdout)).toEqual([mark(1), mark(3), mark(4)]);
    expect(stdout).toMatch(/Day 1[\s\S]*\[!WARNING\]\n> This page is missing.*HTTP 500.*page=2[\s\S]*Part 3\.1/);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/page=2: This page is missing.*HTTP 500/)]);
  });

  test('so is a page that needs more memory than Node allows', async () => {
    const { origin } = await serve(story(3, (page) => (page === 2 ? '<p>a'.repeat(200_000) : undefined)));
    const limit = { NODE_OPTIONS: '--max-old-space-size=256' };
    const { code, stdout, stderr } = await pith([`${origin}/story`, '--follow'], '', limit);
    expect(marksIn(stdout)).toEqual([mark(1), mark(3)]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^.*page=2: This page is missing.*more memory.*\n$/)]);
  });

  test.each([
    ['a login', [302, { location: '/login' }], 'redirects it to'],
    ['another site', [302, { location: 'http://localhost:1/story' }], 'another site'],
    ['a log-out', [302, { location: '/logout' }], 'looks like an action'],
  ])('a page that redirects to %s is missing', async (_, answer, reason) => {
    const pages = story(2, (page) => (page === 2 ? answer : undefined));
    const site = await serve((url) => (url === '/login' ? `<title>Log in</title>${paragraphsOf(9)}` : pages(url)));
    const { stdout, stderr } = await pith([`${site.origin}/story`, '--follow']);
    expect([marksIn(stdout), stderr]).toEqual([[mark(1)], expect.stringContaining(reason)]);
    expect(site.paths()).not.toContain('/logout');
  });

  test('it stops at a page that repeats, and at the limit, and says so', async () => {
    const repeating = await serve(
      story(9, (page) => (page > 2 ? storyPage('/story', 2, 9, { next: '/story?page=3' }) : undefined)),
    );
    const repeated = await pith([`${repeating.origin}/story`, '--follow']);
    expect([marksIn(repeated.stdout), repeated.stderr]).toEqual([
      [mark(1), mark(2)],
      expect.stringContaining('repeats another page'),
    ]);

    const { origin } = await serve(story(60));
    const { code, stdout, stderr } = await pith([`${origin}/story`, '--follow', '--format', 'json']);
    const { markdown, next } = JSON.parse(stdout);
    expect([code, marksIn(markdown).length, next]).toEqual([0, 50, `${origin}/story?page=51`]);
    expect(stderr).toContain('stopped at 50 pages');
    expect(marksIn((await pith([`${origin}/story`, '--follow', '--max-pages', '3'])).stdout)).toHaveLength(3);
  });

  test('it waits as long as the server asks, and keeps its cookies', async () => {
    let refusals = 0;
    const first = [200, { 'content-type': 'text/html', 'set-cookie': 'reader=7' }, storyPage('/story', 1, 2)];
    const site = await serve(
      story(2, (page) => (page === 1 ? first : refusals++ ? undefined : [429, { 'retry-after': '1' }])),
    );
    expect(marksIn((await pith([`${site.origin}/story`, '--follow'])).stdout)).toHaveLength(2);
    const [refused, again] = site.requests.slice(-2);
    expect(again.at - refused.at).toBeGreaterThanOrEqual(1000);
    expect(again.cookie).toBe('reader=7');
  });

  test.each([
    ['forbids them', [200, {}, 'User-agent: *\nDisallow: /story'], 'does not allow it'],
    ['cannot be read', [500], 'could not be read'],
  ])('only the named page is fetched if robots.txt %s', async (_, robots, reason) => {
    const site = await serve((url) => (url === '/robots.txt' ? robots : story(2)(url)));
    const { stdout, stderr } = await pith([`${site.origin}/story`, '--follow']);
    expect([marksIn(stdout), stderr]).toEqual([[mark(1)], expect.stringContaining(reason)]);
    expect(site.paths()).toEqual(['/story', '/robots.txt']);
  });

  test('it keeps the delay that robots.txt asks for', async () => {
    const site = await serve((url) =>
      url === '/robots.txt' ? [200, {}, 'User-agent: pith\nCrawl-delay: 1'] : story(2)(url),
    );
    await pith([`${site.origin}/story`, '--follow']);
    const [first, , second] = site.requests;
    expect(second.at - first.at).toBeGreaterThanOrEqual(1000);
  });

  test.each([
    [['--follow'], 'need a URL or a file'],
    [['a.html', '--follow', '--contents'], 'cannot be used with'],
    [['a.html', '--max-pages', '3'], 'goes with'],
    [['a.html', '--follow', '--max-pages', '0'], 'above 0'],
  ])('%s is refused', async (args, message) => {
    expect(await pith(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });
});

describe('--contents', () => {
  const manual = (more) => (url) => {
    const path = url.replace('/docs/', '') || 'index.html';
    return path.endsWith('.png') ? [200, {}, PNG] : MANUAL[path] && manualPage(path, more);
  };

  function expectWholeSet(files) {
    expect(Object.keys(files)).toEqual([
      ...MANUAL_NOTES.slice(0, -1),
      expect.stringMatching(/^images\/\w+\.png$/),
      'index.md',
    ]);
    expect(checkLinks(files)).toEqual({ count: 12, broken: [] });
    expect(files['01 Welcome.md']).toContain('(02%20Guide/01%20Installing.md#on-linux)');
    expect(files['02 Guide/01 Installing.md']).toContain(
      '[on to the check](#checking-it) or [back to the start](../01%20Welcome.md)',
    );
    expect(files['02 Guide/00 Guide.md']).toContain('(../03%20Reference.md#tide-height-time)');
    expect(files['03 Reference.md']).toMatch(
      /潮汐表\.md#如何读表\).*\(https:\/\/example\.org\/moon\)[\s\S]*<a id="tide-height-time"><\/a>/,
    );
    expect(files['index.md']).toMatch(/^# Tide Docs\n\n- \[Welcome\].*\n- \[Guide\].*\n {2}- \[Installing\]/);
  }

  test('a manual on the web becomes linked notes, with each page fetched once and two at a time', async () => {
    const site = await serve(manual());
    expect(await pith([`${site.origin}/docs/guide/install.html`, '--contents', '--out', 'web'])).toEqual({
      code: 0,
      stdout: '',
      stderr: '',
    });
    expectWholeSet(filesIn('web'));
    expect(new Set(site.paths()).size).toBe(site.paths().length);
    expect(site.most).toBeLessThanOrEqual(2);
  });

  test('so does one on disk, and a second run links its own notes', async () => {
    for (const path of Object.keys(MANUAL)) write(`manual/${path}`, manualPage(path));
    for (const path of ['chart.png', 'copy-of-chart.png']) write(`manual/${path}`, PNG);
    expect(await pith(['manual', '--contents', '--out', 'disk'])).toMatchObject({ code: 0, stderr: '' });
    expectWholeSet(filesIn('disk'));

    const { stderr } = await pith(['manual/api.html', '--contents', '--out', 'disk', '--format', 'note']);
    const files = filesIn('disk');
    expect([Object.keys(files).length, stderr]).toEqual([13, expect.stringContaining('numbered')]);
    expect(files['01 Welcome (2).md']).toMatch(/^---\ntitle: "Welcome"[\s\S]*Installing%20%282%29\.md#on-linux/);
    expect(checkLinks(files).broken).toEqual([]);
  });

  test('on disk, links that start with a slash lead under the folder of the manual', async () => {
    for (const path of Object.keys(MANUAL)) {
      const fromRoot = (_, name, address) =>
        `${name}="${new URL(address, `http://a/${path}`).href.slice('http://a'.length)}"`;
      write(`build/${path}`, manualPage(path).replace(/(href|src)="(?!#|http)([^"]*)"/g, fromRoot));
    }
    for (const path of ['chart.png', 'copy-of-chart.png']) write(`build/${path}`, PNG);
    expect(await pith(['build/guide/install.html', '--contents', '--out', 'rooted'])).toMatchObject({
      code: 0,
      stderr: '',
    });
    expectWholeSet(filesIn('rooted'));
  });

  test('without --out it is one note, whose links stay within it', async () => {
    const { origin } = await serve(manual());
    const { stdout } = await pith([`${origin}/docs/`, '--contents']);
    expect(stdout.match(/^#+ .*/gm)).toEqual([
      '# Tide Docs',
      '# Welcome',
      '# Guide',
      '## Installing',
      '### On Linux',
      '### Checking it',
      '## 潮汐表',
      '### 如何读表',
      '# Reference',
    ]);
    expect(checkLinks({ 'all.md': stdout })).toEqual({ count: 10, broken: [] });
  });

  test('a page that fails and the limit are named in the index', async () => {
    const pages = manual();
    const { origin } = await serve((url) => (url.endsWith('install.html') ? [503] : pages(url)));
    const { code, stderr } = await pith([`${origin}/docs/`, '--contents', '--out', 'cut', '--max-pages', '4']);
    const files = filesIn('cut');
    expect([code, Object.keys(files).length]).toEqual([1, 4]);
    expect(stderr).toMatch(/install\.html: This page is missing.*503[\s\S]*stopped at 4 of 5 pages/);
    expect(files['index.md']).toMatch(
      /stopped at 4 of 5 pages.*api\.html[\s\S]*\[Installing\]\(http.*This page is missing/,
    );
    expect(checkLinks(files).broken).toEqual([]);
  });

  test('a page that comes next and is not in the contents is named, and a listed one is not', async () => {
    const next = { 'index.html': 'guide/', 'guide/install.html': 'upgrade.html' };
    for (const path of Object.keys(MANUAL))
      write(`gap/${path}`, manualPage(path, '', next[path] && `<link rel="next" href="${next[path]}">`));
    const { stderr } = await pith(['gap', '--contents']);
    expect(stderr.trim().split('\n')).toEqual([
      expect.stringMatching(/install\.html: .*not in the table of contents.*guide\/upgrade\.html$/),
    ]);
  });

  test('a page with no table of contents is refused', async () => {
    write('plain.html', `<title>Plain</title>${paragraphsOf(1)}`);
    expect(await pith(['plain.html', '--contents'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('No table of contents'),
    });
  });
});
