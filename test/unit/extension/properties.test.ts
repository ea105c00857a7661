import { beforeEach, describe, expect, test, vi } from 'vitest';
import { metaOf } from '../../../extension/destinations/ebook/meta.ts';
import { HANDLE } from '../../../extension/destinations/folder/settings.ts';
import { fieldsOf as joplinFields } from '../../../extension/destinations/joplin/fields.ts';
import { findNotebook } from '../../../extension/destinations/joplin/notebooks.ts';
import { locatorOf } from '../../../extension/destinations/locators.ts';
import { findTarget } from '../../../extension/destinations/targets.ts';
import { PathSuggestions } from '../../../extension/popup/place/path-suggestions.ts';
import { PropertiesForm } from '../../../extension/popup/properties/form.ts';
import { keepTypedPath } from '../../../extension/save/chosen-path.ts';
import { clipOf } from '../../../extension/save/clip-of.ts';
import { composeNote } from '../../../extension/save/compose.ts';
import { FILE_DEFAULTS } from '../../../extension/save/files/settings.ts';
import { renderObsidian } from '../../../src/note/obsidian/render.ts';
import { FakeFolder } from './fake-disk.ts';
import { ownDocument } from './fake-documents.ts';
import { captureOf } from './samples.ts';
import { fakeUser, save, storeDestinations, storeTemplate } from './saving.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('idb-keyval', () => import('./fake-idb.ts'));
vi.mock('../../../extension/messaging/page-link.ts', () => import('./fake-documents.ts'));
vi.mock('../../../extension/save/own-document.ts', () => import('./fake-documents.ts'));

const PAGE = captureOf('https://example.com/tides');
const captureFor = (draft) => ({ ...PAGE, meta: { ...PAGE.meta, author: 'Ada' }, draft });
const noteFor = async (draft) => (await composeNote(captureFor(draft))).note;
const text = (name, value) => ({ name, type: 'text', value });
const list = (name, ...value) => ({ name, type: 'multitext', value });
let disk: FakeFolder['disk'];

beforeEach(async () => {
  ownDocument.runObsidian = renderObsidian;
  const folder = new FakeFolder('vault');
  await HANDLE.keep('', folder);
  ({ disk } = folder);
});

describe('changed properties', () => {
  const properties = [
    list('author', '李明', 'Bo'),
    { name: 'source' },
    { name: 'read', type: 'checkbox', value: true },
  ];
  const YAML = '---\nauthor:\n  - "李明"\n  - "Bo"\nread: true\n---\n';

  test('reach the note of a Liquid template and of an imported one', async () => {
    storeTemplate('---\nauthor: {{ author }}\nsource: {{ url }}\n---\n{{ content }}');
    expect(await noteFor({ properties })).toBe(`${YAML}The **moon** pulls.`);
    storeTemplate('{{content}}', {
      language: 'obsidian',
      properties: [text('author', '{{author}}'), text('source', '{{url}}')],
    });
    expect(await noteFor({ properties })).toBe(`${YAML}The **moon** pulls.\n`);
  });

  test('reach the fields of Logseq, Joplin and a book', async () => {
    storeDestinations({ kind: 'folder', settings: { ...FILE_DEFAULTS, app: 'logseq' } });
    await save('folder', fakeUser(), captureFor({ properties }));
    expect(String(disk.files.get('Clippings/Tides.md'))).toMatch(
      /^title:: Tides\nauthor:: 李明, Bo\nclipped:: \S+\nread:: true\n\nThe/,
    );
    const composed = await composeNote(captureFor({ properties }));
    expect(joplinFields(composed.note, composed)).toMatchObject({ author: '李明, Bo', source_url: '' });
    expect(metaOf(composed)).toMatchObject({ title: 'Tides', author: '李明, Bo', url: '' });
  });

  test('reach the list of clips', async () => {
    storeTemplate('---\ntitle: Page {{ title }}\ntags: [clip, old]\n---\n');
    const composed = await composeNote(
      captureFor({ tags: 'sea', properties: [text('title', 'Mine'), list('tags', 'clip')] }),
    );
    const clip = clipOf(composed, { outcome: 'stored' }, findTarget('folder', []).destination);
    expect(clip).toMatchObject({ title: 'Mine', tags: ['clip', 'sea'] });
  });

  test('reach an edited note, but do not undo what was typed into it since', async () => {
    const written = { title: 'Tides', tags: '', remark: '', properties: [text('a', 'field')] };
    const draft = { note: '---\na: typed\n---\nMine', written, properties: [text('a', 'field'), text('b', 'new')] };
    expect(await noteFor(draft)).toBe('---\na: typed\nb: "new"\n---\nMine');
  });
});

describe('the form', () => {
  const original = { fields: [text('title', 'Tides'), list('tags', 'clip', 'sea')], sharesTitle: true };
  const changed = (draft, change) => ({ ...draft, ...change(new PropertiesForm(original, draft)) });

  test('edits the title of the popup, unless the template has another', () => {
    expect(changed({}, (form) => form.set(text('title', 'Waves')))).toEqual({ title: 'Waves' });
    const own = new PropertiesForm({ ...original, sharesTitle: false }, { title: 'Other' });
    expect([own.fields[0].value, own.set(text('title', 'Waves'))]).toEqual([
      'Tides',
      { properties: [text('title', 'Waves')] },
    ]);
  });

  test('takes new tags for typed ones, and can remove those of the template', async () => {
    storeTemplate('---\ntags: [clip]\n---\n');
    const draft = changed({ tags: 'sea' }, (form) => form.set(list('tags', 'sea', 'moon')));
    expect([draft.tags, new PropertiesForm(original, draft).fields[1].value]).toEqual(['sea, moon', ['sea', 'moon']]);
    expect(await noteFor(draft)).toBe('---\ntags:\n  - "sea"\n  - "moon"\n---\n');
    const { tags, properties } = changed(draft, (form) => form.set(list('tags', 'moon')));
    const edited = {
      note: `${await noteFor(draft)}Mine`,
      written: { ...draft, title: 'Tides', remark: '' },
      tags,
      properties,
    };
    expect(await noteFor(edited)).toBe('---\ntags:\n  - "moon"\n---\nMine');
  });

  test('forgets a property that was added and removed, and brings back one of the template', () => {
    const added = changed({}, (form) => form.set(text('x', '1')));
    expect(changed(added, (form) => form.remove('x')).properties).toEqual([]);
    const removed = changed({}, (form) => form.remove('title'));
    expect(new PropertiesForm(original, removed).removed).toEqual([original.fields[0]]);
    expect(changed(removed, (form) => form.reset('title')).properties).toEqual([]);
  });
});

describe('a remark', () => {
  const remark = ' See\n[[Moon]] ';

  test.each([
    ['{{ content }}', {}, '> See [[Moon]]\n\nThe **moon** pulls.'],
    ['{{ content }} ({{ remark }})', {}, 'The **moon** pulls. (See [[Moon]])'],
    ['{{remark}}', { language: 'obsidian' }, 'See [[Moon]]\n'],
    ['x', { language: 'obsidian', properties: [text('why', '{{remark}}')] }, '---\nwhy: "See [[Moon]]"\n---\nx\n'],
    ['{{ remark | unknown }}', {}, expect.stringContaining('---\n\n> See [[Moon]]\n\nThe')],
  ])('is in the note of %j once', async (note, fields, expected) => {
    storeTemplate(note, fields);
    expect(await noteFor({ remark })).toEqual(expected);
  });

  test('is in plain text too', async () => {
    const user = fakeUser();
    await save('text', user, captureFor({ remark }));
    expect(user.copy).toHaveBeenCalledWith('See [[Moon]]\n\nThe moon pulls.');
  });

  test('follows into an edited note', async () => {
    const written = { title: 'Tides', tags: '', remark: 'Old', properties: [] };
    expect(await noteFor({ remark: 'New', note: '> Old\n\nMine', written })).toBe('> New\n\nMine');
    storeTemplate('Why: {{ remark }}\n{{ content }}');
    expect(await noteFor({ remark: 'New', note: 'Why: Old\nMine', written })).toBe('Why: New\nMine');
  });
});

describe('a chosen path', () => {
  test.each([
    ['folder', '../Science/ 海洋 /', 'Science/海洋/a-b.md'],
    ['folder', '', 'a-b.md'],
    ['folder-append', 'Logs\\Sea', 'Logs/Sea.md'],
  ])('for %s, %j outranks the template, and is what the popup shows', async (name, typed, expected) => {
    storeTemplate('{{ content }}', { folder: 'Template' });
    await keepTypedPath('key', typed);
    const capture = captureFor({ fileName: 'a/b.md', paths: { [name]: 'key' } });
    await save(name, fakeUser(), capture);
    const { action, destination } = findTarget(name, []);
    const shown = await locatorOf(destination).locate(await composeNote(capture, name), action, destination);
    expect([[...disk.files.keys()], shown.join('/')]).toEqual([[expected], expected]);
  });

  test('is not one that a page names, nor that of another target', async () => {
    await keepTypedPath('key', 'Other');
    await save('folder', fakeUser(), captureFor({ paths: { folder: 'Private', webdav: 'key' } }));
    expect([...disk.files.keys()]).toEqual(['Clippings/Tides.md']);
  });

  test('finds a notebook that has a slash in its title', () => {
    expect(findNotebook([{ id: 'a', path: ['Work', 'CI / CD'] }], ['work', 'CI', 'CD']).id).toBe('a');
  });

  test.each([
    ['Clips', false, false, ['Clips/Sea', 'Clips', 'Work']],
    ['w', true, false, ['Work']],
    ['Clips/', true, false, ['Clips/Sea']],
    ['Gone/x', true, false, []],
    ['', true, true, ['Clips/', 'Inbox', 'Work/']],
  ])('%j has suggestions from the real folders', async (value, isTyped, wantsNote, expected) => {
    const tree = { '': ['Work/', '.obsidian/', 'Clips/', 'Inbox.md', 'a.png'], Clips: ['Sea/'] };
    const listed = vi.fn(async (path) =>
      tree[path.join('/')].map((name) => ({ name: name.replace('/', ''), isFolder: name.endsWith('/') })),
    );
    expect(await new PathSuggestions(listed, wantsNote).for(value, isTyped)).toEqual(expected);
    expect(new Set(listed.mock.calls.map(String)).size).toBe(listed.mock.calls.length);
  });
});
