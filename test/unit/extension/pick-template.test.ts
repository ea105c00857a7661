import { expect, test } from 'vitest';
import { pickTemplate } from '../../../extension/save/pick-template.ts';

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
  ['*', 'file:///notes/page.html', true],
])('%s against %s is %s', (pattern, url, matches) => {
  expect(pickTemplate([template('a', pattern)], url) !== undefined).toBe(matches);
});

test('the longest matching pattern wins, and a pick by hand outranks it', () => {
  const templates = [
    template('all', '*'),
    template('recipes', 'example.com/recipes/'),
    template('site', 'example.com'),
  ];
  const url = 'https://example.com/recipes/soup';
  expect(pickTemplate(templates, url)?.id).toBe('recipes');
  expect(pickTemplate(templates, url, 'all')?.id).toBe('all');
  expect(pickTemplate(templates, url, '')).toBeUndefined();
});
