import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { DEFAULT_TEMPLATE, renderNote } from '../../../src/note/note.ts';

const meta = {
  title: 'Tides: a primer',
  author: '李明',
  published: '2024-03-01',
  site: 'Harbour Notes',
  description: 'Why the sea moves.',
  language: 'en',
  url: 'https://www.example.com/tides',
};
const input = {
  meta,
  content: 'The **moon** pulls.',
  text: 'The moon pulls.',
  tags: ['sea', 'to read'],
  clipped: new Date(2025, 0, 2, 23, 30),
};

const render = (note, changes = {}) =>
  renderNote({ ...input, meta: { ...meta, ...changes } }, { note, fileName: '{{ title }}' });
const readYaml = (note, version = '1.2') => parse(note.split(/^---$/m)[1], { version });
const fields = (lines, changes = {}) => {
  const { note, templateErrors } = render(`---\n${lines}\n---\n`, changes);
  expect(templateErrors).toEqual([]);
  return readYaml(note);
};

afterEach(() => vi.unstubAllEnvs());

test('the default note', () => {
  expect(renderNote(input)).toEqual({
    fileName: 'Tides - a primer.md',
    templateErrors: [],
    note: `---
title: "Tides: a primer"
source: "https://www.example.com/tides"
author: "李明"
published: 2024-03-01
clipped: 2025-01-02
tags:
  - "sea"
  - "to read"
---

The **moon** pulls.
`,
  });
});

test('what a page does not give stays empty, and its domain names the file', () => {
  const { note, fileName } = renderNote({ ...input, tags: [], meta: { ...meta, title: '', published: '' } });
  expect(note).toContain('\npublished:\nclipped: 2025-01-02\n---\n');
  expect(fileName).toBe('example.com.md');
});

describe('front matter', () => {
  const awkward = ['no', '1_000', '2024-01-02', '~', '- a', 'a: b #c', `"'\\`, 'a\n---\nb: c', '\u2028\u0085\0'];
  const titles = fc.oneof(
    fc.constantFrom(...awkward, '\ue0000\ue001', '{{ url }}', '$&'),
    fc.string({ unit: 'binary', minLength: 1 }),
    fc.string({ minLength: 1 }),
  );

  test.each([
    ['x: {{ title }}', (title) => title],
    ['x: "{{ title }}"', (title) => title],
    ["x: '[[{{ title }}]]'", (title) => `[[${title}]]`],
    ['x: On {{ title }} # {{ title }}', (title) => `On ${title}`],
    ['x: {{ title | json }}', (title) => title],
    ['x: {% echo title | raw %}', (title) => title],
    ['{% capture both %}{{ title }}!{% endcapture %}x: {{ both }}', (title) => `${title}!`],
    ['x: [{{ title }}, b]', (title) => [title, 'b']],
    ['x:\n  - {{ title }}', (title) => [title]],
    ['x: >-\n  {{ title }}', (title) => title],
  ])('%s reads back whatever the title holds', (line, expected) => {
    const readsBack = fc.property(titles, (title) => {
      const { note } = render(`---\n${line}\n---\n`, { title });
      for (const version of ['1.1', '1.2']) expect(readYaml(note, version)).toEqual({ x: expected(title) });
    });
    fc.assert(readsBack, { seed: 1, numRuns: 60 });
  });

  test.each([
    'x: {{ tags }}',
    'x: [{{ tags }}]',
    'x: [{{ tags | join: ", " }}]',
    'x:\n  - {{ tags }}',
    'x:{% for tag in tags %}\n  - {{ tag }}{% endfor %}',
  ])('%s is a list', (line) => expect(fields(line)).toEqual({ x: input.tags }));

  test('numbers and written values keep their type', () => {
    expect(fields('words: {{ words }}\nread: false\nat: {{ domain }}')).toEqual({
      words: 3,
      read: false,
      at: 'example.com',
    });
  });

  test('a template saved on Windows gives the same note', () => {
    const windows = `\ufeff${DEFAULT_TEMPLATE.note.replaceAll('\n', '\r\n')}`;
    expect(render(windows)).toEqual(renderNote(input));
  });
});

test('page text is never run as a template', () => {
  const content = '{{ url }} {% if %} \ue0000\ue001';
  expect(renderNote({ ...input, content }).note).toContain(`\n\n${content}\n`);
});

test('no template code from the page is left in the front matter, which still reads back', () => {
  const title = 'A <% tp.user() %> b';
  const { note } = render('---\nx: {{ title }}\n---\n', { title });
  expect([note.includes('<%'), readYaml(note)]).toEqual([false, { x: title }]);
});

test('metadata stays text in the body, unless it is raw', () => {
  const title = '<b>*a*</b> [x](y) snake_case';
  expect(render('# {{ title }}', { title }).note).toBe('# \\<b>\\*a\\*\\</b> \\[x\\](y) snake_case');
  expect(render('{{ title | raw }}', { title }).note).toBe(title);
});

test.each(['America/Los_Angeles', 'Asia/Shanghai'])('a date keeps its day in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  for (const published of ['2024-03-01', '2024-03-01T23:30:00-05:00']) {
    expect(render('{{ published | date: "%d/%m" }}', { published }).note).toBe('01/03');
    const named =
      '{{ published | date_to_string }}, {{ published | date_to_long_string }}, {{ published | date_to_rfc822 }}';
    expect(render(named, { published }).note).toMatch(/^01 \w+ 2024, 01 \w+ 2024, \w+, 01 /);
    expect(render('{{ published | date_to_xmlschema }}', { published }).note).toMatch(/^2024-03-01T/);
  }
});

test.each([
  ['YYYY-MM-DD', '%Y-%m-%d'],
  ['yyyy/mm/dd', '%Y/%m/%d'],
  ['YYYY年M月D日 HH:mm', '%Y年%-m月%-d日 %H:%M'],
])('the date format %s is printed literally, with a warning that gives the Liquid format', (written, suggestion) => {
  expect(render(`{{ published | date: "${written}" }}`)).toMatchObject({
    note: written,
    templateErrors: [],
    dateWarnings: [{ written, suggestion }],
  });
});

test.each([
  ['{{ titel }}', /undefined variable: titel/, 'unknown-variable'],
  ['{{ title | shout }}', /undefined filter: shout/, 'unknown-filter'],
  ['{% if title %}', /not closed/, 'unclosed'],
  ['---\na: [\n---\n', /Flow sequence/, 'not-yaml'],
  [' ', /^$/, 'empty'],
  ['{% include "package.json" %}', /"include" not found/, 'unknown-tag'],
  ['{% render "package.json" %}', /"render" not found/, 'unknown-tag'],
  ['{% layout "package.json" %}', /"layout" not found/, 'unknown-tag'],
  ['{{ title.constructor }}', /undefined variable/, 'unknown-variable'],
  ['{% for i in (1..9999999999) %}{% endfor %}', /limit exceeded/, 'too-much'],
  ['{% for i in (1..900000) %}{{ url }}{% endfor %}', /limit exceeded/, 'too-much'],
])('the broken template %s falls back to the default', (source, detail, problem) => {
  const templateErrors = [{ part: 'note', problem, detail: expect.stringMatching(detail) }];
  expect(render(source)).toMatchObject({ ...renderNote(input), templateErrors });
});

test.each([
  ['{{ clipped | date: "%Y%m%d" }} {{ title }}.md', '20250102 Tides - a primer.md'],
  ['../{{ domain }}/x', 'example.com-x.md'],
  ['{{ broken', 'Tides - a primer.md'],
])('the file name %s', (fileName, expected) => {
  expect(renderNote(input, { note: 'x', fileName })).toMatchObject({ note: 'x', fileName: expected });
});

test.each([
  ['$5 or $6', '\\$5 or \\$6'],
  ['#tag and ==this==', '\\#tag and \\=\\=this\\=\\='],
  ['1. First', '1\\. First'],
  ['> &amp;', '\\> \\&amp;'],
])('the title %s does not become markup in the body', (title, note) => {
  expect(render('{{ title }}', { title }).note).toBe(note);
});
