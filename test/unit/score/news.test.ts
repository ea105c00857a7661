import { describe, expect, test } from 'vitest';
import { linked, shape } from '../../support/shape.ts';
import { CHINESE_STORY, paragraphs, STORY } from '../../support/site.ts';

const NEWS = linked({ '@type': 'NewsArticle', datePublished: '2025-05-04', author: { name: 'Ada Keel' } });
const story = (middle = '', header = '') =>
  `${NEWS}<header><h1>The last ferry</h1>${header}</header>
  <div data-p=0.9>${paragraphs(STORY.slice(0, 2))}${middle}${paragraphs(STORY.slice(2))}</div>`;
const SUMMARY = 'Islanders turn out in the rain to see off a boat that has served them since 1985';
const SHARE = '<div><a href=/mail>Mail</a></div>';
const OTHER = '<a href=/pier>The pier will be closed until the spring</a>';

describe('the summary stays', () => {
  test.each([
    ['without a full stop, and with a year', `<p>${SUMMARY}</p>`],
    ['as a heading', `<h2>${SUMMARY}</h2>`],
    ['after a share bar, by its name', `${SHARE}<div class=standfirst>${SUMMARY}</div>`],
    [
      'after a share bar, as the description',
      `<meta name=description content="${SUMMARY}">${SHARE}<div>${SUMMARY}</div>`,
    ],
  ])('%s', (_, header) => {
    expect(shape(story('', header)).kept).toEqual([SUMMARY, ...STORY]);
  });

  test('once, where the page has it twice', () => {
    expect(shape(story('', `<p class=lead>${SUMMARY}</p>`.repeat(2))).kept).toEqual([SUMMARY, ...STORY]);
  });
});

test.each([
  [
    'a pitch',
    '<div data-p=0.5><h3>Enjoying this?</h3><p>Subscribe for unlimited access.</p><a href=/buy>Subscribe now</a></div>',
  ],
  ['a Chinese pitch', '<div data-p=0.5><p>开通会员，畅读全站深度报道。</p><button>立即开通</button></div>'],
  [
    "an embed's request for consent",
    '<div><h3>Externer Inhalt</h3><p>Ich bin damit einverstanden, dass er geladen wird.</p></div>',
  ],
  ["a player's error", '<div><div>We are sorry, but this video has failed to load.</div></div>'],
  [
    'a Polish card',
    `<div><p>Czytaj więcej</p><div>${OTHER}</div><p>Work starts on Monday, and takes all winter.</p></div>`,
  ],
  ['a Swedish link', `<p>Läs också: ${OTHER}</p>`],
  ['a list of bare headlines', `<ul data-p=0.5><li>${OTHER}<li>${OTHER}</ul>`],
])('from between the paragraphs goes %s', (_, middle) => {
  expect(shape(story(middle)).kept).toEqual(STORY);
});

test.each([
  ['a paragraph on subscriptions', '<p>Fares can now be paid by subscription, the council said.</p>', 'Fares'],
  ['a list that names one', '<div data-p=0.5><ul><li>Monthly subscription: £40<li>Single: £3</ul></div>', 'Monthly'],
  ['a warning about browsers', '<div class=admonition><p>Your browser does not need this plugin.</p></div>', 'plugin'],
  [
    'a box of key points',
    '<aside><h3>In short</h3><ul><li>The ferry has gone<li>A new one is due</ul></aside>',
    'is due',
  ],
  [
    'a sentence that is all link',
    '<p data-p=0.5><a href=/fares>The new fares are listed in full here.</a></p>',
    'new fares',
  ],
  ['links that the text introduces', `<p>We have covered it before:</p><ul data-p=0.5><li>${OTHER}</ul>`, 'The pier'],
])('between the paragraphs stays %s', (_, middle, words) => {
  expect(shape(story(middle)).keeps(words)).toBe(true);
});

test('teasers under a label go from under a short Chinese story', () => {
  const teaser = (at) =>
    `<li><div><a href=/${at}>海豹重返北部海滩${at}</a></div><p>${CHINESE_STORY[1]}...【详细】</p></li>`;
  const related = `<div><div>相关新闻</div><ul data-p=0.6>${[1, 2, 3].map(teaser).join('')}</ul></div>`;
  expect(shape(`<h1>The last ferry</h1><p data-p=0.9>${CHINESE_STORY[0]}</p>${related}`).kept).toEqual([
    CHINESE_STORY[0],
  ]);
});

test("the byline and the day of publication go, and an event's day stays", () => {
  const header = '<div data-p=0.9><div>Ada Keel, harbour desk</div><div>4 May 2025, 09:10</div></div>';
  expect(['Ada Keel', '4 May', 'Open day'].map(shape(story('<p>Open day: 7 June 2025</p>', header)).keeps)).toEqual([
    false,
    false,
    true,
  ]);
});

test('a declared text that stops early, or is of another article, takes nothing away', () => {
  for (const articleBody of [STORY[0], 'The seals came back to the north beach in the first week of March.'])
    expect(shape(story().replace(NEWS, linked({ '@type': 'NewsArticle', articleBody }))).kept).toEqual(STORY);
});
