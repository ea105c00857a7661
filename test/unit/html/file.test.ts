import { parse } from 'parse5';
import { expect, test } from 'vitest';
import { portableAddress } from '../../../src/html/address.ts';
import { writeHtmlFile } from '../../../src/html/file.ts';
import { book, chapter, footnote, META, paragraph, reference } from '../../support/books.ts';

test('an article is one valid page, with its styles and its source, and no script', () => {
  const html = writeHtmlFile(book([chapter([paragraph('<script>')], { title: '</title><script>', author: 'Ada' })]));
  const errors = [];
  parse(html, { onParseError: ({ code }) => errors.push(code) });
  expect(errors).toEqual([]);
  expect(html).not.toMatch(/<script|<nav|url\(|@import/);
  expect(html).toContain(`content="default-src 'none'; img-src data:;`);
  expect(html).toContain('.article ul > .task {');
  expect(html).toContain(`<span class="author">Ada</span> · <a href="${META.url}">Bakery</a>`);
});

test('several chapters have a table of contents, and their ids stay apart', () => {
  const nodes = [paragraph('a', reference('1')), footnote('1', 'b')];
  const html = writeHtmlFile(book([chapter(nodes), chapter(nodes, { title: 'Cake' })]));
  const ids = [...html.matchAll(/ id="(.*?)"/g)].map(([, id]) => id);
  const targets = [...html.matchAll(/ href="#(.*?)"/g)].map(([, id]) => id);
  expect(html).toContain('<ol><li><a href="#c1">Bread</a></li><li><a href="#c2">Cake</a></li></ol></nav>');
  expect(new Set(ids).size).toBe(6);
  expect(targets.toSorted()).toEqual(ids.toSorted());
});

test.each([
  ['https://example.com/a|b[1]?q={x}%zz#a#b', 'https://example.com/a%7Cb%5B1%5D?q=%7Bx%7D%25zz#a%23b'],
  ['https://name:word@例子.example/%E8%B7%AF', 'https://xn--fsqu00a.example/%E8%B7%AF'],
  ['mailto:a b@example.com', 'mailto:a%20b@example.com'],
  ...['../a', '#a', 'file:///a', 'javascript:a()', 'mailto:', 'http://', 'http://a{b}/'].map((url) => [url, undefined]),
])('the address %s is written as %s', (address, written) => {
  expect(portableAddress(address)).toBe(written);
});
