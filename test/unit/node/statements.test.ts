import { expect, test } from 'vitest';
import { readStatements } from '../../../src/node/styles/statements.ts';

test.each([
  ['a{b:c;d:e}', 'a{|b:c;|d:e}|}'],
  ['a/*;{*/b;c/* open;', 'ab;|c}'],
  ['<!-- .a-->b{} -->', ' .a-->b{|}| }'],
  ['a:"\\";}";b:\'/*\';', 'a:"\\";}";|b:\'/*\';|}'],
  ['a:"open;\n;b:"goes\\\r\n;on";', 'a:"open;\n;|b:"goes\\\r\n;on";|}'],
  ['a:URL(b;\'/*\\));c:url( "d)" );', 'a:URL(b;\'/*\\));|c:url( "d)" );|}'],
  ['.a\\{[b=;]:is(;){', '.a\\{[b=;]:is(;){|}'],
  ['a);b', 'a);|b}'],
])('%j is split where a browser splits it', (css, expected) => {
  const statements: string[] = [];
  readStatements(css, (text, terminator) => statements.push(text + terminator));
  expect(statements.join('|')).toBe(expected);
});

test('millions of escapes do not overflow the stack', () => {
  const terminators: string[] = [];
  readStatements(`a:"${'\\a'.repeat(9_000_000)};`, (_, terminator) => terminators.push(terminator));
  expect(terminators.at(-1)).toBe('}');
});
