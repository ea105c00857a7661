import { describe, expect, test } from 'vitest';
import { parseDocument } from '../../../src/node/parse.ts';
import { runRule } from '../../../src/select/query.ts';

const COUNT = 30_000;

// At this size, a rule whose time grew with the square of the page would time out.
describe('a page of many sections', { timeout: 30_000 }, () => {
  const page = parseDocument(`<article>${'<h2>Head</h2><p id=a>One</p><p>Two</p>'.repeat(COUNT)}</article>`);

  test.each([
    ['//h2/following-sibling::p[1]', COUNT],
    ['//h2/following-sibling::p', 2 * COUNT],
    ['//h2/following-sibling::table[1]', 0],
    ['//h2/following-sibling::p[not(@id)][last()]', 1],
    ['//h2/following-sibling::*[position() < 3]', 2 * COUNT],
    ['//h2/following-sibling::*[1][self::p]', COUNT],
    ['//p/preceding-sibling::h2[position() > 1]', COUNT - 1],
    ['//h2/following::p[2]', COUNT],
    ['//p/preceding::h2', COUNT],
    ['//p/ancestor::*//p', 2 * COUNT],
    ['//p/../h2', COUNT],
    ['//p[preceding-sibling::h2[1] = "Head"]', 2 * COUNT],
    ['//p[count(preceding-sibling::h2) = 7]', 2],
    ['//p[not(following::h2)]', 2],
    ['//p[. = (//p)[2]]', COUNT],
    ['//p[id(@id)]', COUNT],
    ['//p | //h2 | //p/@id | //p/text()', 6 * COUNT],
    ['(//p)[position() mod 2 = 0]', COUNT],
    ['p:nth-child(3n)', COUNT],
    ['p:nth-last-of-type(2)', 1],
    [':nth-child(even of p)', COUNT],
    ['p:last-child, h2:only-of-type, p:first-of-type', 2],
    ['table ~ p', 0],
    ['h2 ~ h2 ~ p', 2 * COUNT - 2],
    ['h2:has(~ table)', 0],
    ['h2:has(+ p)', COUNT],
    ['article:has(table) p', 0],
  ])('%s', (rule, count) => {
    expect(runRule(page, rule).length).toBe(count);
  });
});
