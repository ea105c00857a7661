import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBundle, USUAL_FUNCTIONS, withParentheses } from '../../tools/build/compile-early.ts';
import { bundlePageScript } from '../../tools/build/page-scripts.ts';

const BUNDLE = `var result = (function () {
  'use strict';
  var early = [...count(2)].map((n) => twice$1(n));
  function twice$1(n) { return ((a) => (b) => a + b)(n)(n); }
  function* count(n) { while (n > 0) yield n--; }
  async function later() { return '中😀'; }
  function rare() { return () => this; }
  return { early, later, rare };
})(); return result;`;

test('the named functions get parentheses, and work as before, also above their declarations', async () => {
  const code = withParentheses(BUNDLE, new Set(['early', 'twice', 'count', 'later']));
  expect(code).toContain('var twice$1 = (function(n) { return (((a) => ((b) => a + b)))(n)(n); });');
  expect(code).toContain('function rare() { return () => this; }');
  const { early, later, rare } = new Function(code)();
  expect([early, await later(), rare.call(undefined)()]).toEqual([[4, 2], '中😀', undefined]);
});

test('nearly all of the usual functions are still in the content script', async () => {
  const { declarations } = readBundle(await bundlePageScript('content', 'chrome', [], false));
  const names = readFileSync(USUAL_FUNCTIONS, 'utf8').match(/\S+/g);
  const found = names.filter((name) => declarations.some((each) => each.name === name));
  expect(found.length).toBeGreaterThan(0.9 * names.length);
});
