import { describe, expect, test } from 'vitest';
import { roleBits } from '../../../src/lexicon/roles.ts';
import { parseDocument } from '../../../src/node/parse.ts';
import { readPageFacts } from '../../../src/score/facts/page.ts';
import { RULES } from '../../../src/score/shape/rules.ts';
import { takeSnapshot } from '../../../src/snapshot/snapshot.ts';
import { RULE_NAMES, rulesWithout } from '../../../tools/bench/shaping.ts';
import { linked, shape } from '../../support/shape.ts';
import { paragraphs, STORY } from '../../support/site.ts';

const TITLE = '<h1>The last ferry</h1>';
const [START, END] = [paragraphs(STORY.slice(0, 2)), paragraphs(STORY.slice(2))];
const article = (middle, after = '') => `<article data-p=0.9>${TITLE}${START}${middle}${END}${after}</article>`;
/** Puts the markup in a box of its own, so that it does not stand in the text's column. */
const boxed = (inner) => article(`<div class=box>${inner}</div>`);
/** A post whose text has a box of its own, with a theme's parts after it. */
const post = (after) => `<article>${TITLE}<div data-p=0.9>${START}</div>${after}</article>`;
const LICENCE_BOX = `<div data-p=0.9><div>Maya Lindqvist</div><div><a href="https://creativecommons.org/licenses/by/4.0/">Some</a> rights are reserved by the writer of this post.</div></div>`;
const SENTENCE = 'Nobody on the island had expected the timetable to change so soon, least of all the crew.';
const links = (...texts) => texts.map((text, at) => `<li><a href="/page/${at}">${text}</a>`).join('');
const thread = (name, probability) =>
  ['Ada', 'Bo', 'Cyd']
    .map(
      (author, at) => `<div class="${name}" data-p=${at === 1 ? 0.01 : probability}>
        <div class="head"><a class="author" href="/users/${author}">${author}</a> <time datetime="2025-05-0${at + 1}">${at + 1} May 2025</time></div>
        <div class="text"><p>${author} says: ${STORY[at]}</p></div><div class="actions" data-p=0.9><button>Quote ${author}</button></div></div>`,
    )
    .join('');
const FORUM = `${TITLE}<main>${thread('post', 0.9)}</main>`;
const withLineBeforePost = (line) => FORUM.replace('<div class="post" data-p=0.01>', `${line}$&`);
const SHORT_POST = `<article>${TITLE}<div>4 May 2025</div><p>${SENTENCE}</p></article><footer data-p=0.9>${START}</footer>`;
const ENTRIES = `<main>${TITLE}<ul>${links('Routes', 'Fares', 'Timetables', 'Bicycles', 'Animals')}</ul></main>`;
const CONTENTS = `${ENTRIES}<div data-p=0.9><a href="/about">About the company. ${STORY.join(' ')}</a></div>`;

const SHOP = `<meta property=og:type content=product><div>${TITLE}<div>£24</div><div data-p=0.9>${START}</div></div>`;
const product = (name) => `<div class=tile><img src=/a.jpg><div><a href=/item>${name}</a></div><div>£9</div></div>`;

/** For each rule, a page and the words of a block that the rule alone keeps or drops. */
const CASES = {
  'whole-body': { page: article(`<div data-p=0.12>${SENTENCE}</div>`), keeps: 'Nobody' },
  column: { page: article('', `<ul data-p=0.001>${links('Fares', 'Routes')}</ul>`), keeps: 'Fares' },
  structures: {
    page: article('<div class=context-menu data-p=0.001><button>Copy</button><pre><code>make ferry</code></pre></div>'),
    keeps: 'make ferry',
  },
  operations: {
    page: `${article('')}<div><button aria-expanded=true><b>GET</b> <i>/sailings</i></button><div>No parameters</div></div>`,
    keeps: 'No parameters',
  },
  summary: { page: `<header>${TITLE}<p>${SENTENCE}</p></header><div data-p=0.9>${START}${END}</div>`, keeps: 'Nobody' },
  paragraphs: {
    page: `${article('').replaceAll('<p>', '<p class=text>')}<div><ul>${links(...STORY)}</ul><p class=text data-p=0.2>${SENTENCE}</p></div>`,
    keeps: 'Nobody',
  },
  declared: {
    page: `${linked({ '@type': 'Article', articleBody: SENTENCE })}${article('')}<div><ul>${links(...STORY)}</ul><div data-p=0.1>${SENTENCE}</div></div>`,
    keeps: 'Nobody',
  },
  recipe: {
    page: `${article('')}<form><b>Ingredients</b><div>2 eggs</div><div>1 cup oats</div><div>Salt</div></form>`,
    keeps: 'Salt',
  },
  pager: {
    page: article('', '<div><b>1</b> <a href="?page=2">2</a> <a href="?page=2">Next page</a></div>'),
    drops: 'Next page',
  },
  product: { page: SHOP, keeps: '£24' },
  'other-products': {
    page: SHOP.replace('</p>', `$&<div>${product('A map of the sound')}${product('A flask for two')}</div>`),
    drops: 'flask',
  },
  requests: { page: boxed('<p>To view this content, accept the cookies of its provider.</p>'), drops: 'cookies' },
  'repeated-captions': {
    page: article(
      `<figure><img src=/a.jpg><figcaption>${SENTENCE}</figcaption></figure><div class=zoom><b>${SENTENCE}</b></div>`,
    ),
    drops: 'Nobody',
    isLast: true,
  },
  byline: {
    page: `<meta name=author content="Ada Keel">${article('').replace('</h1>', '$&<div>Ada Keel, harbour reporter</div>')}`,
    drops: 'Ada Keel',
  },
  'article-links': {
    page:
      linked({ '@type': 'NewsArticle' }) + article('<p data-p=0.5><a href=/fares>FARES RISE AGAIN THIS WINTER</a></p>'),
    drops: 'FARES',
  },
  'short-post': { page: SHORT_POST, keeps: 'Nobody' },
  contents: { page: CONTENTS, keeps: 'Fares' },
  posts: { page: FORUM, keeps: 'Bo says' },
  title: { page: article(''), drops: 'The last ferry' },
  adverts: { page: article('<div>Advertisement</div>'), drops: 'Advertisement' },
  'page-actions': { page: article('<div><a href=/print>Print Recipe</a> <a href=/pin>Pin</a></div>'), drops: 'Print' },
  'carousel-controls': {
    page: article('<div class=swiper><img src=/ferry.jpg><div>1 / 3</div></div>'),
    drops: '1 / 3',
  },
  'read-also': { page: article('<p>Read also: <a href=/fares>Fares rise again this winter</a></p>'), drops: 'Fares' },
  'article-cards': {
    page: article('<div><img src=/pier.jpg><h3><a href=/pier>Pier repairs</a></h3><div class=byline>Ada</div></div>'),
    drops: 'Pier repairs',
  },
  'next-articles': {
    page: `${article('')}<article data-p=0.9><h1>The school run</h1>${paragraphs([SENTENCE, SENTENCE])}</article>`,
    drops: 'Nobody',
  },
  notices: { page: article('', '<p>Copyright 2025 The Island Press. All rights reserved.</p>'), drops: 'Copyright' },
  'comment-boxes': {
    page: article('', `<div id=comments><h2>2 comments</h2>${paragraphs([SENTENCE, 'Agreed.'])}</div>`),
    drops: 'Nobody',
  },
  'comment-posts': {
    page: `${article('').replace(/<(\/?)p>/g, '<$1div>')}<div>${thread('comment', 0.9)}</div>`,
    drops: 'Ada says',
  },
  'around-posts': { page: FORUM, drops: 'Quote Ada' },
  'thread-events': { page: withLineBeforePost('<div data-p=0.9>Bo closed this 3 hours ago</div>'), drops: 'Bo closed' },
  'around-short-post': { page: SHORT_POST, drops: STORY[0] },
  'around-column': { page: post(`<div class=tags data-p=0.9><a href=/tags/sea>Sea</a></div>`), drops: 'Sea' },
  licence: { page: post(LICENCE_BOX), drops: 'Maya' },
  'table-of-contents': {
    page: article(
      '<div><div>Contents</div><ul class=toc><li><a href=#a>Winter</a><li><a href=#b>Summer</a></ul></div>',
    ),
    drops: 'Contents',
  },
  'around-contents': { page: CONTENTS, drops: 'About the company' },
  'tables-and-lists': { page: boxed('<ul><li>Bread<li>Milk<li data-p=0.001>Salt</ul>'), keeps: 'Salt' },
  code: {
    page: `${article('')}<div class=cm-editor><div class=cm-content><div class=cm-line data-p=0.9>make ferry</div><div class=cm-line>make pier</div></div></div>`,
    keeps: 'make pier',
  },
  headings: { page: boxed(`<h2 data-p=0.001>Winter</h2><p>${SENTENCE}</p>`), keeps: 'Winter' },
  'dated-headings': {
    page: boxed(
      `<div data-p=0.001><h2><a href=/2>v2.1</a></h2><div><time datetime=2025-05-04>4 May</time></div></div><p>${SENTENCE}</p>`,
    ),
    keeps: 'v2.1',
  },
  writers: {
    page: boxed(`<div class=tweet><div data-p=0.001><a href="https://x.com/ada">Ada Keel</a> <a href="https://x.com/ada">@ada</a></div>
      <p>${SENTENCE}</p><a data-p=0.001 href="https://x.com/ada/status/1234567890"><time>4 May 2025</time></a></div>`),
    keeps: 'Ada Keel',
  },
  'fold-titles': {
    page: boxed(`<details><summary data-p=0.001>Bicycles</summary><p>${SENTENCE}</p></details>`),
    keeps: 'Bicycles',
  },
  figures: { page: article('<p><img src=/ferry.jpg width=600 height=400></p>'), keeps: 'ferry.jpg' },
  footnotes: {
    page: `${article(`<p>${SENTENCE}<sup><a href=#fn1>1</a></sup></p>`)}<ol class=footnotes><li id=fn1>Harbour report</ol>`,
    keeps: 'Harbour report',
  },
  sources: {
    page: article('', `<div data-p=0.001><p>Sources:</p><ul>${links('Harbour report', 'Yard records')}</ul></div>`),
    keeps: 'Yard records',
  },
  'quotation-sources': {
    page: article('', `<blockquote><p>${SENTENCE}</p><footer data-p=0.001>Wren Hale</footer></blockquote>`),
    keeps: 'Wren Hale',
  },
  tabs: {
    page: article(`<div><div role=tablist data-p=0.001><button role=tab aria-controls=a>Summer</button></div>
      <div role=tabpanel id=a><p>${SENTENCE}</p></div></div>`),
    keeps: 'Summer',
  },
};

test.each(RULE_NAMES)('a page needs the rule %s', (name) => {
  const { page, keeps, drops, isLast } = CASES[name];
  const check = isLast ? 'keepsLast' : 'keeps';
  expect(shape(page)[check](keeps ?? drops)).toBe(Boolean(keeps));
  expect(shape(page, rulesWithout(name))[check](keeps ?? drops)).toBe(!keeps);
});

test.each([
  [
    'a section called "Comments" stays',
    `<h2>Winter</h2><p>${SENTENCE}</p><h2 data-p=0.001>Comments</h2><p data-p=0.001>Use a hash.</p>`,
    'Use a hash',
    true,
  ],
  [
    'a section of related links stays',
    `<h2>Winter</h2><p>${SENTENCE}</p><h2>Related</h2><ul>${links('Fares')}</ul>`,
    'Fares',
    true,
  ],
  ['a licence that the author names stays', '<p>The photographs are under CC BY 4.0.</p>', 'CC BY', true],
  [
    'a formula at the end stays, whatever its class',
    '<div class=math><math display=block class=has-menu><mi>x</mi></math></div>',
    'formula',
    true,
  ],
  [
    'a list that is named as a share bar goes',
    `<ul class=share data-p=0.001>${links('Mail', 'Chat')}</ul>`,
    'Mail',
    false,
  ],
  [
    'the footer of a quotation stays, however sure the model is of it',
    `<blockquote><p>${SENTENCE}</p><footer>Wren Hale</footer></blockquote>`,
    'Wren Hale',
    true,
  ],
  [
    'a box of links that is named as an advert goes',
    '<div class=advert><a href=/boats>Boats</a></div>',
    'Boats',
    false,
  ],
  [
    'a link to another page stays, although it is called "Contents"',
    `<ul>${links('Contents')}</ul><div data-p=0.001><a href=#top>Top</a></div>`,
    'Contents',
    true,
  ],
  ['a closing request to subscribe goes', '<p data-p=0.001>Subscribe to our newsletter</p>', 'Subscribe', false],
  [
    'links to the next post go',
    '<div class=pagination><a href=/next><div>Next</div><div>Fares</div></a></div>',
    'Fares',
    false,
  ],
])('at the end of the column, %s', (_, after, words, isKept) => {
  expect(shape(article('', after)).keeps(words)).toBe(isKept);
});

test("the tags and the date in a header at the top of the column go, and the post's subtitle stays", () => {
  const header = '<header><a href=/tags/sea>Sea</a><div>4 May 2025</div><div>An island without a bridge</div></header>';
  const page = shape(`${TITLE}<article data-p=0.9>${header}${START}</article>`);
  expect(['Sea', '4 May', 'An island without'].map(page.keeps)).toEqual([false, false, true]);
});

test('an outline is no picture post, and keeps a line that reads like a date', () => {
  const outline = '<div data-p=0.9><h2>Fares</h2><ul><li>Bicycles<li>Prices in 2025<li>Animals</ul></div>';
  const page = shape(
    `<article>${TITLE}${outline}<div class=donate><img src=/code.png width=300 height=300></div></article>`,
  );
  expect(['Bicycles', 'Prices in 2025', 'code.png'].map(page.keeps)).toEqual([true, true, false]);
});

test('a licence box goes from under a post that is shorter than it', () => {
  const box =
    '<ul><li class=post-copyright>All posts on this blog are under the licence CC BY-NC-SA 4.0, unless they say so.</ul>';
  const page = shape(`<article data-p=0.9>${TITLE}<div><h2>Winter</h2><p>No ferry.</p></div>${box}</article>`);
  expect(['No ferry', 'All posts'].map(page.keeps)).toEqual([true, false]);
});

test("the entries of a page of contents stay beside a longer list of the site's", () => {
  const page = shape(`${ENTRIES}<div data-p=0.9><ul>${links(...STORY.map((line) => line.slice(0, 40)))}</ul></div>`);
  expect(page.keeps('Fares')).toBe(true);
});

test('the labels of tabs stay, although all their panels are shown', () => {
  const row = '<div class=nav-tabs data-p=0.001><div class=tab>Linux</div><div class=tab>Windows</div></div>';
  const page = shape(article(`<div class=tabs>${row}<div><p>${SENTENCE}</p></div></div>`));
  expect(['Linux', 'Windows'].map(page.keeps)).toEqual([true, true]);
});

test('a warning stays after kept text, although that is not in the main column', () => {
  const warning = '<div class=warning><div class=label>Warning</div><div>Mind the ramp</div></div>';
  const page = shape(`${article('')}<div><p data-p=0.9>${SENTENCE}</p>${warning}</div>`);
  expect(['Warning', 'Mind the ramp'].map(page.keeps)).toEqual([true, true]);
});

test('a section whose id repeats its heading has no role, unlike a lone box of comments', () => {
  const section = (id, title) => `<section id=${id}><h2>${title}</h2><p>${SENTENCE}</p></section>`;
  const rolesAtEnd = (body) => readPageFacts(takeSnapshot(parseDocument(body))).passages.at(-1).region.inheritedRoles;
  const comments = section('comments', 'Comments');
  expect(rolesAtEnd(`${START}${section('the-file', 'The file')}${comments}`)).toBe(0);
  expect(rolesAtEnd(`${START}${comments}`)).toBe(roleBits('comments'));
});

test('a dated line stays where text follows it between two posts', () => {
  const page = shape(
    withLineBeforePost(`<section data-p=0.9><div>Guest, 3 hours ago</div><p>${SENTENCE}</p></section>`),
  );
  expect(['Guest', 'Nobody'].map(page.keeps)).toEqual([true, true]);
});

test.each([
  ['are comments under a picture that follows the headline', '', false],
  ['are the body if the only picture is further down', '<div>Home › Travel</div>', true],
])('posts that the markup calls comments %s', (_, between, isBody) => {
  const page = shape(
    `<div data-p=0.9>${TITLE}</div>${between}<img src=/wide.png width=600 height=400><div>${thread('comment', 0.9)}</div>`,
  );
  expect(page.keeps('Ada says')).toBe(isBody);
});

describe('the resolver', () => {
  test('gives the same scores whatever the order of the rules', () => {
    const reversed = Object.fromEntries(
      Object.entries(RULES).map(([phase, rules]) => [phase, Object.fromEntries(Object.entries(rules).reverse())]),
    );
    for (const { page } of Object.values(CASES)) expect(shape(page, reversed).scores).toEqual(shape(page).scores);
  });

  test('does not let exclusions leave nothing', () => {
    const page = shape(`<meta name=author content="Ada Keel"><div data-p=0.9>${TITLE}<p>By Ada Keel</p></div>`);
    expect(page.keeps('Ada Keel')).toBe(true);
  });

  test('does not let a list bring back an excluded item', () => {
    const page = shape(article('<ul><li>Bread<li>Milk<li>Read also: <a href=/fares>Fares rise again</a></ul>'));
    expect(['Bread', 'Milk', 'Fares'].map(page.keeps)).toEqual([true, true, false]);
    expect(page.reasonFor('Fares')).toBe('points to another article');
  });

  test('does not let an exclusion take a post apart', () => {
    const page = shape(FORUM.replace('<p>Cyd says', '<p>Advertisement</p>$&'));
    expect(page.keeps('Advertisement')).toBe(true);
  });

  test('follows a chain of attachments to its end', () => {
    const chain =
      '<div data-p=0.001><h2>Winter</h2><h3>Supplies</h3><ul><li>Salt<li data-p=0.9>Bread<li data-p=0.9>Milk</ul></div>';
    const page = shape(article(chain));
    expect(['Winter', 'Supplies', 'Salt'].map(page.keeps)).toEqual([true, true, true]);
    expect(['Winter', 'Salt', 'Milk'].map(page.reasonFor)).toEqual([
      'heads kept text',
      'goes with its table or list',
      undefined,
    ]);
  });
});
