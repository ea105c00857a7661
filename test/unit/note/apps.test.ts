import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { Mldoc } from 'mldoc';
import { expect, test } from 'vitest';
import { mapRuns } from '../../../src/document/nodes.ts';
import { Format, textRun } from '../../../src/document/runs.ts';
import { renderBody } from '../../../src/markdown/render.ts';
import { DEFAULT_STYLE } from '../../../src/markdown/types.ts';
import { inertInLogseq, withLogseqProperties } from '../../../src/note/apps/logseq.ts';
import { obsidianTags, withInertCode } from '../../../src/note/apps/obsidian.ts';
import { renderNote } from '../../../src/note/note.ts';

const write = (...nodes) => renderBody(nodes, DEFAULT_STYLE).markdown;
const paragraph = (...runs) => ({ kind: 'paragraph', runs, blocks: [] });
const code = (text, language = '') => ({ kind: 'code', text, language, blocks: [] });

test.each([
  ['dataviewjs', 'js'],
  ['datacoretsx', 'tsx'],
  ...['dataview', 'js-engine', 'meta-bind-button', 'run-python', 'tasks', 'query', 'base', 'calc', 'ad-note'].map(
    (name) => [name, ''],
  ),
  ...['js', 'c++', 'shell-session', 'gleam', 'jsonnet', 'mermaid'].map((name) => [name, name]),
])('a fence in %s gets the language %j', (language, expected) => {
  expect(write(code('x', language))).toBe(`\`\`\`${expected}\nx\n\`\`\``);
});

test('no code that a page can have runs in Obsidian, and all of it reads as it did', () => {
  const text = fc
    .array(fc.constantFrom('<%', '<%+', '%>', '$=', '=', '`', '```', '~~~', '\\', 'a', ' b', '> '), { minLength: 1 })
    .map((parts) => parts.join('').trim());
  const leaf = fc.oneof(
    fc.array(text, { minLength: 1, maxLength: 3 }).map((lines) => code(lines.join('\n'))),
    fc.tuple(text, text).map(([words, span]) => paragraph(textRun(`${words} x `), textRun(span, Format.code))),
  );
  const inItem = (child) => ({ kind: 'list', children: [{ kind: 'item', children: [child] }] });
  const node = fc.oneof(
    leaf,
    leaf.map(inItem),
    leaf.map((child) => ({ kind: 'quote', children: [inItem(child)] })),
  );
  const html = (markdown) => new MarkdownIt().render(markdown);
  const holds = (nodes) => {
    const inert = withInertCode(write(...nodes));
    expect(inert).not.toContain('<%');
    expect(html(inert)).not.toMatch(/<code>\s*\$?=\s*[^\s<]|&lt;%\+/);
    expect(html(inert).replaceAll('\u200b', '')).toBe(html(write(...nodes)));
  };
  fc.assert(fc.property(fc.array(node, { minLength: 1, maxLength: 3 }), holds), { seed: 1, numRuns: 400 });
});

test.each([
  ['`a` = `b` and 1 <\\% 2', '', '`a` = `b` and 1 <\\% 2'],
  ['<%* rename("Tides") %>', '<%* rename("{{ title }}") %>', '<%* rename("Tides") %>'],
  ['<%*\nown() %> `<%*\nother() %>`', '<%*\nown() %> {{ content }}', '<%*\nown() %> `<\u200b%*\nother() %>`'],
  ['```dataview\nLIST\n```', '```dataview\nLIST\n```', '```dataview\nLIST\n```'],
])('%j from the template %j becomes %j', (note, template, expected) => {
  expect(withInertCode(note, template)).toBe(expected);
});

test.each([
  [
    ['#a #b', 'A', ' '],
    ['a', 'b'],
  ],
  [
    ['to  read', 'news/world', '海洋，科学'],
    ['to-read', 'news/world', '海洋', '科学'],
  ],
  [
    ['C#', 'C++', 'Node.js', '2024', '[[Rock & roll]]'],
    ['C＃', 'C＋＋', 'Node-js', '_2024', 'Rock-roll'],
  ],
])('%j are the Obsidian tags %j', (texts, tags) => {
  expect(obsidianTags(texts)).toEqual(tags);
});

const LOGSEQ = JSON.stringify({
  format: 'Markdown',
  toc: false,
  heading_number: false,
  keep_line_break: true,
  heading_to_list: false,
  parse_outline_only: false,
});
const inLogseq = (note) => JSON.parse(Mldoc.parseJson(note, LOGSEQ)).map(([block]) => block);

function noteOf(meta, tags) {
  const whole = { title: 'Tides', author: '', published: '2024-03-05', url: 'https://example.com/a?b=1#c', ...meta };
  return renderNote({ meta: whole, content: 'Body', text: '', tags, clipped: new Date(2025, 0, 2) }).note;
}

test("Logseq's parser finds every property, the title without quotes, and each tag as a page", () => {
  const note = withLogseqProperties(noteOf({ title: '潮汐: a "guide"', author: 'Ann Lee' }, ['to read', '海洋']));
  const [[kind, properties], body] = inLogseq(note);
  expect([kind, properties.map(([name, value]) => `${name}=${value}`)]).toEqual([
    'Property_Drawer',
    [
      'title=潮汐: a "guide"',
      'source=https://example.com/a?b=1#c',
      'author=Ann Lee',
      'published=2024-03-05',
      'clipped=2025-01-02',
      'tags=[[to read]], [[海洋]]',
    ],
  ]);
  expect(properties.at(-1)[2].map(([, { url }]) => url)).toEqual([
    ['Page_ref', 'to read'],
    ['Page_ref', '海洋'],
  ]);
  expect(body[1]).toContainEqual(['Plain', 'Body']);
});

test("a page's author makes no link or macro in Logseq, and a second file names a second page", () => {
  const [[, properties]] = inLogseq(withLogseqProperties(noteOf({ author: '#1 {{query x}} [[y]]' }, []), 2));
  expect([properties[0][1], properties[2][2]]).toEqual(['Tides (2)', []]);
});

test.each([
  '{{query (task now)}}',
  '[:div "a"]',
  '((65a1b2c3-0000-4000-8000-000000000000))',
  '@@html: <b>@@',
  'id:: 3',
  '#+TITLE: x',
])('Logseq takes %j in a page for text', (text) => {
  const kinds = (nodes) =>
    inLogseq(write(...nodes)).flatMap(([kind, inlines]) =>
      kind === 'Paragraph' ? inlines.map(([name]) => name) : kind,
    );
  expect(new Set(kinds(mapRuns([paragraph(textRun(text))], inertInLogseq)))).toEqual(new Set(['Plain']));
});
