import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { fillNote } from '../../../src/note/fill.ts';
import { renderObsidian } from '../../../src/note/obsidian/render.ts';
import { PageAnswers } from '../../../src/note/page/answers.ts';

const markdown = new MarkdownIt({ html: true });
const CONTENT = '## A-b\n\n- **c** [d](https://e.test/f-g)';

/** Fills a template from a page that has `text` in every text field. */
async function fill(note, text, { language, url = 'https://a.test/' } = {}) {
  const head = {
    metas: [{ name: 'm', content: text }],
    jsonLd: [JSON.stringify({ '@type': 'T', p: text, list: [{ name: text }] })],
    base: url,
  };
  const highlights = [{ text: '*a*', comment: text, heading: text, color: 'pink', link: url, timestamp: '' }];
  const answers = new PageAnswers((queries) =>
    queries.map(([name]) => ({ head, highlights, htmlWithout: text })[name] ?? [text]),
  );
  const line = text.replace(/\s+/g, ' ');
  const meta = { title: line, author: line, published: '2024-03-01', site: '', description: line, language: '', url };
  const input = { meta, content: CONTENT, text: '', tags: language ? [] : ['a', 'b'], clipped: new Date(), answers };
  const filled = await fillNote(input, { note, fileName: '', language }, renderObsidian);
  expect(filled.templateErrors).toEqual([]);
  return filled.note.trimEnd();
}

const hostile = fc
  .array(
    fc.oneof(
      fc.constantFrom(...'\\`[]<>$*_~=%#|!()^-+.:"\' 1a潮\n'),
      fc.constantFrom(
        '<img src=x onerror=a()>',
        '[l](http://e.test)',
        '![i](j)',
        '[[w]]',
        '==h==',
        '%%c%%',
        '$a$',
        '<% t %>',
      ),
      fc.constantFrom(
        '**b**',
        '```',
        '\n\n',
        '\n---\n',
        '\n    x',
        '1. ',
        '- ',
        '# ',
        '> ',
        ' #tag',
        '[^1]',
        '-->',
        '</div>',
        '\ufdd0',
      ),
    ),
    { minLength: 1, maxLength: 8 },
  )
  .map((parts) => parts.join('').trim())
  .filter((text) => /[^\s\ufdd0]/.test(text));

/** A route is a set-up and an output that prints the page's text. The output replaces the `X` of a context. */
const LIQUID_ROUTES = [
  ['', '{{ title }}'],
  ['{% assign t = title %}', '{{ t }}'],
  ['{% capture c %}{{ title }}{% endcapture %}', '{{ c }}'],
  ['{% capture c %}**{{ title }}{% endcapture %}', '{{ c | remove_first: "**" | strip }}'],
  ['', '{{ site | default: title }}'],
  ['', '{{ "" | append: title | prepend: "" }}'],
  ['{% assign ws = title | split: "" %}', '{% for w in ws %}{{ w }}{% endfor %}'],
  ['', '{% for i in (0..200) %}{% if i < title.size %}{{ title[i] }}{% endif %}{% endfor %}'],
  ['', '{{ title | split: "@" | join: "" | url_encode | url_decode }}'],
  ['', '{{ title | base64_encode | base64_decode }}'],
  ['', '{{ "x" | replace: "x", title }}'],
  ['', '{% cycle title, "b" %}'],
  ['', '{% liquid\nassign t = description\necho t %}'],
  ['', '{{ schema.T.p }}'],
  ['', '{% for item in schema.T.list %}{{ item.name }}{% endfor %}'],
  ['', '{{ schema.T.list | map: "name" | sort | uniq | join: "" }}'],
  ['', '{{ schema.T.list }}'],
  ['', '{{ meta.m }}'],
  ['', '{{ "p" | select }}'],
  ['', '{{ "p" | select_all: "title" | first }}'],
  ['', '{{ authors }}'],
  ['', '{% for mark in highlights %}{{ mark.comment }}{% endfor %}'],
];
const OBSIDIAN_ROUTES = [
  ['', '{{title}}'],
  ['{% set t = title|trim %}', '{{t}}'],
  ['', '{{site ?? title}}'],
  ['', '{{schema:@T:p}}'],
  ['', '{{highlights|map: item => item.heading|join}}'],
  ['', '{{schema:list[*].name|join}}'],
  ['', '{% for item in schema:list %}{{item.name}}{% endfor %}'],
  ['', '{{meta:name:m|split:"@"|first}}'],
  ['', '{{selector:p|replace:"/@/g":""}}'],
];
const TEXT_CONTEXTS = [
  'X',
  '# X',
  '- X',
  '1. X',
  '> X',
  'By X, too',
  '**a X b**',
  '[X](https://b.test)',
  '| h | i |\n| - | - |\n| X | y |',
  'a\nX\nb',
];
const OTHER_CONTEXTS = [
  'X[a](b)',
  '[a]X',
  'C:\\X',
  '[[X]]',
  '![X](b)',
  '[a](https://b.test/?q=X)',
  '`X`',
  '```\nX\n```',
  '<div>X</div>',
  'a <abbr title="X">b</abbr>',
  '<!-- X -->',
  '<pre>\n\nX\n\n</pre>',
  'a <X>',
];

const withoutSpaces = (text) => text.replace(/[\s\ufdd0\\]/g, '');
const textOf = (html) => withoutSpaces(markdown.utils.unescapeAll(html.replace(/<[^>]*>/g, '').replaceAll('\\', '')));

/** Lists the elements with their attribute names, but not `<p>`, because a page's text may have paragraphs. */
function structureOf(note) {
  const tags = markdown.render(note).match(/<(?:"[^"]*"|[^">])*>/g) ?? [];
  return tags
    .map((tag) => (tag.startsWith('<!') ? '<!>' : tag.replace(/="[^"]*"/g, '')))
    .filter((tag) => !/^<\/?p>$/.test(tag));
}

/** Finds the syntax that note apps add to Markdown. In code, only `<%` counts. */
function liveSyntax(note) {
  const bare = note.replace(/^```[\s\S]*^```|\\.|`.*`|\]\(\S*\)|"[^"]*">/gm, '_');
  return [...(bare.match(/==|%%|\$|\[\[|\[\^|(?<=\s)#[a-z]/g) ?? []), ...(note.match(/<%/g) ?? [])];
}

test.each([
  ['Liquid', undefined, LIQUID_ROUTES],
  ["Obsidian Web Clipper's language", 'obsidian', OBSIDIAN_ROUTES],
])("in %s a page's text stays text, by any route and in any context", async (_, language, routes) => {
  const holds = async (text, [setUp, output], context) => {
    const source = setUp + context.replace('X', () => output);
    const [note, harmless] = [await fill(source, text, { language }), await fill(source, 'q q', { language })];
    expect(structureOf(note)).toEqual(structureOf(harmless));
    expect(liveSyntax(note)).toEqual(liveSyntax(harmless));
    if (TEXT_CONTEXTS.includes(context))
      expect(textOf(markdown.render(note))).toBe(
        textOf(markdown.render(harmless)).replace('qq', () => withoutSpaces(text)),
      );
  };
  const contexts = fc.constantFrom(...TEXT_CONTEXTS, ...OTHER_CONTEXTS);
  await fc.assert(fc.asyncProperty(hostile, fc.constantFrom(...routes), contexts, holds), {
    seed: 1,
    numRuns: 800,
  });
});

test.each([
  ['{% capture c %}**{{ title }}**{% endcapture %}{{ c | upcase }}', '**A-\\*B\\***'],
  ['{% assign mark = "## " %}{{ mark }}{{ title | prepend: "*" | append: "*" }}', '## *a-\\*b\\**'],
  ['{{ title | split: "-" | join: "\\n- " | prepend: "- " }}', '- a\n- \\*b\\*'],
  ['{{ tags | join: " #" | prepend: "#" }}', '#a #b'],
  ['{{ content | url_decode }}', CONTENT],
  ['{{ published | date: "**%Y**" }}', '**2024**'],
  ['{% assign body = content | replace: title, "" %}{{ body }}', CONTENT],
  [
    '{% capture n %}{{ title }}\n{{ content }}{% endcapture %}{{ n | replace: "-", "+" }}',
    `a+\\*b\\*\n${CONTENT.replaceAll('-', '+')}`,
  ],
  ['{% if title == "a-*b*" %}{% case title %}{% when "a-*b*" %}yes{% endcase %}{% endif %}', 'yes'],
  ['{{ title | append: "<" | escape }}', 'a-\\*b\\*&lt;'],
  ['`{{ title }}`', '`a-*b*`'],
])("the template's own Markdown stays live in %s", async (source, note) => {
  expect(await fill(source, 'a-*b*')).toBe(note);
});

test.each([
  ['{{title|escape_md}}', 'a-\\*b\\*'],
  ['{{content|strip_tags|decode_uri}}', CONTENT],
  ['{{title|remove_html:"i"}}', 'a-\\*b\\*'],
  ['{{title|bold}}', '**a-\\*b\\***'],
  ['{{title|split:"-"|list:task}}', '- [ ] a\n- [ ] \\*b\\*'],
  ['{{title|split:"-"|wikilink|join:", "}}', '[[a]], [[\\*b\\*]]'],
  ['{{title|wikilink|replace:"*":""}}', '[[a-b]]'],
  ['{% set line = title|h2 %}{{line}}', '## a-\\*b\\*'],
  ['{{url|link:title}}', '[a-\\*b\\*](https://a.test/)'],
  ['{{content|blockquote}}', CONTENT.replace(/^/gm, '> ')],
  ['{% if title contains "-*b" %}yes{% endif %}', 'yes'],
])("the Markdown of Obsidian's filters stays live in %s", async (source, note) => {
  expect(await fill(source, 'a-*b*', { language: 'obsidian' })).toBe(note);
});

test.each([
  ['{{ url }}', 'https://a.test/Tide_(sea)?a=1&b_c=2#d', 'https://a.test/Tide_(sea)?a=1&b_c=2#d'],
  ['{{ url }}', 'https://a.test/s?__biz=Mz==&n=1', 'https://a.test/s?__biz=Mz==&n=1'],
  ['{{ url }}', 'https://a.test/_a_/==b==', '<https://a.test/_a_/==b==>'],
  ['From {{ url }}, today', 'https://a.test/?a[]=1&b==', 'From <https://a.test/?a[]=1&b==>, today'],
  ['[src]({{ url }})', 'https://a.test/a)[x](b', '[src](https://a.test/a%29[x]%28b)'],
  ['[{{ url }}]({{ url }})', 'https://a.test/*a*', '[https://a.test/\\*a\\*](https://a.test/*a*)'],
  ['<{{ url }}>', 'https://a.test/a_b?c=1&d=2', '<https://a.test/a_b?c=1&d=2>'],
  ['<a href="{{ url }}">x</a>', 'https://a.test/?c=1&d="', '<a href="https://a.test/?c=1&d=&#34;">x</a>'],
  ['[x]({{ url }})', 'javascript:run()', '[x]()'],
  ['<a href="{{ url }}">x</a>', 'javascript:run()', '<a href="">x</a>'],
])('%s with %s', async (source, url, note) => {
  expect(await fill(source, 'x', { url })).toBe(note);
});

test("a text's paragraphs stay where it stands alone or in a quote", async () => {
  expect(await fill('{{ meta.m }}\n\n> {{ meta.m }}\n\n- {{ meta.m }}', 'a\n\n- b')).toBe(
    'a\n\n\\- b\n\n> a\n> \n> \\- b\n\n- a - b',
  );
});
