import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { answerQueries } from '../../../src/data/provider.ts';
import { readMetadata } from '../../../src/metadata/metadata.ts';
import { PROPERTY_TYPES } from '../../../src/metadata/property.ts';
import { parseDocument } from '../../../src/node/parse.ts';
import { withProperties, withTags } from '../../../src/note/change-front-matter.ts';
import { asType, fieldsOf, withChanges } from '../../../src/note/fields.ts';
import { splitFrontMatter } from '../../../src/note/front-matter.ts';
import { DEFAULT_TEMPLATE } from '../../../src/note/note.ts';
import { PageAnswers } from '../../../src/note/page/answers.ts';
import { withRemark } from '../../../src/note/remark.ts';
import { Suggestions } from '../../../src/note/suggestions.ts';
import { withAnswers } from '../../../src/note/variables.ts';
import { takeSnapshot } from '../../../src/snapshot/snapshot.ts';

const noteWith = (yaml) => `---\n${yaml}\n---\n\nBody\n`;
const read = (yaml, template = DEFAULT_TEMPLATE) => fieldsOf(noteWith(yaml), template);

test.each([
  ['x: "2024-03-05"', 'text', '2024-03-05'],
  ['x: 2024-03-05', 'date', '2024-03-05'],
  ['x: 2024-13-45', 'text', '2024-13-45'],
  ['x: 2024-03-05T10:00:00+01:00', 'datetime', '2024-03-05T10:00:00+01:00'],
  ['x: 1764950000123456789', 'number', '1764950000123456789'],
  ['x: "4"', 'text', '4'],
  ['x: false', 'checkbox', false],
  ['x: [a, 2, "[[b]]"]', 'multitext', ['a', '2', '[[b]]']],
  ['x: |\n  one\n  two', 'text', 'one\ntwo\n'],
  ['tags: a, b', 'multitext', ['a', 'b']],
])('%j is a field of the type %s', (yaml, type, value) => {
  expect(read(yaml)).toEqual([{ name: yaml.split(':')[0], type, value }]);
});

test.each([
  ['{{ published }}', 'date'],
  ['{{ schema.Movie.datePublished | date: "%F" }}', 'date'],
  ['{{ schema.Recipe.totalTime | minutes }}', 'number'],
  ['[{{ schema.Recipe.recipeCuisine }}]', 'multitext'],
  ['\n  - {{ author }}', 'multitext'],
  ['[[{{ author }}]]', 'text'],
  ['{{ author }}', 'text'],
])('an empty value that comes from %j has the type %s', (source, type) => {
  expect(read('x:', { note: noteWith(`x: ${source}`) })[0].type).toBe(type);
});

test('an empty value has the type that an imported template declares', () => {
  const template = { note: '', properties: [{ name: 'x', type: 'checkbox', value: '' }] };
  expect(read('x:', template)).toEqual([{ name: 'x', type: 'checkbox', value: false }]);
});

test('a nested value is shown and not edited, and broken front matter has no fields', () => {
  expect(read('x: {a: [1]}')).toEqual([{ name: 'x', type: 'text', value: '{"a":[1]}', isNested: true }]);
  expect([read('x: [1'), read('- a'), fieldsOf('Body', DEFAULT_TEMPLATE)]).toEqual([undefined, undefined, []]);
});

test('a change leaves the other properties as they are written', () => {
  const others = '# Mine\nzip: 00501 # kept\nid: 1764950000123456789\nmade: <% tp.date.now() %>\ntitle: "a <\\u0025 b"';
  expect(withProperties(noteWith(`${others}\nx: 1`), [{ name: 'x' }])).toBe(noteWith(others));
  expect(withTags(noteWith(others), ['a'])).toBe(noteWith(`${others}\ntags:\n  - "a"`));
});

test('a property keeps its value when the one that it refers to is removed', () => {
  const changed = withProperties(noteWith('a: &own [x]\nb: *own'), [{ name: 'a' }]);
  expect(parse(splitFrontMatter(changed).yaml)).toEqual({ b: ['x'] });
});

test('front matter comes with the first property and goes with the last', () => {
  expect(withProperties('Body\n', [{ name: 'x', type: 'number', value: '1e3' }])).toBe(noteWith('x: 1000'));
  expect(withProperties(noteWith('x: 1'), [{ name: 'x' }])).toBe('Body\n');
  expect(splitFrontMatter(withProperties('---\nx: 1\n---\n\n---\na: b\n---\n', [{ name: 'x' }]))).toBeUndefined();
});

test('whatever is typed is read back as it was, by YAML 1.1 and 1.2 and by the form', () => {
  const pieces = [
    'a',
    '潮',
    ' ',
    ': ',
    '#',
    '"',
    "'",
    '\\',
    '\n',
    '---',
    '[',
    '{',
    '*',
    '&',
    '<%',
    '<<',
    'no',
    '1',
    '~',
    '\u2028',
  ];
  const text = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 })
    .map((parts) => parts.join(''))
    .filter((each) => each.trim());
  const field = fc.oneof(
    fc.record({ name: text, type: fc.constant('text'), value: text }),
    fc.record({ name: text, type: fc.constant('multitext'), value: fc.array(text, { minLength: 1, maxLength: 3 }) }),
    fc.record({ name: text, type: fc.constant('checkbox'), value: fc.boolean() }),
    fc.record({ name: text, type: fc.constant('number'), value: fc.integer().map((number) => String(number / 4)) }),
  );
  const check = (fields) => {
    const note = withProperties(noteWith('title: "Tides"'), fields);
    const { yaml, body } = splitFrontMatter(note);
    const data = Object.fromEntries(
      fields.map(({ name, type, value }) => [name, type === 'number' ? Number(value) : value]),
    );
    for (const version of ['1.1', '1.2']) expect(parse(yaml, { version })).toEqual({ title: 'Tides', ...data });
    expect([body, yaml.includes('<%')]).toEqual(['\nBody\n', false]);
    expect(fieldsOf(note, DEFAULT_TEMPLATE)).toEqual(withChanges(read('title: "Tides"'), fields));
  };
  fc.assert(fc.property(fc.uniqueArray(field, { maxLength: 4, selector: ({ name }) => name }), check), {
    seed: 7,
    numRuns: 300,
  });
});

test('a value is converted to each type', () => {
  const field = { name: 'x', type: 'text', value: '5 March 2024, later' };
  expect(PROPERTY_TYPES.map((type) => asType(field, type).value)).toEqual([
    field.value,
    ['5 March 2024', 'later'],
    '5',
    false,
    '2024-03-05',
    '2024-03-05T00:00:00',
  ]);
});

test('a remark goes above the body, and takes the place of an earlier one', () => {
  expect(withRemark('# Tides\nBody', 'Mine')).toBe('# Tides\n\n> Mine\n\nBody');
  const remarked = withRemark(noteWith('x: 1'), 'Mine');
  expect(remarked).toBe('---\nx: 1\n---\n\n> Mine\n\nBody\n');
  expect([withRemark(remarked, '', 'Mine'), withRemark('> Mine\n\nBody', 'New', 'Mine')]).toEqual([
    noteWith('x: 1'),
    '> New\n\nBody',
  ]);
});

describe('suggestions', async () => {
  const linked = {
    '@type': 'Article',
    headline: '潮汐',
    author: { name: '李明' },
    dateModified: '2024-04-01T08:00:00Z',
    wordCount: 812,
  };
  const document = parseDocument(`<title>潮汐 - 海洋网</title><meta property="og:site_name" content="海洋网">
    <meta name="author" content="王芳"><meta name="keywords" content="海洋，月球">
    <meta property="article:published_time" content="2024-03-05T10:00:00+08:00">
    <script type="application/ld+json">${JSON.stringify(linked)}</script>
    <article><h1>潮汐</h1><p>作者：李明 2024年3月5日</p><p>记者：赵磊</p><p>${'海水每天涨落两次，这是月球引力的作用。'.repeat(9)}</p></article>`);
  const snapshot = takeSnapshot(document, { url: 'https://example.com/tides' });
  const answers = new PageAnswers((queries) => answerQueries({ document, snapshot }, queries));
  const input = {
    meta: readMetadata(snapshot),
    content: '',
    text: '',
    tags: [],
    clipped: new Date(2025, 0, 2),
    answers,
  };
  const suggestions = await withAnswers(input, () => new Suggestions(input, ['稍后读']));

  test.each([
    ['author', 'text', '李明', ['王芳', '赵磊', '海洋网']],
    ['people', 'multitext', ['[[李明]]'], ['[[王芳]]', '[[赵磊]]', '[[海洋网]]']],
    ['seen', 'date', '2024-03-05', ['2024-04-01', '2025-01-02']],
    ['title', 'text', '潮汐', ['潮汐 - 海洋网']],
    ['标签', 'multitext', ['月球'], ['海洋', '稍后读']],
    ['wordCount', 'number', '', ['812']],
    ['status', 'text', 'new', []],
  ])('for %s', (name, type, value, expected) => {
    expect(suggestions.for({ name, type, value }, { name, type, value })).toEqual(expected);
  });

  test('for new properties', () => {
    expect(suggestions.properties).toContainEqual({ name: 'site', type: 'text', value: '海洋网' });
    expect(suggestions.properties.map(({ name }) => name)).not.toContain('description');
  });
});
