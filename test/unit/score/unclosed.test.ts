import { expect, test } from 'vitest';
import { clipHtml } from '../../../src/node/index.ts';

const TEXTS = {
  English: 'the harbour council met on Tuesday to discuss the old sea wall, which storms had damaged.',
  Chinese: '港口委员会周二开会，讨论被风暴损坏的旧海堤，渔民们表示维修来得太迟了。',
};
const OPENINGS = ['<div>', '<div class="item widget">', '<div><p>', '<div class="row"><div class="cell">', '<center>'];

function pageOf(items) {
  return `<title>Sea wall</title><div class="nav"><a href="/">Home</a> <a href="/news">News</a></div>
    <div class="content"><h1>Sea wall</h1>${items.join('')}</div>
    <div class="footer"><a href="/about">About us</a> <a href="/contact">Contact</a> © 2020 Harbour News</div>`;
}

test.each(OPENINGS.flatMap((opening) => Object.keys(TEXTS).map((language) => [opening, language])))(
  'no paragraph is lost where each opens %s and closes nothing, in %s',
  (opening, language) => {
    for (const count of [120, 360, 700]) {
      const items = Array.from({ length: count }, (_, at) => `${opening}Item ${at}: ${TEXTS[language]}`);
      expect(clipHtml(pageOf(items)).text.match(/Item \d+/g)).toHaveLength(count);
    }
  },
);

test('the footer that ends up inside the last of them stays out', () => {
  const items = Array.from({ length: 120 }, (_, at) => `<div>Item ${at}: ${TEXTS.English}`);
  expect(clipHtml(pageOf(items)).text).not.toContain('About us');
});
