import { expect, test } from 'vitest';
import { createRuleGuard } from '../../../src/node/guard.ts';
import { clipHtml } from '../../../src/node/index.ts';
import { openPages } from '../../../src/node/open.ts';

const PAGE = `<article>${'<p>Ants are small, and there is much to say about them.'.repeat(200)}</article>`;
const ENDLESS = `//p/${'../*[count('.repeat(8)}../*${')>count(.)]'.repeat(8)}`;

test.each([
  [{ keep: [ENDLESS] }, `The rule "${ENDLESS}" takes over 0.001 seconds`],
  [{ keep: ['p'], drop: [ENDLESS] }, `The rules "p", "${ENDLESS}" take over 0.001 seconds`],
])('rules that run out of time are named, and the next page is clipped', (rules, message) => {
  expect(() => clipHtml(PAGE, { ...rules, guardRules: createRuleGuard(rules, 1) })).toThrow(message);
  expect(clipHtml(PAGE, { keep: ['//p'] }).text).toContain('Ants are small');
});

test('a page is opened with a time limit only if it has rules', () => {
  const guardOf = (options) => openPages(PAGE, options, new Set())[1].guardRules;
  expect([guardOf({ drop: ['p'] }), guardOf({})]).toEqual([expect.any(Function), undefined]);
});
