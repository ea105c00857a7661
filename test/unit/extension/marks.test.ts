import { expect, test, vi } from 'vitest';
import { phrase } from '../../../extension/i18n/phrase.ts';
import { asJson, asMarkdown } from '../../../extension/marks/export.ts';
import { MarkSearch } from '../../../extension/marks/search.ts';
import { importOptions } from '../../../extension/options/backup.ts';
import { changeMarks, listMarks } from '../../../extension/storage/marks.ts';
import { markOf } from '../../support/marks.ts';
import { stored } from './fake-browser.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));

const ADDRESS = 'https://a.test/tides';
const add = (id, more?) => changeMarks(ADDRESS, 'Tides', [{ after: markOf(id, more) }]);
const importing = (pages) => importOptions(new File([asJson(pages)], 'marks.json'));

test('marks that arrive at the same moment are all stored', async () => {
  await Promise.all(['a', 'b', 'c'].map((id) => add(id)));
  expect((await listMarks()).pages[ADDRESS].marks.map(({ id }) => id)).toEqual(['a', 'b', 'c']);
});

test('a damaged record is neither overwritten nor imported over', async () => {
  const damaged = { version: 1, data: { marks: 'what' } };
  stored.set(`marks:${ADDRESS}`, damaged);
  const refusal = { fault: phrase('storageDamaged', `marks:${ADDRESS}`) };
  await expect(add('a')).rejects.toMatchObject(refusal);
  await expect(importing({ [ADDRESS]: { title: '', marks: [markOf('a')] } })).rejects.toMatchObject(refusal);
  expect([...stored.values()]).toEqual([damaged]);
});

test('an import adds marks, and keeps a comment that is newer than the file’s', async () => {
  await add('a', { comment: 'old, and more' });
  await importing({ [ADDRESS]: { title: 'T', marks: [markOf('a', { comment: 'old' }), markOf('b')] } });
  expect((await listMarks()).pages[ADDRESS].marks.map(({ comment }) => comment)).toEqual(['old, and more', '']);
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
  expect(asMarkdown({ [ADDRESS]: { title: '<i>Tides</i>', marks } })).toBe(
    `# \\<i>Tides\\</i>\n\n<${ADDRESS}>\n\n## Sea\n\n### Spring\n\n> \`\`\`\n> a\n>\n> b\n> \`\`\`\n${link('a')}\n\n` +
      `\\# not  \n\\<b>bold\\</b>\n\n> b\n${link('b')}\n\n## Sea\n\n> c\n${link('c')}\n`,
  );
});

const PAGES = {
  [ADDRESS]: {
    title: 'Harbour notes',
    marks: [
      markOf('zh', { text: '退潮后的滩涂格外宽阔，用Python计算' }),
      markOf('other', { text: '海滩上涂了油漆', comment: '记得复查' }),
      markOf('en', { text: 'The café opens at low tide.', comment: 'Try C++ here' }),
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
])('a search for %s', async (query, ids) => {
  const search = new MarkSearch();
  search.update(PAGES);
  expect((await search.find(PAGES, query))[ADDRESS]?.marks.map(({ id }) => id) ?? []).toEqual(ids);
});

test('the search follows a changed comment', async () => {
  const search = new MarkSearch();
  const changed = { [ADDRESS]: { title: '', marks: [markOf('other', { comment: 'fresh' })] } };
  search.update(PAGES);
  search.update(changed);
  expect([await search.find(changed, '复查'), await search.find(changed, 'fresh')]).toEqual([{}, changed]);
});
