import { expect, test } from 'vitest';
import { fillNote } from '../../../src/note/fill.ts';
import { renderObsidian } from '../../../src/note/obsidian/render.ts';
import { PageAnswers } from '../../../src/note/page/answers.ts';

const url = 'https://a.test/tides';
const common = { color: 'pink', heading: 'Sea', timestamp: '2024-03-01T10:00:00.000Z' };
const HIGHLIGHTS = [
  { ...common, text: 'The *moon* pulls', comment: 'a *star*', link: `${url}#:~:text=The%20moon` },
  { ...common, text: '[Boats](https://b.test/) lie', comment: '', link: `${url}#:~:text=Boats` },
];
const TEXTS = HIGHLIGHTS.map(({ text }) => text);

async function fill(note, language?, highlights = HIGHLIGHTS) {
  const answers = new PageAnswers((queries) =>
    queries.map(([name]) => (name === 'highlights' ? highlights : 'low *tide*')),
  );
  const meta = { title: 'T', author: '', published: '', site: '', description: '', language: '', url };
  const input = { meta, content: '', text: '', tags: [], clipped: new Date(), answers };
  const filled = await fillNote(input, { note, fileName: '', language }, renderObsidian);
  expect(filled.templateErrors).toEqual([]);
  return filled.note.trim();
}

test.each([
  ['{% for h in highlights %}{{ h }}\n{% endfor %}', TEXTS.join('\n')],
  ['{{ highlights | map: "text" | join: " / " }}', TEXTS.join(' / ')],
  [
    '{{ highlights[0].comment }} [go]({{ highlights.first.link }}) {{ highlights.size }}',
    `a \\*star\\* [go](${url}#:~:text=The%20moon) 2`,
  ],
  [
    '{% for h in highlights %}{% if h.comment != "" %}{{ h.color }} {{ h.timestamp | date: "%Y" }}{% endif %}{% endfor %}',
    'pink 2024',
  ],
])('Liquid: %s', async (note, expected) => {
  expect(await fill(note)).toBe(expected);
});

test.each([
  ['{{highlights|map: item => item.text|join:"\\n\\n"}}', TEXTS.join('\n\n')],
  ['{{highlights|map: item => item.text|list}}', `- ${TEXTS.join('\n- ')}`],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the template's own syntax.
  ['{{highlights|template:"> ${text}"}}', `> ${TEXTS.join('\n\n> ')}`],
  ['{% for h in highlights %}{{h.text}}: {{h.notes|join}}\n{% endfor %}', `${TEXTS[0]}: a \\*star\\*\n${TEXTS[1]}:`],
  ['{{highlights|length}}', '2'],
  ['{{highlights|fragment_link:"go"|map: item => item.text|first}}', `${TEXTS[0]} [go](${url}#:~:text=The%20moon)`],
  ['{{selection|fragment_link}}', `low *tide* [link](${url}#:~:text=low%20tide)`],
])('an imported template: %s', async (note, expected) => {
  expect(await fill(note, 'obsidian')).toBe(expected);
});

test('a page without marks has an empty list in both', async () => {
  expect(await fill('a{% if highlights.size > 0 %}b{% endif %}{{ highlights }}', undefined, [])).toBe('a');
  expect(await fill('a{% if highlights %}b{% endif %}{{highlights}}', 'obsidian', [])).toBe('a');
});
