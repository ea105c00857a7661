import { expect, test } from 'vitest';
import { formulaWriter } from '../../../src/html/formula.ts';
import { serialize } from '../../../src/html/tree.ts';
import { all, textOf } from '../../support/books.ts';
import { FORMULAS } from '../../support/formulas.ts';

const writeFormula = (tex, isDisplay) => formulaWriter()(tex, isDisplay);
const shown = (math) => all(math, 'semantics')[0].children[0];

test.each(FORMULAS)('%s is converted', (tex, characters) => {
  for (const isDisplay of [true, false]) {
    const math = writeFormula(tex, isDisplay);
    expect(textOf(shown(math)).replace(/\s/g, '')).toBe(characters);
    expect(all(math, 'annotation').map(textOf)).toEqual([tex]);
    expect(math.attributes.display).toBe(isDisplay ? 'block' : undefined);
  }
});

test('the lines of a formula are rows', () => {
  expect(all(writeFormula('a=b\\\\c=d', true), 'mtr').map(textOf)).toEqual(['a=b', 'c=d']);
});

test('a macro serves the later formulas of its own document only', () => {
  const write = formulaWriter();
  write(String.raw`\newcommand{\pair}[2]{(#1,#2)} \def\one{1} \DeclareMathOperator{\lcm}{lcm}`, false);
  const tex = String.raw`\lcm\pair{a}{\one}`;
  expect(textOf(shown(write(tex, false)))).toMatch(/^lcm\W*\(a,1\)$/);
  expect(writeFormula(tex, false).tag).toBe('code');
});

test.each([String.raw`\unknown{<a>}`, String.raw`\includegraphics{a.png}`, String.raw`\def\a#1{#1\a{#1#1}}\a x`])(
  '%s is shown as it is',
  (tex) => {
    expect(writeFormula(tex, true)).toMatchObject({ tag: 'code', children: [tex] });
  },
);

test.each([
  String.raw`\style{position:fixed;background:url(a.png)}{x}`,
  String.raw`\href{a.html}{x}\class{article}{x}\cssId{c1}{x}\label{c1}`,
  String.raw`\rule{9999em}{9999em}\mathllap{x}`,
])('%s cannot reach beyond its formula', (tex) => {
  expect(serialize([shown(writeFormula(tex, true))])).not.toMatch(/position|url|href|article|c1|9999/);
});
