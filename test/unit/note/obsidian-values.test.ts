// The values that Obsidian Web Clipper gives for the same template and page.
import { afterEach, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { clipHtmlNote } from '../../../src/node/index.ts';
import { obsidianTemplate, pageWith } from '../../support/data-pages.ts';

const CODE = 'def tide():\n\tif moon:\n        return  "high"\n\n\n\nend';
const PAGE = pageWith(
  'Tides: high/low [1]?',
  `<meta property="article:published_time" content="2024-03-05T08:00:00+09:00">
  <link rel="canonical" href="https://origin.test/tides">
  <meta property="article:tag" content="sea"><meta property="article:tag" content="moon">
  <meta name="kind" content="named"><meta property="kind" content="other">`,
  `<pre>${CODE}</pre><p id="links"><a href="/a?b=1" title="*a* <b>">A</a><a>B</a><a href="javascript:run()">C</a></p>
  <div id="tree" class="x"> <!-- no --> &lt;img src=x&gt; "q" <br><form><input name="childNodes"></form></div>
  <div id="indented">if a:\n    b\n\n    c\n\td</div>
  <p id="return">a&#13;# b</p><img id="lazy" src="data:," data-src="/real.png" alt="">`,
);

const clip = (template, { page = PAGE, url = 'https://example.com/t' } = {}) =>
  clipHtmlNote(page, { url, template: JSON.stringify(template) });

async function body(source, options) {
  const { note, warnings } = await clip(obsidianTemplate(source), options);
  expect(warnings).toBeUndefined();
  return note.trimEnd();
}

async function property(type, value, options) {
  const { note, warnings } = await clip(obsidianTemplate('', [['x', type, value]]), options);
  expect(warnings).toBeUndefined();
  return parse(note.split(/^---$/m)[1]).x;
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test.each([
  ['https://en.m.wikipedia.org/wiki/Tide', 'wikipedia.org'],
  ['https://news.bbc.co.uk/a', 'bbc.co.uk'],
  ['https://www.cs.ox.ac.uk/', 'ox.ac.uk'],
  ['https://ada.github.io/', 'github.io'],
  ['http://localhost:8080/', 'localhost'],
  ['http://192.0.2.1/', '192.0.2.1'],
])('the domain of %s is %s', async (url, domain) => {
  expect(await property('text', '{{domain}}', { url })).toBe(domain);
});

test("Liquid's domain is still the host", async () => {
  const options = { url: 'https://news.bbc.co.uk/a', template: '{{ domain }}' };
  expect((await clipHtmlNote(pageWith('A', ''), options)).note).toBe('news.bbc.co.uk');
});

test.each([
  ['https://example.com/t#:~:text=tide', 'https://example.com/t'],
  ['https://example.com/t#part:~:text=tide', 'https://example.com/t#part'],
])('the url of %s is %s', async (url, expected) => {
  expect(await property('text', '{{url}}', { url })).toBe(expected);
});

test.each([
  ['Asia/Tokyo', '2024-03-05', '08:00:00+09:00', '2025-01-03T08:30:00+09:00'],
  ['UTC', '2024-03-04', '23:00:00+00:00', '2025-01-02T23:30:00+00:00'],
  ['America/St_Johns', '2024-03-04', '19:30:00-03:30', '2025-01-02T20:00:00-03:30'],
])('in %s, the body and the properties have the same dates', async (zone, day, time, now) => {
  vi.stubEnv('TZ', zone);
  vi.useFakeTimers({ now: new Date('2025-01-02T23:30:00Z'), toFake: ['Date'] });
  const { note } = await clip(
    obsidianTemplate('{{published|date:"YYYY-MM-DD"}} {{date}}', [
      ['a', 'date', '{{published}}'],
      ['b', 'datetime', '{{published}}'],
      ['c', 'date', '{{date}}'],
      ['d', 'datetime', '{{date}}'],
      ['e', 'date', '2024-03-05'],
    ]),
  );
  expect(note).toBe(
    `---\na: ${day}\nb: ${day}T${time}\nc: ${now.slice(0, 10)}\nd: ${now}\ne: 2024-03-05\n---\n${day} ${now}\n`,
  );
  expect(await body('---\nat: {{date}}\n---')).toBe(`---\nat: ${now}\n---`);
});

test.each([
  ['text', '{{selector:pre}}', CODE],
  ['text', '{{selectorHtml:#links a?href|first}}', '/a?b=1'],
  ['text', '{{selector:#links a?href}}', '["/a?b=1","",""]'],
  ['text', '{{selector:#lazy?src}}', 'https://example.com/real.png'],
  ['text', '{{meta:property:article:tag}} {{meta:name:kind}} {{meta:property:kind}}', 'moon named other'],
  ['text', '{{meta:name:article:tag}}', 'moon'],
  ['text', 'a\\n{{domain}}', 'a\nexample.com'],
  ['text', '{{selector:#links a|join:"\\n"}}', 'A\nB\nC'],
  ['text', '{{title|replace:": ":"\\\\n"}}', 'Tides\nhigh/low [1]?'],
  ['text', '{{selector:pre|replace:"/\\n+/g":";"|split:";"|last}}', 'end'],
  ['multitext', '{% if title %}\\na,\\nb\\n{% endif %}', ['a', 'b']],
  ['number', '.5 stars', 0.5],
  ['date', '3/5/24', '2024-03-05'],
  ['date', 'Part 1', 'Part 1'],
  ['date', 'ISBN 12345 x 99999', 'ISBN 12345 x 99999'],
])('the %s property %s', async (type, value, expected) => {
  expect(await property(type, value)).toEqual(expected);
});

test.each([
  ['```\n{{selector:pre}}\n```', `\`\`\`\n${CODE}\n\`\`\``],
  ['{{selector:pre|code_block}}', `\`\`\`\n${CODE}\n\`\`\``],
  ['{{selector:#indented}}', 'if a:\n    b\n\nc\n\td'],
  ['{{selector:#return}}', 'a\n\\# b'],
  ['{{selector:a[href=\\"/a?b=1\\"]}}', 'A'],
  ['{{selectorHtml:#links a?title|first}}', '\\*a\\* \\<b>'],
  ['{% set tree = selectorHtml:#tree|html_to_json %}{{tree.children[0].content}}', '\\<img src=x> "q"'],
  ['{{selectorHtml:#links a|html_to_json|map:item => item.children[0].content|join}}', 'A,B,C'],
  ['a{{selectorHtml:.none|html_to_json}}', 'a'],
])('the note %s', async (source, note) => {
  expect(await body(source)).toBe(note);
});

test('html_to_json prints valid JSON', async () => {
  const note = await body('```\n{{selectorHtml:#tree|html_to_json}}\n```');
  expect(JSON.parse(note.slice(3, -3))).toEqual({
    type: 'element',
    tag: 'div',
    attributes: { id: 'tree', class: 'x' },
    children: [
      { type: 'text', content: '<img src=x> "q"' },
      { type: 'element', tag: 'br' },
      {
        type: 'element',
        tag: 'form',
        children: [{ type: 'element', tag: 'input', attributes: { name: 'childNodes' } }],
      },
    ],
  });
});

test('html_to_json keeps the text of a very deep page', async () => {
  const page = pageWith('Deep', '', `<div id="deep">${'<div>'.repeat(400)}bottom`);
  expect(await body('{{selectorHtml:#deep|html_to_json}}', { page })).toContain('"content":"bottom"');
});

test('noteName is the title as a file name, so a link to it finds the note', async () => {
  expect(await clip(obsidianTemplate('[[{{noteName}}]]'))).toMatchObject({
    note: '[[Tides highlow 1]]\n',
    fileName: 'Tides highlow 1.md',
  });
});
