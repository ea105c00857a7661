import MarkdownIt from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import { expect, test } from 'vitest';
import { asSection } from '../../../src/note/section.ts';

const render = (text) => new MarkdownIt({ html: true }).use(footnotes).render(text);

test('front matter becomes a heading and a list, in which a page’s text stays text', () => {
  const note =
    '---\ntitle: "<b>A</b> *B*"\nauthor:\nby: "[[李明]]"\nday: 2024-03-01\ntags: [sea, "to read"]\n---\n\n- Item\n';
  expect(asSection(note, 'x')).toBe(
    '# \\<b>A\\</b> \\*B\\*\n\n- by: [[李明]]\n- day: 2024-03-01\n- tags: #sea, to read\n\n---\n\n- Item\n',
  );
});

test.each([
  ['its title as a heading', '---\ntitle: "A"\n---\n# A\n\nText', '# A\n\nText\n'],
  ['another heading', '---\ntitle: "A"\n---\n# B\n\nText', '# A\n\n# B\n\nText\n'],
  ['no front matter', '- [A](https://a.test)', '- [A](https://a.test)\n'],
  ['text between two rules', '---\nJust words\n---\nText', '---\nJust words\n---\nText\n'],
])('a note with %s gains nothing and loses nothing', (_, note, section) => {
  expect(asSection(note, 'x')).toBe(section);
});

test.each([
  'A[^1] and [b][1], [2][1][1][2][^1][c][2].',
  'It costs $5[^1] at [![](https://a.test/$s_x)][1] or <https://a.test/$>[^1].',
  '`a[^1][1]`, ``b`[^1]``, $c[0][1]$ and \\[^1\\] stay.[^1]',
  '> ```\n> x[0][1]\n> [^1]: y\n> ```\n\n```\n[1]: z\n```\n\n$$\na[0][1]\n$$\n\n[z][2][^1]',
  '`~/a` then [b][1], `c~`, \\``d` [e][2] `f`.\n\n~~~\ng[0][1]\n~~~',
  '| $5 [a][1] | $6 [b][2] |\n| --- | --- |',
  '[`code`][1] and [back\\\\][2][^1]',
])('%j reads the same after an earlier clip with the same labels', (body) => {
  const definitions = (name) =>
    `\n\n[^1]: Note of ${name}.\n\n[1]: https://${name}.test/1\n[2]: https://${name}.test/2\n`;
  const earlier = definitions('earlier');
  const section = asSection(body + definitions('own'), 'x');
  const withoutFormulas = (text) => text.replace(/\$\$[^$]+\$\$|\$c[^$]+\$/g, '');
  expect(render(withoutFormulas(`${earlier}\n${section}`))).toBe(render(withoutFormulas(body + definitions('own'))));
  expect(section.match(/\[0\]\[.+?\]/g)).toEqual(body.match(/\[0\]\[.+?\]/g));
});
