import { describe, expect, test } from 'vitest';
import { type Entry, hasContents, type LoadedPage, readContents } from '../../src/contents/contents.ts';
import { MAX_OPENED_PAGES } from '../../src/contents/loader.ts';
import { anchorOf, pageKey } from '../../src/contents/page-key.ts';
import { parseDocument } from '../../src/node/parse.ts';

const SITE = 'https://example.com';
const TEXT = `<p>${'This sentence stands for the text of a page. '.repeat(8)}</p>`;

interface Node {
  path: string;
  title: string;
  children: Node[];
}
type Site = (path: string) => string | undefined;

const node = (path: string, title: string, ...children: Node[]): Node => ({ path, title, children });
const flat = (nodes: Node[]): Node[] => nodes.flatMap((each) => [each, ...flat(each.children)]);
const holds = (branch: Node, current: Node): boolean => flat([branch]).includes(current);
const link = ({ path, title }: Node, attributes = ''): string => `<a href="${path}" ${attributes}>${title}</a>`;
const range = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);

const TREE = [
  node('/docs/intro.html', 'Intro'),
  node(
    '/docs/guide/index.html',
    'Guide',
    node('/docs/guide/install.html', 'Install'),
    node('/docs/guide/settings.html', 'Settings', node('/docs/guide/files.html', 'Files')),
  ),
  node('/docs/api/index.html', 'API', node('/docs/api/client.html', 'Client'), node('/docs/api/search.html', 'Search')),
  node('/docs/faq.html', 'FAQ'),
];
const PAGES = flat(TREE);
const WHOLE = 'Intro, Guide[Install, Settings[Files]], API[Client, Search], FAQ';
/** The page that holds the contents comes first. */
const BOOK = `The Book, ${WHOLE}`;

/** Writes a tree on one line, with a star before each mere label. */
function outline(entries: Entry[] = []): string {
  const line = ({ title, url, children }: Entry): string =>
    `${url ? '' : '*'}${title}${children.length > 0 ? `[${outline(children)}]` : ''}`;
  return entries.map(line).join(', ');
}

function pageAt(url: string, html: string): LoadedPage {
  return { url, document: parseDocument(html) };
}

async function read(site: Site, path: string, { live = site(path) ?? '' } = {}) {
  const opened: string[] = [];
  const start = pageAt(SITE + path, live);
  const contents = await readContents(start, async (url) => {
    opened.push(url);
    const html = site(url.slice(SITE.length));
    return html === undefined ? undefined : pageAt(url, html);
  });
  return { ...contents, tree: outline(contents?.entries), opened, isOffered: hasContents(start) };
}

function order(current: Node): string {
  const at = PAGES.indexOf(current);
  const [previous, next] = [PAGES[at - 1], PAGES[at + 1]];
  return `${previous ? `<link rel=prev href="${previous.path}">` : ''}${next ? `<link rel=next href="${next.path}">` : ''}`;
}

function manual(body: (current: Node) => string, head: (current: Node) => string = () => ''): Site {
  return (path) => {
    const current = PAGES.find((each) => each.path === path);
    return current && `<title>${current.title} - Lantern</title>${head(current)}<body>${body(current)}${TEXT}`;
  };
}

function list(nodes: Node[], item: (each: Node) => string): string {
  return nodes.length > 0 ? `<ul>${nodes.map(item).join('')}</ul>` : '';
}

const wholeList = (nodes: Node[]): string => list(nodes, (each) => `<li>${link(each)}${wholeList(each.children)}</li>`);

function openBranch(nodes: Node[], current: Node): string {
  return list(nodes, (each) => {
    if (!holds(each, current)) return `<li>${link(each)}</li>`;
    const own = `<a class=current href="#">${each.title}</a><ul><li><a href="#more">More</a></li></ul>`;
    return `<li class=current>${each === current ? own : link(each)}${openBranch(each.children, current)}</li>`;
  });
}

function plainBoxes(nodes: Node[]): string {
  const box = (each: Node): string =>
    `<div class="entry"><div class="line">${link(each)}</div><div class="items">${plainBoxes(each.children)}</div></div>`;
  return nodes.map(box).join('');
}

function pruned(nodes: Node[], current: Node): string {
  return list(nodes, (each) => {
    if (each.children.length === 0) return `<li>${link(each)}</li>`;
    if (!holds(each, current)) return `<li class="item item--pruned">${link(each)}</li>`;
    const inside = pruned([node(each.path, each.title), ...each.children], current);
    return `<li><label>${each.title}</label><nav><label class=title>${each.title}</label>${inside}</nav></li>`;
  });
}

function sectionOnly(current: Node): string {
  const tabs = list(TREE, (each) => `<li class="${holds(each, current) ? 'active' : ''}">${link(each)}</li>`);
  const section = TREE.find((each) => holds(each, current))?.children ?? [];
  return `<header><nav>${tabs}</nav></header><div class=sidebar><nav>${wholeList(section)}</nav></div>`;
}

const unfolding = manual((current) => `<nav class=side-menu>${openBranch(TREE, current)}</nav>`, order);

describe('a sidebar', () => {
  const shapes: [string, Site, number][] = [
    ['with every page', manual(() => `<aside>${wholeList(TREE)}</aside>`), 0],
    ['of plain boxes', manual(() => `<aside><nav>${plainBoxes(TREE)}</nav></aside>`), 2],
    ['that shows only the open branch', unfolding, 8],
    ['that marks its closed branches', manual((current) => `<aside>${pruned(TREE, current)}</aside>`), 4],
    ['of one section, under a menu of them', manual(sectionOnly, order), 8],
  ];
  test.each(shapes)('%s gives the whole manual from every page', async (_, site, mostOpened) => {
    for (const { path } of PAGES) {
      const { tree, title, opened, isOffered, isPartial } = await read(site, path);
      expect({ path, tree, title, isOffered, isPartial }).toEqual({
        path,
        tree: WHOLE,
        title: 'Lantern',
        isOffered: true,
      });
      expect(opened.length).toBeLessThanOrEqual(mostOpened + 1);
    }
  });

  test('takes the link of a closed group from the page as it is served', async () => {
    const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((name) => `<li><a href="/docs/${name}">Page ${name}</a></li>`);
    const page = (href: string, children = ''): string =>
      `<aside><ul>${a}${b}<li><a href="/docs/e">Page e</a></li><li><div><a role=button aria-expanded=${!!children} href="${href}">Group</a></div>${children}</li></ul></aside>${TEXT}`;
    const site: Site = (path) => page('/docs/c', path === '/docs/c' ? `<ul>${c}${d}</ul>` : '');
    const { tree, opened } = await read(site, '/docs/a', { live: page('#') });
    expect(tree).toBe('Page a, Page b, Page e, *Group[Page c, Page d]');
    expect(opened).toHaveLength(2);
    expect((await read(() => page('#'), '/docs/a')).isPartial).toBe(true);
  });

  test('is read from the frame for readers with no scripts', async () => {
    const toc = `<ol><li><a href=a.html>Start</a></li><li class=part-title>Part</li><li><a href=b.html>B</a></li>
      <li><ol><li><a href=c.html>C</a></li></ol></li></ol>`;
    const page = `<nav><noscript><iframe src="toc.html"></iframe></noscript></nav>${TEXT}`;
    const { tree, opened } = await read((path) => (path === '/toc.html' ? toc : page), '/b.html');
    expect(tree).toBe('Start, *Part[B[C]]');
    expect(opened).toHaveLength(2);
  });

  test('keeps routes, and drops their headings', async () => {
    const live = `<aside><ul><li><a href="#/">Home</a></li><li><p>Guide</p><ul><li><a href="#/a">A</a>
      <ul><li><a href="#/a?id=more">More</a></li></ul></li><li><a href="#/b">B</a></li></ul></li></ul></aside>${TEXT}`;
    const { tree, entries, opened } = await read(() => undefined, '/#/a?id=more', { live });
    expect(tree).toBe('Home, *Guide[A, B]');
    expect(entries?.[1]?.children[0]?.url).toBe(`${SITE}/#/a`);
    expect(opened).toHaveLength(1);
  });

  test('of bare links under headings is read', async () => {
    const lesson = (name: string): string => `<a href="/go/go-${name}.html">Go ${name}</a>`;
    const live = `<div class=left-column><div id=leftcolumn>${['教程', '安装', '语法'].map(lesson).join('')}
      <h2>进阶</h2>${['并发', '接口'].map(lesson).join('')}</div></div>
      <div class=next-link>${lesson('语法')}</div>${TEXT}`;
    const { tree } = await read(() => live, '/go/go-安装.html');
    expect(tree).toBe('Go 教程, Go 安装, Go 语法, *进阶[Go 并发, Go 接口]');
  });

  test('leaves out whatever is no page of this manual', async () => {
    const hrefs = [
      ...range(12).map((number) => `/docs/en/2.0/p${number}.html`),
      ...['https://other.example/x', 'manual.pdf', '/search?q=a', '_sources/p1.html', 'genindex.html', '/logout'],
      ...['/docs/fr/2.0/p1.html', '/docs/en/1.0/', 'p1.html?action=edit', 'p2.html?utm_source=x', 'mailto:a@b.c'],
    ];
    const live = `<aside><ul>${hrefs.map((href) => `<li><a href="${href}">Page</a></li>`).join('')}</ul></aside>`;
    const { entries } = await read(() => live, '/docs/en/2.0/p1.html');
    expect(entries?.map(({ url }) => url)).toEqual(hrefs.slice(0, 12).map((href) => SITE + href));
  });

  test('is found behind a front page', async () => {
    const live = `<h1>Lantern</h1><a href="/docs/intro.html">Get started</a>${TEXT}`;
    expect((await read(unfolding, '/', { live })).tree).toBe(WHOLE);
  });

  test('is partial if a needed page fails', async () => {
    const site: Site = (path) => (path.includes('/api/') ? undefined : unfolding(path));
    const { tree, isPartial } = await read(site, '/docs/intro.html');
    expect([tree, isPartial]).toEqual(['Intro, Guide[Install, Settings[Files]], API, FAQ', true]);
  });

  test('is partial if a closed branch opens only by a script', async () => {
    const live = manual((current) => `<aside>${pruned(TREE, current)}</aside>`)('/docs/intro.html');
    expect((await read(() => TEXT, '/docs/intro.html', { live })).isPartial).toBe(true);
  });

  test('is partial if too many pages are needed', async () => {
    const items = range(MAX_OPENED_PAGES + 50).map(
      (n) => `<li class=collapsed><a href="/docs/${n}">Part ${n}</a></li>`,
    );
    const live = `<aside><ul>${items.join('')}</ul></aside>`;
    const { opened, isPartial } = await read(() => TEXT, '/docs/1', { live });
    expect([opened.length, isPartial]).toEqual([MAX_OPENED_PAGES, true]);
  });
});

describe('contents in the body', () => {
  const toc = (nodes: Node[]): string =>
    `<div class=toc><p>Table of Contents</p><dl>${nodes.map((each) => `<dt>${link(each)} — about it</dt>`).join('')}</dl></div>`;
  const chapters = manual(
    (current) => toc(current.children),
    (current) => `${order(current)}<link rel=home href="/docs/index.html">`,
  );
  const cover = `<title>The Book</title><link rel=next href="/docs/intro.html"><h1>The Book</h1>${toc(TREE)}`;
  const book: Site = (path) => (path === '/docs/index.html' ? cover : chapters(path));

  test.each(['/docs/index.html', '/docs/guide/files.html'])('are filled from the chapters, from %s', async (path) => {
    expect(await read(book, path)).toMatchObject({ tree: BOOK, title: 'The Book', isOffered: true });
  });

  test("win over a box of the page's sections and neighbours", async () => {
    const box = `<div class=sidebar><ul><li><a href="#">Files</a><ul><li><a href="#more">More</a></li></ul></li></ul>
      <ul><li><a href="../index.html">Overview</a></li><li><a href="settings.html">Settings</a></li>
      <li><a href="../api/index.html">API</a></li></ul></div>`;
    const path = '/docs/guide/files.html';
    expect((await read(book, path, { live: book(path) + box })).tree).toBe(BOOK);
  });

  test('gain the pages that an index only leads through', async () => {
    const site: Site = (path) => (path.includes('/api/') ? manual(() => '', order)(path) : book(path));
    expect((await read(site, '/docs/index.html')).tree).toBe(BOOK);
  });

  test('are taken from the page that a cover links to, with pages under sections kept', async () => {
    const contents = `<h1>Contents</h1><div class=toctree><ul><li><a href=a.html>A</a><ul><li><a href="a.html#x">X</a>
      <ul><li><a href=b.html>B</a></li></ul></li></ul></li><li><a href=c.html>C</a></li></ul></div>`;
    const pages: Record<string, string> = {
      '/contents.html': contents,
      '/index.html': `<a href=contents.html>Complete Table of Contents</a>${TEXT}`,
    };
    expect(await read((path) => pages[path] ?? TEXT, '/index.html')).toMatchObject({
      tree: 'A[B], C',
      isOffered: true,
    });
  });

  test('of a novel are found from a chapter, and only a few chapters are opened', async () => {
    const chapter = `<a href="1.html">上一章</a><a href="./">目录</a><a href="3.html">下一章</a>${TEXT}`;
    const links = (numbers: number[]): string =>
      numbers.map((n) => `<dd><a href="${n}.html">第${n}章 山</a></dd>`).join('');
    const index = `<h1>山河</h1><div id=list><dl><dt>最新章节</dt>${links([900, 899])}<dt>正文</dt>${links(range(900))}</dl></div>`;
    const { entries, opened, isPartial } = await read((path) => (path === '/7/' ? index : chapter), '/7/2.html');
    expect(entries?.map(({ title }) => title)).toEqual(range(900).map((n) => `第${n}章 山`));
    expect(opened.length).toBeLessThan(20);
    expect(isPartial).toBeUndefined();
  });

  test('of 10,000 links are read', async () => {
    const sections = (n: number): string =>
      range(4)
        .map((id) => `<li><a href="p${n}.html#s${id}">S</a></li>`)
        .join('');
    const items = range(2000).map((n) => `<li><a href="p${n}.html">Page</a><ul>${sections(n)}</ul></li>`);
    const live = `<div class=toctree><ul>${items.join('')}</ul></div>`;
    expect((await read(() => TEXT, '/docs/contents.html', { live })).entries).toHaveLength(2000);
  });
});

describe('no table of contents', () => {
  const links = (href: (n: number) => string): string =>
    `<ul>${range(12)
      .map((n) => `<li><a href="${href(n)}">Some words</a></li>`)
      .join('')}</ul>`;
  test.each([
    ['the sections of this page', '/docs/a', `<aside class=toc><h2>Contents</h2>${links((n) => `#s${n}`)}</aside>`],
    ["a site's menu", '/p1', `<header><nav>${links((n) => `/p${n}`)}</nav></header>`],
    ['recent posts', '/a/p1', `<aside><h2>Recent posts</h2>${links((n) => `/a/p${n}`)}</aside>`],
    ['an archive', '/2024/01/p1', `<aside>${links((n) => `/2024/01/p${n}`)}</aside>`],
    ["a shop's categories", '/collections/c1', `<aside>${links((n) => `/collections/c${n}`)}</aside>`],
    ["a blog's logo", '/p1', '<link rel=next href="/p2"><a rel=home href="/">Blog</a>'],
    ["an encyclopedia's portal", '/wiki/A', '<a href="/wiki/Portal">Contents</a><a accesskey=u href="/up">Upload</a>'],
  ])('is seen in %s', async (_, path, html) => {
    expect(await read(() => html + TEXT, path)).toEqual({ tree: '', opened: [], isOffered: false });
  });
});

describe('addresses', () => {
  test.each([
    ['/a/', '/a', '/a.html', '/a/index.html#x', '/a/?utm_source=x', '/%61'],
    ['/中', '/%e4%b8%ad.html'],
    ['/', '/#/', '/index.html#/README', '/#/README.md?id=x'],
    ['/#/a', '/#/a.md', '/#/a/', '/#/a/README?id=x', '/#!/a'],
  ])('%s has one key', (...paths) => {
    expect(new Set(paths.map((path) => pageKey(SITE + path))).size).toBe(1);
  });

  test('different pages have different keys', () => {
    const paths = ['/', '/a', '/a?id=1', '/a?id=2', '/#/a', '/#/b', '/%E4', '/#/myindex', '/#/my'];
    expect(new Set(paths.map((path) => pageKey(SITE + path))).size).toBe(paths.length);
  });

  test.each([
    ['/a#%E4%B8%AD', '中'],
    ['/#/a?id=x', 'x'],
    ['/#/a#x', 'x'],
    ['/#/a', ''],
    ['/a?id=1', ''],
    ['/a#:~:text=x', ''],
  ])('%s points to "%s"', (path, anchor) => {
    expect(anchorOf(SITE + path)).toBe(anchor);
  });
});
