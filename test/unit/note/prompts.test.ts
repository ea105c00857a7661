import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { fillNote } from '../../../src/note/fill.ts';
import { renderPath } from '../../../src/note/note.ts';
import { renderObsidian } from '../../../src/note/obsidian/render.ts';
import { unsupportedPartsOf } from '../../../src/note/obsidian/source.ts';

const meta = { title: 'Tides', author: '', published: '', site: '', description: '', language: 'en', url: '' };
const INPUT = { meta, content: 'The body.', text: 'The body.', tags: [], clipped: new Date() };
const markdown = new MarkdownIt({ html: true });

const fill = (template, promptAnswers) =>
  fillNote({ ...INPUT, promptAnswers }, { fileName: '{{title}}', note: 'x', ...template }, renderObsidian);
const fillObsidian = (template, answers) => fill({ language: 'obsidian', ...template }, answers);
const frontMatterOf = (note) => parse(note.split(/^---$/m)[1]);

describe('Liquid', () => {
  test('lists each prompt that the page reaches, once, and leaves it empty', async () => {
    const note = `{% assign q = 'its \\'tags\\'' %}a{{ "a summary" | prompt }}{{ "a summary" | prompt }}{{ q | prompt_list }}
      {%- if author %}{{ "the author's age" | prompt }}{% endif %}b`;
    const filled = await fill({ note, fileName: '{{ "a name" | prompt }}', folder: '{{ "a topic" | prompt }}' });
    expect(filled).toMatchObject({ note: 'ab', fileName: 'Tides.md', folder: [], templateErrors: [] });
    expect(filled.prompts).toEqual(['a summary', "its 'tags'", 'a name', 'a topic']);
  });

  test.each([
    [
      ['sea', 'the moon'],
      ['sea', 'the moon'],
    ],
    ['sea, the moon', ['sea', 'the moon']],
    ['海洋、月亮，潮汐', ['海洋', '月亮', '潮汐']],
    ['- Slow, then fast\n2. High\n', ['Slow, then fast', 'High']],
  ])('the answer %j is the list %j', async (answer, tags) => {
    const { note } = await fill({ note: '---\ntags: {{ "tags" | prompt_list }}\n---\n' }, { tags: answer });
    expect(frontMatterOf(note)).toEqual({ tags });
  });

  test('a list is printed as lines where a text is wanted', async () => {
    expect((await fill({ note: '> {{ "q" | prompt }}' }, { q: ['One.', 'Two.'] })).note).toBe('> One.\n> Two.');
  });

  test.each(['{{ title | prompt }}', '{{ "Sum up: " | append: content | prompt }}'])('%s is refused', async (note) => {
    const filled = await fill({ note: `{{ "a summary" | prompt }}${note}` });
    expect(filled).toMatchObject({ templateErrors: [{ problem: 'built-prompt' }], prompts: undefined });
    expect(filled.note).toContain('The body.');
  });

  test('a prompt that is named like a member of every object has no answer', async () => {
    expect((await fill({ note: 'a{{ "constructor" | prompt }}' }, {})).note).toBe('a');
  });

  test("a destination's path cannot ask", () => {
    expect(() => renderPath(INPUT, '{{ "a topic" | prompt }}')).toThrow(/undefined filter/);
  });
});

describe("Obsidian Web Clipper's templates", () => {
  test.each([
    ['{{"q"}}', 'Fine.', 'Fine.'],
    ['{{ prompt:"q" | upper | blockquote }}', 'a\nb', '> A\n> B'],
    ['{{"q"|list}}', ['a', 'b'], '- a\n- b'],
    ['{{"q"|split:", "|wikilink|join:" "}}', 'a, b', '[[a]] [[b]]'],
    ['{{"q"|map:item => item.who|join:"+"}}', '[{"who":"Ada"},{"who":"Bo"}]', 'Ada+Bo'],
    ['x{{"q"|callout}}{{"q"|wikilink}}', undefined, 'x'],
    ['{{"q"|upper ?? title}}', undefined, 'Tides'],
  ])('%s with the answer %j', async (note, q, expected) => {
    expect(await fillObsidian({ note }, q && { q })).toMatchObject({ note: `${expected}\n`, prompts: ['q'] });
  });

  test('a prompt may hold quotes, braces, bars and lines', async () => {
    const note = '{{"JSON like {"a": 1} or \\"b|c\\""|upper}} {{"one\ntwo"}}{% if author %}{{"skipped"}}{% endif %}';
    expect((await fillObsidian({ note })).prompts).toEqual(['JSON like {"a": 1} or "b|c"', 'one\ntwo']);
    expect(unsupportedPartsOf({ note, fileName: '' })).toEqual([]);
  });

  test('a mistake after a prompt is named as it was written', () => {
    expect(unsupportedPartsOf({ note: '{{"q"|slice}}', fileName: '' })).toEqual([
      { kind: 'syntax', subject: '{{"q"|slice}}' },
    ]);
  });

  test('answers take the types of their properties', async () => {
    const types = { tags: 'multitext', more: 'multitext', year: 'number', about: 'text' };
    const properties = Object.entries(types).map(([name, type]) => ({ name, type, value: `{{"${name}"}}` }));
    const { note } = await fillObsidian(
      { properties },
      { tags: ['a', 'b'], more: 'c, d', year: '1687', about: 'a: b' },
    );
    expect(frontMatterOf(note)).toEqual({ tags: ['a', 'b'], more: ['c', 'd'], year: 1687, about: 'a: b' });
  });
});

describe.each([
  ['Liquid', fill, '{{ "q" | prompt }}', '{{ "q" | prompt | date: "%Y/%m" }}'],
  ['Obsidian', fillObsidian, '{{"q"}}', '{{"q"|date:"YYYY/MM"}}'],
])('an answer stays text in %s', (_, fillWith, prompt, dated) => {
  const PIECES = [
    '![a](https://e.test/a.png)',
    '<img src=//e.test>',
    '\n',
    '---',
    '# ',
    '[[x]]',
    '../',
    'a: ',
    '"',
    '潮',
  ];

  test('in the body, the front matter, the file name and the folder', async () => {
    const answers = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((pieces) => `a${pieces.join('')}z`);
    const template = { note: `---\nabout: ${prompt}\n---\n${prompt}`, fileName: prompt, folder: `Clips/${prompt}` };
    const staysText = async (q) => {
      const { note, fileName, folder } = await fillWith(template, { q });
      const [, yaml, body] = /^---\n(.*?)^---\n(.*)/ms.exec(note);
      expect(parse(yaml).about.replaceAll('\u200b', '')).toBe(q);
      expect(markdown.render(body).replace(/<\/?(?:p|a)\b[^>]*>/g, '')).not.toContain('<');
      expect([fileName, ...folder].filter((name) => name.includes('/'))).toEqual([]);
      expect(folder).toHaveLength(2);
    };
    await fc.assert(fc.asyncProperty(answers, staysText), { seed: 38, numRuns: 60 });
  });

  test('behind a date filter in the folder', async () => {
    const { folder } = await fillWith({ folder: `Clips/${dated}` }, { q: 'Private/Diary' });
    expect(folder).toEqual(['Clips', 'Private-Diary']);
  });
});

test('an answer that is printed unescaped keeps its formats, but loads no picture', async () => {
  const q = '**Bold** ![a](https://e.test/a.png) <IMG\nsrc=//e.test> <style>@import "//e.test"</style> `Vec<T>`';
  const html = markdown.render((await fill({ note: '{{ "q" | prompt | raw }}' }, { q })).note);
  expect(html).toContain('<strong>Bold</strong>');
  expect(html).toContain('Vec&lt;T&gt;');
  expect(html).not.toMatch(/<(?:img|style)/i);
});
