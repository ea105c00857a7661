import lzString from 'lz-string';
import { afterEach, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { clipHtmlNote } from '../../../src/node/index.ts';
import { readObsidianFile } from '../../../src/note/obsidian/file.ts';
import { obsidianTemplate, RECIPE } from '../../support/data-pages.ts';

const url = 'https://example.com/food/tofu?at=1,2';
const clip = (template, options) => clipHtmlNote(RECIPE, { url, template: JSON.stringify(template), ...options });

afterEach(() => vi.useRealTimers());

test.each([
  ['text', '{{title}}', 'Mapo tofu'],
  ['text', '{{schema:@Recipe:aggregateRating.ratingValue}}', '4.5'],
  ['text', '{{schema:@Recipe.author[1].name}}', 'Ada King, Jr.'],
  ['text', '{{schema:publisher.name}}', 'Kitchen, Inc.'],
  ['text', '{{schema:[2].name}}', '李明'],
  ['text', '{{schema:@Movie:name ?? "None"}}', 'None'],
  ['text', '{{meta:property:og:image}} {{favicon}}', 'https://example.com/tofu.png https://example.com/food/icon.png'],
  ['text', '{{selector:.cast a?href|first}}', '/ada'],
  ['text', '{{selector:.cast a[href^="/"]:href}}', '/ada'],
  ['text', '{{selector:.cast li:last-child}}', 'Bo'],
  ['text', '{{title|replace:"tofu","beans"}}', 'Mapo beans'],
  ['text', '{{selector:.none}}', null],
  ['multitext', '{{schema:author[*].name|wikilink|join}}', ['[[李明]]', '[[Ada King, Jr.]]']],
  ['multitext', '{{schema:publisher[*].name|wikilink}}', ['[[Kitchen, Inc.]]']],
  ['multitext', '{{selector:.cast a}}', ['Ada', 'Bo']],
  ['multitext', 'recipes, to cook', ['recipes', 'to cook']],
  ['multitext', '"{{title}}","1,5"', ['Mapo tofu', '1,5']],
  ['multitext', '{{url}}', [url]],
  ['number', '{{selector:.price}}', 1299.5],
  ['number', '{{published|date:"YYYY"}}', 2024],
  ['number', '', null],
  ['checkbox', '', false],
  ['checkbox', '{% if schema:@Recipe:name %}true{% endif %}', true],
])('the %s property %s', async (type, value, expected) => {
  const { note, warnings } = await clip(obsidianTemplate('', [['x', type, value]]));
  expect([parse(note.split(/^---$/m)[1]), warnings]).toEqual([{ x: expected }, undefined]);
});

test('dates are unquoted, and typed tags join those of the template', async () => {
  vi.useFakeTimers({ now: new Date(2025, 0, 2, 23, 30), toFake: ['Date'] });
  const properties = [
    ['tags', 'multitext', 'food'],
    ['a', 'date', '{{time}}'],
    ['b', 'datetime', '{{time|date:"YYYY-MM-DDTHH:mm"}}'],
    ['c', 'date', 'March 5, 2024'],
    ['d', 'date', '{{title}}'],
  ];
  const { note } = await clip(obsidianTemplate('{{date|date}}', properties), { tags: ['mine'] });
  expect(note).toBe(
    '---\ntags:\n  - "food"\n  - "mine"\na: 2025-01-02\nb: 2025-01-02T23:30\nc: 2024-03-05\nd: "Mapo tofu"\n---\n2025-01-02\n',
  );
});

test.each([
  ['{{schema:recipeIngredient|list:task}}', '- [ ] 400 g tofu \\[soft\\]\n- [ ] Salt & \\*pepper\\*'],
  [
    '{{schema:@Recipe:nutrition|uncamel|table|replace:"@type":"Kind"}}',
    '| Kind | nutrition information |\n| - | - |\n| calories | 240 kcal |\n| fat content | 9.5 g |',
  ],
  ['{{selectorHtml:.notes|remove_html:(".ad,h2")|markdown}}', 'Serve it *hot*.'],
  ['{{selectorHtml:.cast a|markdown}}', '[Ada](https://example.com/ada) Bo'],
  ['---\nx: {{selector:.cast a|yaml}}\n---', '---\nx:\n  - "Ada"\n  - "Bo"\n---'],
  [
    '{% for price in selector:.price %}({{price}}){% endfor %}{% for x in selector:.none %}x{% endfor %}',
    '(about ¥1,299.50)',
  ],
  ['{% for word in title|split:" " %}{{word}}{% endfor %}', 'Mapo\ntofu'],
  ['{{selectorHtml:.notes|remove_html:(".ad", "h2")|markdown}}', 'Serve it *hot*.'],
  ['{{selectorHtml:.price}}', '<span class="price">about <b>¥1,299.50</b></span>'],
  ['{% for name in selector:.cast a %}\n{{loop.index}}. {{name}}\n{% endfor %}', '1. Ada\n2. Bo'],
  ['---\nname: {{schema:@Recipe:name}}\n---\n{{domain}}', '---\nname: "Mapo tofu"\n---\nexample.com'],
])('the note %s', async (source, note) => {
  expect(await clip(obsidianTemplate(source))).toMatchObject({ note: `${note}\n` });
});

test('the body is whole, by way of HTML too', async () => {
  for (const source of ['{{content}}', '{{contentHtml|markdown}}']) {
    const { note, markdown } = await clip(obsidianTemplate(source));
    expect(note.trim()).toBe(markdown.trim());
  }
});

test('its note name is kept', async () => {
  const { fileName } = await clip(
    obsidianTemplate('x', [], { noteNameFormat: '{{schema:recipeCuisine}}: {{title|upper}}' }),
  );
  expect(fileName).toBe('Sichuan MAPO TOFU.md');
});

test('what Pith cannot do is named and left empty', async () => {
  const source = 'a{{"Sum it up"|blockquote}}b{{prompt:"Tags"}}c{{tweet}}d{{title|shout}}e{{title|slice}}f';
  const { note, warnings, templateError } = await clip(
    obsidianTemplate(source, [['x', 'text', '{{"Sum it up"|blockquote}}']]),
  );
  expect([note, templateError]).toEqual(['---\nx:\n---\nabcdef\n', undefined]);
  expect(warnings).toEqual(
    [
      /variable "tweet"/,
      /filter "shout"/,
      /mistake in \{\{title\|slice/,
      /prompt "Sum it up" needs a language model/,
      /prompt "Tags"/,
    ].map((each) => expect.stringMatching(each)),
  );
});

test.each([
  ['{% if title %}', /endif/],
  ['{{selector:p..a}}', /"p..a" is not a valid selector/],
  ['{{content|replace:"/(.*.*)*!!!/":""}}', /runs too long/],
])('the broken template %s falls back to the default', async (source, reason) => {
  expect(await clip(obsidianTemplate(source))).toMatchObject({
    templateError: expect.stringMatching(reason),
    note: expect.stringContaining('The tide rises'),
  });
});

test('a settings export gives each template, with the types that it keeps apart', () => {
  const untyped = obsidianTemplate('a', [['rating', 'text', '4']]);
  const packed = lzString.compressToUTF16(JSON.stringify(obsidianTemplate('b')));
  const settings = {
    template_list: ['1', '2', '3', '4'],
    template_1: untyped,
    template_2: [packed.slice(0, 9), packed.slice(9)],
    template_3: { name: 'Odd', noteContentFormat: '', properties: [{ value: '' }] },
    property_types: [{ name: 'rating', type: 'number' }],
  };
  expect(readObsidianFile(settings)).toMatchObject([
    { note: 'a', properties: [{ name: 'rating', type: 'number' }] },
    { note: 'b' },
    { name: 'Odd', field: 'properties.0.name' },
    { field: '' },
  ]);
});

test.each([
  [JSON.stringify(obsidianTemplate('a')).slice(0, -9), 'is not JSON, or it is cut off'],
  [JSON.stringify([obsidianTemplate('a'), obsidianTemplate('b')]), 'holds 2 templates'],
  ['{"schemaVersion": "0.1.0"}', 'has no usable "noteContentFormat"'],
])('the file %s is refused', async (template, message) => {
  await expect(clipHtmlNote(RECIPE, { template })).rejects.toThrow(message);
});
