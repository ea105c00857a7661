import { describe, expect, test } from 'vitest';
import { Clipper } from '../../src/clipper.ts';
import { clipHtml } from '../../src/node/index.ts';
import { parsePage } from '../../src/node/parse.ts';
import { findPager, type Pager } from '../../src/recognize/pager/pager.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import { CHINESE, CHINESE_STORY, paragraphs, STORY, sitePage } from '../support/site.ts';
import { BUILDS, TALK, threadPage } from '../support/threads.ts';

const SITE = 'https://example.com';
const TEXT = paragraphs(STORY);
const a = (href: string, label: string | number, attributes = ''): string =>
  `<a href="${href}" ${attributes}>${label}</a>`;
/** Links each number to the address with that number in place of `N`. */
const numbers = (address: string, ...pages: number[]): string =>
  pages.map((page) => a(address.replace('N', `${page}`), page)).join(' ');
const article = (pager: string): string => sitePage(`${TEXT}<div>${pager}</div>`);
const local = (url: string | undefined): string | undefined => url?.replace(SITE, '');

function read(html: string, url: string): { snapshot: Snapshot; pagerAt(threshold?: number): Pager | undefined } {
  const snapshot = takeSnapshot(parsePage(html, new Set()).document as unknown as Document, { url });
  const clipper = new Clipper(snapshot);
  return { snapshot, pagerAt: (threshold) => findPager(snapshot, clipper.select({ threshold })) };
}

describe('a pager gives the pages on either side', () => {
  test.each<[string, string, string, string | undefined, string?, number?]>([
    ['an unlinked number', '/ferry', `1 ${numbers('?page=N', 2, 3)}`, '/ferry?page=2', undefined, 1],
    ['a middle page', '/ferry/2/', `${a('/ferry/', 1)} <b>2</b> ${a('/ferry/3/', 3)}`, '/ferry/3/', '/ferry/', 2],
    ['a last page', '/ferry/3/', `${a('/ferry/', 1)} ${a('/ferry/2/', 2)} [3]`, undefined, '/ferry/2/', 3],
    ['a linked current number', '/f?pn=2', numbers('?pn=N', 1, 2, 3), '/f?pn=3', '/f?pn=1', 2],
    [
      'a marked number',
      '/f',
      `${a('/g/1', 1)}${a('/g/2', 2, 'aria-current="page"')}${a('/g/3', 3)}`,
      '/g/3',
      '/g/1',
      2,
    ],
    [
      'a window of numbers',
      '/f/41',
      `<p class=pagination>${a('40', 40)} <b>41</b> ${a('42', 42)}</p>`,
      '/f/42',
      '/f/40',
      41,
    ],
    ['no current number', '/f', numbers('?page=N', 1, 2, 3), '/f?page=2', undefined, 1],
    ['numbers from 0', '/f?page=1', `${a('/f', 1)} 2 ${a('?page=2', 3)}`, '/f?page=2', '/f', 2],
    ['offsets', '/f?t=7&start=20', `${a('?t=7', 1)} <b>2</b> ${a('?t=7&start=40', 3)}`, '/f?t=7&start=40', '/f?t=7', 2],
    ['an offset of any name', '/f?o=20', `${a('?o=0', 'Prev')} ${a('?o=40', 'Next')}`, '/f?o=40', '/f?o=0'],
    [
      'ranges',
      '/f?s=11',
      `${a('?s=1', '1-10')} | 11-20 | ${a('?s=21', '21-25')} ${a('?s=21', '»')}`,
      '/f?s=21',
      '/f?s=1',
      2,
    ],
    [
      'descending numbers',
      '/q/page/98',
      `${numbers('/q/page/N', 99)} <b>98</b> ${numbers('/q/page/N', 97, 96)}`,
      '/q/page/97',
      '/q/page/99',
    ],
    ['a suffix', '/ferry-tales', `1 | ${a('/ferry-tales-p2', 2)}`, '/ferry-tales-p2', undefined, 1],
    [
      'another form of address',
      '/',
      `<b>1</b> ${numbers('/list.php?cat=a&page=N', 2, 3)}`,
      '/list.php?cat=a&page=2',
      undefined,
      1,
    ],
    [
      'titles',
      '/ferry/',
      `<p>1. Intro</p><p>${a('/ferry/2/', '2. Method')}</p><p>${a('/ferry/3/', '3. Results')}</p>`,
      '/ferry/2/',
      undefined,
      1,
    ],
    [
      'titles without numbers',
      '/ferry',
      `${a('?page=2', 'Method')} ${a('?page=3', 'Results')}`,
      '/ferry?page=2',
      undefined,
      1,
    ],
    [
      'a menu',
      '/n/7_2.html',
      `<select><option value="7.html">第1页<option value="7_2.html" selected>第2页<option value="7_3.html">第3页</select>`,
      '/n/7_3.html',
      '/n/7.html',
      2,
    ],
    [
      'a menu of lengths beside it',
      '/f?p=2',
      `<select><option value="?limit=12" selected>12<option value="?limit=24">24</select>${a('?p=1', 1)} 2 ${a('?p=3', 3)}`,
      '/f?p=3',
      '/f?p=1',
      2,
    ],
    ['Next', '/ferry/', a('/ferry/2/#top', 'Next'), '/ferry/2/', undefined, 1],
    ['Older posts', '/page/2/', `${a('/page/3/', '← Older posts')} ${a('/', 'Newer posts →')}`, '/page/3/', '/', 2],
    ['Previous entries', '/page/2/', a('/page/3/', '« Previous entries'), '/page/3/', undefined, 2],
    ['a cursor', '/', a('/search?updated-max=2024-05-01', 'Older posts'), '/search?updated-max=2024-05-01'],
    ['Russian', '/news/?PAGEN_1=4', a('?PAGEN_1=5', 'След.'), '/news/?PAGEN_1=5', undefined, 4],
    ['Japanese', '/a/5120.html', a('/a/5120_2.html', '次のページへ'), '/a/5120_2.html', undefined, 1],
    ['an unknown language', '/f?page=2', a('?page=3', 'Tudalen nesaf'), '/f?page=3', undefined, 2],
    [
      'arrows',
      '/f?p=4',
      `${a('?p=1', '«')} ${a('?p=3', '‹')} ${a('?p=5', '›')} ${a('?p=9', '»')}`,
      '/f?p=5',
      '/f?p=3',
      4,
    ],
    ['a picture', '/f', a('/f/2', '<img src="/b.gif" alt="Weiter">'), '/f/2', undefined, 1],
    ['a spoken label', '/f', a('/f/2', '<svg></svg>', 'aria-label="Page suivante"'), '/f/2', undefined, 1],
    ['an icon', '/f', a('/f/2', '<i class="fa fa-angle-right"></i>'), '/f/2', undefined, 1],
    [
      'a hidden link',
      '/f',
      `<div style="display:none">${a('/f/page/2/', 'Next', 'class="next"')}</div>`,
      '/f/page/2/',
      undefined,
      1,
    ],
    ['a route', '/#/list', a('#/list/page/2', 'Next'), '/#/list/page/2', undefined, 1],
    [
      'an arrow past the numbers',
      '/f?page=2',
      `${a('?page=1', 1)} 2 ${a('?page=3', '»')}`,
      '/f?page=3',
      '/f?page=1',
      2,
    ],
    [
      'an arrow round to the start',
      '/f?page=3',
      `${numbers('?page=N', 1, 2)} 3 ${a('?page=1', 'Next')}`,
      undefined,
      '/f?page=2',
      3,
    ],
    [
      'a disabled arrow',
      '/f?page=2',
      `${a('?page=1', 'Prev')} ${a('?page=3', 'Next', 'class="disabled"')}`,
      undefined,
      '/f?page=1',
      2,
    ],
  ])('%s', (_, path, html, next, previous, number) => {
    const pager = read(article(html), SITE + path).pagerAt();
    expect([local(pager?.next), local(pager?.previous), pager?.number]).toEqual([next, previous, number]);
  });

  test('in Chinese', () => {
    const pager = `<div>共3页: ${a('8812.html', '上一页')} ${a('8812.html', 1)} <b>2</b> ${a('8812_3.html', 3)} ${a('8812_3.html', '下一页')}</div>`;
    const html = sitePage(`${paragraphs(CHINESE_STORY)}${pager}<p>${a('8813.html', '下一篇')}</p>`, '', CHINESE);
    expect(clipHtml(html, { url: `${SITE}/n/8812_2.html` }).next).toBe(`${SITE}/n/8812_3.html`);
  });

  test.each([
    ['', '?page=2', '?page=2'],
    ['', `${SITE}/f?page=2`, `${SITE}/f?page=2`],
    ['file:///saved/ferry.html', 'ferry_2.html', 'file:///saved/ferry_2.html'],
    ['file:///saved/1234.html', `${SITE}/f?page=2`, `${SITE}/f?page=2`],
  ])('on a page at "%s" that links to %s', (url, href, next) => {
    expect(clipHtml(article(`1 ${a(href, 2)}`), { url }).next).toBe(next);
    expect(clipHtml(article(a(href, 'Next')), { url }).next).toBe(next);
  });
});

describe('these are no pager', () => {
  const teasers = [1, 2, 3]
    .map((n) => `<h3>${a(`/s/${n}00`, 'Another story about the harbour and its boats')}</h3>`)
    .join('');
  test.each([
    ['the next post', '/archives/123', `<div class="pagination">${a('/archives/124', 'Next', 'rel="next"')}</div>`],
    ['the next post by its id', '/?p=12', a('/?p=13', 'Next post')],
    ['the next post by its title', '/?p=12', a('/?p=13', 'Winter timetable', 'rel="next"')],
    ['the next chapter', '/book/ch01.html', a('ch02.html', '下一页')],
    ['the next page of a manual', '/guide/start', `<div class="pager">${a('/guide/install', 'Next page')}</div>`],
    ['a chapter with the same name', '/guide/intro.html', a('intro2.html', 'Next')],
    ['numbered chapters', '/book/chapter-1', `1 ${numbers('/book/chapter-N', 2, 3)}`],
    ['versions', '/docs/17/select', numbers('/docs/N/select', 18, 17, 16)],
    ['a calendar', '/2024/05/', `1 ${numbers('/2024/05/N/', 2, 3)} 4 5 6 7`],
    ['a carousel', '/f', `<div class="carousel">1 ${numbers('?page=N', 2, 3)}</div>`],
    ['a side column', '/f', `<aside>1 ${numbers('?page=N', 2, 3)}</aside>`],
    ['other stories', '/f', `${teasers}<div>1 ${numbers('?page=N', 2, 3)}</div>`],
    ['footnotes', '/f', `${numbers('#noteN', 1, 2, 3)} ${numbers('/notes#N', 1, 2, 3)}`],
    ['stars', '/f', numbers('?rating=N', 1, 2, 3, 4, 5)],
    ['shoe sizes', '/f', `38 ${numbers('?eu=N', 39, 40)}`],
    ['page lengths', '/f', `10 ${numbers('?per_page=N', 20, 50)}`],
    ['another site', '/f', `1 ${numbers('https://example.org/f?page=N', 2, 3)}`],
    ['an action', '/f', a('?page=2', 'Next', 'data-method="post"')],
    ['a site whose sections are numbered pages', '/', ''],
    ['logging out', '/f', a('/logout?page=2', 'Next')],
    ['a script', '/f', `1 ${numbers('javascript:page(N)', 2, 3)}`],
    ['a menu of sections', '/index.php', `<nav>${a('?page=2', 'About us')} ${a('?page=3', 'Contact')}</nav>`],
  ])('%s', (_, path, html) => {
    expect(read(article(html), SITE + path).pagerAt()).toBeUndefined();
  });
});

test('a pager lists its pages, and the blocks of both its copies', () => {
  const pager = `<p>Page 2 of 3</p><ul><li>${a('/f', 1)}<li>2<li>${a('?page=3', 3)}</ul><p>${a('?all', 'View all')}</p>`;
  const { snapshot, pagerAt } = read(
    sitePage(`${pager}${TEXT}<p>Read on. ${a('?page=3', 'Next')}</p>${pager}`),
    `${SITE}/f?page=2`,
  );
  const copy = ['Page 2 of 3', '1', '2', '3', 'View all'];
  expect(pagerAt()?.blocks.map((block) => snapshot.blocks[block]?.text)).toEqual([...copy, ...copy]);
  expect(Object.fromEntries(pagerAt()?.pages ?? [])).toEqual({ 1: `${SITE}/f`, 3: `${SITE}/f?page=3` });
  for (const threshold of [0, 0.2, 0.9, 1]) expect(pagerAt(threshold)).toBe(pagerAt());
});

test('of two pagers, the one of the longer list counts', () => {
  const short = `<div><p>${STORY[0]}</p><div>1 ${numbers('?tips_page=N', 2, 3)}</div></div>`;
  const html = sitePage(`${short}<div>${TEXT}<div>1 ${numbers('?page=N', 2, 3)}</div></div>`);
  expect(clipHtml(html, { url: `${SITE}/f` }).next).toBe(`${SITE}/f?page=2`);
});

describe('the result', () => {
  const url = `${SITE}/f`;
  const posts = BUILDS['plain boxes'](TALK);
  const pager = `<div>1 ${numbers('?page=N', 2, 3)}</div>`;

  test('has no session id', () => {
    const { next, warnings } = clipHtml(article(a('?page=2&PHPSESSID=abc', 'Next')), { url });
    expect([next, warnings]).toEqual([`${url}?page=2`, [`The text goes on at ${url}?page=2`]]);
  });

  test('says that a last page starts earlier', () => {
    const clip = clipHtml(article(`${a('/f', 1)} 2`), { url: `${url}?page=2` });
    expect(clip).not.toHaveProperty('next');
    expect(clip.warnings).toEqual(['The text starts on an earlier page. The clip holds only this one.']);
  });

  test('warns once of a thread with a pager', () => {
    const { warnings } = clipHtml(threadPage(`<h2>40 replies</h2>${posts}${pager}`), { url });
    expect(warnings).toEqual([`The text goes on at ${url}?page=2`]);
  });

  test('has the next page of comments only if they are kept', () => {
    const html = sitePage(TEXT, `<section id="comments"><h2>Comments</h2>${pager}${posts}${pager}</section>`);
    expect(clipHtml(html, { url })).not.toHaveProperty('warnings');
    expect(clipHtml(html, { url, comments: true }).next).toBe(`${url}?page=2`);
  });
});
