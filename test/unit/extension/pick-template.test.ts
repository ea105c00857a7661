import { expect, test } from 'vitest';
import { pickTemplate } from '../../../extension/save/pick-template.ts';
import { readPatterns } from '../../../extension/save/url-pattern.ts';

const template = (id: string, ...patterns: string[]) => ({ id, name: id, patterns, note: '', fileName: '' });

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
])('%s against %s is %s', (pattern, url, matches) => {
  expect(pickTemplate([template('a', pattern)], url) !== undefined).toBe(matches);
});

test('the longest matching pattern wins, and a pick by hand outranks it', () => {
  const templates = [
    template('all', '*'),
    template('recipes', 'example.com/recipes/'),
    template('site', 'https://www.example.com/'),
  ];
  const url = 'https://example.com/recipes/soup';
  expect(pickTemplate(templates, url)?.id).toBe('recipes');
  expect(pickTemplate(templates, url, 'all')?.id).toBe('all');
  expect(pickTemplate(templates, url, '')).toBeUndefined();
  expect(pickTemplate(templates, url, 'deleted')?.id).toBe('recipes');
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
