import { expect, test, vi } from 'vitest';
import { matchTemplate } from '../../../extension/save/match-template.ts';
import { readTriggers } from '../../../extension/save/triggers.ts';
import { readPatterns } from '../../../extension/save/url-pattern.ts';
import { pickTemplate } from '../../../extension/storage/templates.ts';

vi.mock('webextension-polyfill', () => ({ default: {} }));
vi.mock('../../../extension/save/own-document.ts', () => ({
  callOwnDocument: async (_, source, flags, text) => new RegExp(source, flags).test(text),
}));

const template = (id: string, ...patterns: string[]) => ({ id, name: id, patterns, note: '', fileName: '' });

/** The page's answers are cached already, so the page is not asked. */
async function fitting(templates, pageUrl, { things = [], metas = [] } = {}) {
  const pageAnswers = { '["head"]': { jsonLd: [JSON.stringify(things)], metas, base: pageUrl } };
  return (await matchTemplate(templates, { tabId: 1, pageUrl, pageAnswers, warnings: [] })).id;
}

test.each([
  ['example.com', 'https://www.example.com/a', true],
  ['example.com', 'https://example.community/', false],
  ['example.com', 'https://other.test/?from=example.com', false],
  ['https://Example.com/recipes/', 'http://example.com/recipes/soup', true],
  ['example.com/recipes/', 'https://example.com/news/', false],
  ['*.example.org', 'https://blog.example.org/post', true],
  ['*://example.com/*/issues/*', 'https://example.com/pith/issues/3', true],
  ['example.com/wiki/潮汐', 'https://example.com/wiki/%E6%BD%AE%E6%B1%90', true],
  ['*.example.org', 'https://www.example.org/', true],
  ['*.example.org', 'https://a.b.example.org:8443/', true],
  ['*.example.org', 'https://example.org/', false],
  ['*.example.org', 'https://shop.example.org.uk/', false],
  ['*.example.org', 'https://other.test/post?utm_source=blog.example.org', false],
  ['*.example.org/blog/', 'https://other.test/a.example.org/blog/', false],
  ['example.com', 'https://example.com@other.test/', false],
  ['www.example.com', 'https://example.com/', true],
  ['example.com/recipes/', 'https://example.com:8080/recipes/soup', true],
  ['example.com:8080', 'https://example.com:9090/', false],
  ['example.com/*/issues/', 'https://example.com/login?to=/pith/issues/', false],
  ['example.com/view?kind=recipe', 'https://example.com/view?kind=recipe&id=2', true],
  ['example.com/#/recipes/', 'https://example.com/#/recipes/soup', true],
  ['*/recipes/', 'https://example.com/en/recipes/soup', true],
  ['*recipes*', 'https://example.com/en/recipes/soup', true],
  ['a.test, b.test', 'https://b.test/', true],
  ['a.test b.test/posts/', 'https://b.test/posts/1', true],
  ['a.test/x，b.test', 'https://a.test/x', true],
  ['https://a.test,b.test', 'https://b.test/', true],
  ['a.test/x,b.test/y', 'https://b.test/y', true],
  ['example.com/maps/1,2', 'https://example.com/maps/1,3', false],
  ['example.com/New York', 'https://example.com/New%20York', true],
  ['例子.中国', 'https://xn--fsqu00a.xn--fiqs8s/', true],
  ['file:///notes/', 'file:///notes/page.html', true],
  ['*', 'file:///notes/page.html', true],
  ['/^https:\\/\\/a\\.test\\/\\d{1,3}(?!\\d)/', 'https://a.test/12', true],
  ['/^https:\\/\\/a\\.test\\/\\d{1,3}(?!\\d)/', 'https://a.test/1234', false],
  ['/SOUP/i', 'https://a.test/soup', true],
])('%s against %s is %s', async (pattern, url, matches) => {
  expect(await fitting([template('a', pattern)], url)).toBe(matches ? 'a' : '');
});

const SOUP = {
  things: [
    { '@type': 'VideoObject' },
    { '@graph': [{ '@type': ['Recipe', 'NewsArticle'], name: 'Soup, cold', author: { '@type': 'Person' } }] },
  ],
  metas: [{ property: 'og:type', content: 'article' }],
};

test.each([
  ['Recipe', true],
  ['schema:Recipe', true],
  ['schema:@NewsArticle', true],
  ['schema:Movie, schema:Recipe', true],
  ['schema:@Recipe.name', true],
  ['schema:@Recipe.name=Soup, cold', true],
  ['schema:@Recipe.name=Cake', false],
  ['schema:@Recipe.cookTime', false],
  ['schema:Person', false],
  ['Product', false],
  ['meta:og:type=article', true],
  ['meta:citation_title', false],
])('%s against a recipe is %s', async (pattern, matches) => {
  expect(await fitting([template('a', pattern)], 'https://a.test/', SOUP)).toBe(matches ? 'a' : '');
});

test('an address outranks an expression, then a type, a video and any page', async () => {
  const ranked = ['a.test', '/test/', 'schema:Recipe', 'schema:VideoObject', '*'].map((each) => template(each, each));
  for (const [place, { id }] of ranked.entries())
    expect(await fitting(ranked.slice(place).toReversed(), 'https://a.test/', SOUP)).toBe(id);
});

test('a broken expression and a nameless type are known as such', () => {
  const triggers = readTriggers(['/a(/', '/a, b/', 'schema:', 'schema:@Recipe']);
  expect(triggers.map(({ isValid }) => isValid)).toEqual([false, true, false, true]);
});

test('the longest matching pattern wins, and a pick by hand outranks it', async () => {
  const templates = [
    template('all', '*'),
    template('recipes', 'example.com/recipes/'),
    template('site', 'https://www.example.com/'),
  ];
  const id = await fitting(templates, 'https://example.com/recipes/soup');
  expect(pickTemplate(templates, id)?.id).toBe('recipes');
  expect(pickTemplate(templates, id, 'all')?.id).toBe('all');
  expect(pickTemplate(templates, id, '')).toBeUndefined();
  expect(pickTemplate(templates, id, 'deleted')?.id).toBe('recipes');
});

test('a pattern that no address can match is known as such', () => {
  const patterns = readPatterns([
    '*',
    '*.a.test/x',
    'file:///notes/',
    '[::1]:80',
    '/recipes/',
    '.a.test',
    '^a\\.test$',
  ]);
  expect(patterns.filter(({ isValid }) => !isValid).map(({ text }) => text)).toEqual([
    '/recipes/',
    '.a.test',
    '^a\\.test$',
  ]);
});
