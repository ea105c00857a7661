import { expect, test, vi } from 'vitest';
import { entriesOf } from '../../../extension/clips/entries.ts';
import { asJson, asMarkdown } from '../../../extension/clips/exports.ts';
import { EntrySearch } from '../../../extension/clips/search.ts';
import { markLabel } from '../../../extension/i18n/translate.ts';
import { uiMessage } from '../../../extension/i18n/ui-message.ts';
import { importOptions } from '../../../extension/set-up/backup.ts';
import { changeMarks, marksNear } from '../../../extension/storage/marks.ts';
import { withEarlierComments } from '../../../src/marks/changes.ts';
import { markOf } from '../../support/marks.ts';
import { stored } from './fake-browser.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));

const ADDRESS = 'https://a.test/tides';
const add = (id, more?) => changeMarks([{ after: markOf(id, more) }]);
const edited = (...wordings) => withEarlierComments(markOf('a', { comment: wordings.at(-1) }), wordings.slice(0, -1));
const markdownOf = (pages) => asMarkdown(entriesOf([], pages));
const importing = (pages) => importOptions(new File([asJson(entriesOf([], pages))], 'marks.json'));

test('marks that arrive at the same moment are all stored', async () => {
  await Promise.all(['a', 'b', 'c'].map((id) => add(id)));
  expect((await marksNear(ADDRESS)).value.map(({ id }) => id)).toEqual(['a', 'b', 'c']);
});

test('a damaged record is neither overwritten nor imported over', async () => {
  const damaged = { version: 1, data: { marks: 'what' } };
  stored.set(`marks:${ADDRESS}`, damaged);
  const refusal = { reason: uiMessage('storageDamaged', `marks:${ADDRESS}`) };
  await expect(add('a')).rejects.toMatchObject(refusal);
  await expect(importing({ [ADDRESS]: { title: '', marks: [markOf('a')] } })).rejects.toMatchObject(refusal);
  expect([...stored.values()]).toEqual([damaged]);
});

test('an import adds marks, and keeps a comment that is newer than the file’s', async () => {
  await add('a', { comment: 'old, and more' });
  await importing({ [ADDRESS]: { title: 'T', marks: [markOf('a', { comment: 'old' }), markOf('b')] } });
  expect((await marksNear(ADDRESS)).value.map(({ comment }) => comment)).toEqual(['old, and more', '']);
});

test.each([
  [
    'an older export leaves an edited comment alone',
    edited('first', 'Quite other words'),
    edited('first'),
    'Quite other words',
  ],
  [
    'a newer export replaces what it was edited from',
    edited('first'),
    edited('first', 'Quite other words'),
    'Quite other words',
  ],
  ['two edits of one comment both stay', edited('first', 'mine'), edited('first', 'theirs'), 'mine\n\ntheirs'],
  ['a comment that was deleted comes back', edited('first', ''), edited('first'), 'first'],
  [
    'an edit of unknown age stays',
    edited('Ask the masons today.'),
    edited('Ask the mason today.'),
    'Ask the masons today.',
  ],
])('%s, however often it is imported', async (_, own, exported, comment) => {
  await changeMarks([{ after: own }]);
  for (const _time of [1, 2]) await importing({ [ADDRESS]: { title: 'T', marks: [exported] } });
  expect((await marksNear(ADDRESS)).value).toMatchObject([{ comment }]);
});

test('the marks of every spelling of an address are read, and those of no other path', async () => {
  const addresses = ['tides.html', 'tides/?b=1', 'tides#inbox/1', 'tides-2', 'tides/2'].map(
    (end) => `https://a.test/${end}`,
  );
  await changeMarks(addresses.map((address) => ({ after: markOf(address, { address }) })));
  expect((await marksNear(`${ADDRESS}?a=1`)).value.map(({ id }) => id)).toEqual(addresses.slice(0, 3));
});

test('the Markdown has a page of an app under its own title, no credential, and overlapping marks once', () => {
  const at = (position, text, more) => markOf(text, { anchor: { before: '', after: '', position }, ...more });
  const marks = [
    at(0, 'The moon pulls', { comment: 'one' }),
    at(3, 'moon', { comment: 'two' }),
    at(7, 'pulls the sea'),
    at(7, 'Bakers rise early', { title: 'Bread' }),
  ];
  const markdown = markdownOf({ [`${ADDRESS}?access_token=secret`]: { title: 'Tides', marks } });
  expect(markdown.replace(/\n>\n.*/g, '')).toBe(
    `# Tides\n\n<${ADDRESS}>\n\n> The moon pulls the sea\n\none\n\ntwo\n\n# Bread\n\n<${ADDRESS}>\n\n> Bakers rise early\n`,
  );
  expect(markdown).not.toContain('secret');
});

test.each([
  [{ markdown: '![](https://a.test/img/%E6%BD%AE%20chart.png?w=2)' }, 'Image: 潮 chart.png'],
  [{ markdown: '![](data:image/png;base64,AA/A)', fragment: 'so-,The%20chart' }, 'Image: The chart'],
  [{ fragment: '' }, 'Image'],
])('a picture with no description, stored as %j, is called %s', (more, label) => {
  expect(markLabel(markOf('a', { text: '', ...more }))).toBe(label);
});

test('an import with an address that would run a script is refused whole', async () => {
  const page = { title: '', marks: [markOf('a')] };
  await expect(importing({ [ADDRESS]: page, 'javascript:alert(1)': page })).rejects.toThrow('importInvalid');
  expect(stored.size).toBe(0);
});

test('the Markdown has each article with its sections, and its title and comments as text', () => {
  const marks = [
    markOf('a', { headings: ['Sea', 'Spring'], comment: '# not\n<b>bold</b>', markdown: '```\na\n\nb\n```' }),
    markOf('b', { headings: ['Sea', 'Spring'] }),
    markOf('c', { headings: ['Sea'] }),
  ];
  const link = (id) => `>\n> [↗](${ADDRESS}#:~:text=${id})`;
  expect(markdownOf({ [ADDRESS]: { title: '<i>Tides</i>', marks: marks.map(({ title: _, ...mark }) => mark) } })).toBe(
    `# \\<i>Tides\\</i>\n\n<${ADDRESS}>\n\n## Sea\n\n### Spring\n\n> \`\`\`\n> a\n>\n> b\n> \`\`\`\n${link('a')}\n\n` +
      `\\# not  \n\\<b>bold\\</b>\n\n> b\n${link('b')}\n\n## Sea\n\n> c\n${link('c')}\n`,
  );
});

const PAGES = {
  [ADDRESS]: {
    title: 'Harbour notes',
    marks: [
      markOf('zh', { title: undefined, text: '退潮后的滩涂格外宽阔，用Python计算' }),
      markOf('other', { title: undefined, text: '海滩上涂了油漆', comment: '记得复查' }),
      markOf('en', { title: undefined, text: 'The café opens at low tide.', comment: 'Try C++ here' }),
    ],
  },
};

test.each([
  ['滩涂', ['zh']],
  ['滩', ['zh', 'other']],
  ['格外宽阔', ['zh']],
  ['复查', ['other']],
  ['python 退潮', ['zh']],
  ['CAFE tid', ['en']],
  ['++', ['en']],
  ['harbour', ['zh', 'other', 'en']],
  ['tide 退潮', []],
  ['harbour ｌｏｗ', ['en']],
  ['ide', []],
])('a search for %s', (query, ids) => {
  const found = new EntrySearch(entriesOf([], PAGES)).find(query);
  expect(found.flatMap(({ marks }) => marks.map(({ id }) => id))).toEqual(ids);
});
