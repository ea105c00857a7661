import { describe, expect, test, vi } from 'vitest';
import { entriesOf } from '../../../extension/clips/entries.ts';
import { asJson, asMarkdown } from '../../../extension/clips/exports.ts';
import { EntrySearch } from '../../../extension/clips/search.ts';
import { HANDLE } from '../../../extension/destinations/folder/settings.ts';
import { findTarget } from '../../../extension/destinations/targets.ts';
import { uiMessage } from '../../../extension/i18n/ui-message.ts';
import { deliver } from '../../../extension/save/deliver.ts';
import { FILE_DEFAULTS } from '../../../extension/save/files/settings.ts';
import { Journal, unfinishedSaves } from '../../../extension/save/journal.ts';
import { Save } from '../../../extension/save/save.ts';
import { failImport, importClipsAndMarks, importOptions } from '../../../extension/set-up/backup.ts';
import { CLIP_STORE, keyOfPage } from '../../../extension/storage/clips.ts';
import { lastClipped } from '../../../extension/storage/last-clip.ts';
import { legacyHistoryKey } from '../../../extension/storage/migrate.ts';
import { settingsRecord } from '../../../extension/storage/settings.ts';
import { markOf } from '../../support/marks.ts';
import { resetLocks, session, stored } from './fake-browser.ts';
import { FakeFolder } from './fake-disk.ts';
import { ownDocument } from './fake-documents.ts';
import { createStore } from './fake-idb.ts';
import { captureOf, clipAt, pageAt } from './samples.ts';
import { fakeUser, save, storeDestinations, storedClips } from './saving.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('idb-keyval', () => import('./fake-idb.ts'));
vi.mock('../../../extension/messaging/page-link.ts', () => import('./fake-documents.ts'));
vi.mock('../../../extension/save/own-document.ts', () => import('./fake-documents.ts'));

const URL = 'https://a.test/tides';
const CAPTURE = captureOf(URL);
const lastClipAt = (url, html?) => lastClipped(pageAt(url, html), url);

async function pickFolder(paths = [], app = undefined) {
  const folder = new FakeFolder('My 库');
  for (const path of paths) folder.disk.files.set(path, Buffer.from('Mine'));
  await HANDLE.keep('', folder);
  storeDestinations({ kind: 'folder', settings: { ...FILE_DEFAULTS, app } });
  return folder.disk;
}

describe('what a save records', () => {
  test('the title and tags as typed, and the address without credentials', async () => {
    const capture = captureOf('https://me:pw@a.test/tides?access_token=secret&id=2');
    await save('download', fakeUser(), { ...capture, draft: { title: '潮汐', tags: 'sea, to read' } });
    expect(await storedClips()).toMatchObject([
      { title: '潮汐', tags: ['sea', 'to read'], url: `${URL}?id=2`, outcome: 'handed-over', path: '潮汐.md' },
    ]);
    expect(JSON.stringify(await storedClips())).not.toMatch(/secret|pw|moon/);
  });

  test.each(['javascript:alert(1)', 'data:text/html,hi', 'blob:https://a.test/1'])('no address for %s', async (url) => {
    await save('copy', fakeUser(), { ...CAPTURE, pageUrl: url });
    expect(await storedClips()).toMatchObject([{ url: '' }]);
  });

  test('nothing while the history is off', async () => {
    await settingsRecord.update((settings) => ({ ...settings, history: false }));
    await save('copy', fakeUser(), CAPTURE);
    expect(await storedClips()).toEqual([]);
  });

  const VAULT = 'obsidian://open?vault=My%20%E5%BA%93&file=Clippings%2FTides%20(2).md';
  test.each([
    ['a vault', ['.obsidian/app.json'], undefined, VAULT],
    ['a graph', ['logseq/config.edn'], undefined, 'logseq://graph/My%20%E5%BA%93?file=Clippings%2FTides%20(2).md'],
    ['a graph that is a database', ['logseq/config.edn', 'db.sqlite'], undefined, undefined],
    ['a folder inside a vault', [], 'obsidian', undefined],
    ['a vault for another app', ['.obsidian/app.json'], 'other', undefined],
  ])('the numbered name in %s', async (_, files, app, link) => {
    await pickFolder([...files, 'Clippings/Tides.md'], app);
    await save('folder', fakeUser('keepBoth'), CAPTURE);
    const [clip] = await storedClips();
    expect([clip.outcome, clip.destination, clip.path, clip.link]).toEqual([
      'stored',
      'Folder',
      'My 库/Clippings/Tides (2).md',
      link,
    ]);
  });

  test('the real name of a note that a stopped background had written', async () => {
    const disk = await pickFolder(['Clippings/Tides.md']);
    await new Promise((stop) => {
      disk.afterChange = () => (disk.files.get('Clippings/Tides (2).md')?.length ? new Promise(stop) : undefined);
      void save('folder', fakeUser('keepBoth'), CAPTURE);
    });
    disk.afterChange = () => {};
    resetLocks();
    expect(await storedClips()).toEqual([]);
    const [{ id, commit }] = await unfinishedSaves();
    await new Save(id, { tabIds: [1] }).recover(commit);
    expect(await storedClips()).toMatchObject([{ title: 'Tides', path: 'My 库/Clippings/Tides (2).md' }]);
  });

  test.each([
    ['obsidian-new', 'V/Web/Tides', 'obsidian://open?vault=V&file=Web%2FTides'],
    ['obsidian-append', 'V/Inbox', 'obsidian://open?vault=V&file=Inbox'],
    ['obsidian-daily', 'V/Daily note', undefined],
  ])('the note that %s was sent to', async (target, path, link) => {
    storeDestinations({ kind: 'obsidian', settings: { vault: 'V', folder: 'Web', appendTo: 'Inbox' } });
    await save(target, fakeUser(), CAPTURE);
    const [clip] = await storedClips();
    expect([clip.outcome, clip.path, clip.link]).toEqual(['handed-over', path, link]);
  });

  test.each([
    ['obsidian-new', 'Sea/Tides'],
    ['obsidian-append', 'Sea'],
  ])('the path that the user chose for %s', async (target, path) => {
    session.set('path:key', 'Sea');
    const user = fakeUser();
    await save(target, user, { ...CAPTURE, draft: { paths: { [target]: 'key' } } });
    expect(user.openApp).toHaveBeenCalledWith(expect.stringContaining(`?file=${encodeURIComponent(path)}&`));
    expect(await storedClips()).toMatchObject([{ path, link: `obsidian://open?file=${encodeURIComponent(path)}` }]);
  });

  test('each tab of a batch with its own file, or with the one zip', async () => {
    await pickFolder();
    for (const target of ['folder', 'download']) await save(target, fakeUser(), CAPTURE, captureOf(`${URL}/2`));
    const [[zip]] = ownDocument.download.mock.calls;
    const paths = ['My 库/Clippings/Tides.md', zip, 'My 库/Clippings/Tides (2).md', zip];
    expect((await storedClips()).map(({ path }) => path)).toEqual(paths);
  });

  test.each([
    ['folder', 'My 库/Clippings/Guide/index.md'],
    ['download', 'Guide.zip'],
  ])('one clip for a manual that goes to %s, whose first page is not called clipped', async (name, path) => {
    await pickFolder();
    const captures = ['index', 'One', 'Two'].map((title, at) => ({
      ...CAPTURE,
      meta: { ...CAPTURE.meta, title: at ? title : 'Guide' },
      path: ['Guide', title],
    }));
    const target = findTarget(name, (await settingsRecord.readOrThrow()).destinations);
    const user = fakeUser();
    await deliver(captures, { target, user, journal: new Journal('a'), isBatch: true, isManual: true, onSaved() {} });
    expect([await storedClips(), await lastClipAt(URL)]).toMatchObject([[{ title: 'Guide', path }], undefined]);
  });

  test('one clip for each place, however often the page goes there', async () => {
    await save('download', fakeUser(), CAPTURE);
    const [{ id }] = await storedClips();
    for (const target of ['copy', 'download']) await save(target, fakeUser(), CAPTURE);
    expect(await storedClips()).toMatchObject([{ outcome: 'copied' }, { id, outcome: 'handed-over' }]);
  });

  test('a warning, and no change, if the page’s record is damaged', async () => {
    createStore('clips').set(keyOfPage(CAPTURE.identity), 'what');
    expect((await save('copy', fakeUser(), CAPTURE)).warnings).toEqual([uiMessage('clipsDamaged')]);
    expect([...createStore('clips').values(), await lastClipAt(URL)]).toEqual(['what', undefined]);
  });
});

describe('“Clipped”', () => {
  test('tells the pages of an app apart, and each headline has a record of its own', async () => {
    const pages = ['<h1>Tides</h1><p>A</p>', '<h1>Bread</h1><p>B</p>', '<p>Fish</p>', '<p>Salt</p>'];
    const clips = pages.map((html) => clipAt(URL, {}, html));
    await CLIP_STORE.addClips(clips);
    const found = await Promise.all([...pages, '<p>Rope</p>'].map((html) => lastClipAt(URL, html)));
    expect(found.map((clip) => clip?.id)).toEqual([...clips.map(({ id }) => id), undefined]);
    expect(createStore('clips').size).toBe(3);
  });

  test('goes back to the earlier clip and then goes, along with the page’s older hashes', async () => {
    const { identity } = pageAt(URL);
    const other = [pageAt(`${URL}/2`).identity, 3];
    stored.set('history', { version: 1, data: [[await legacyHistoryKey(identity, URL), 1], [identity, 2], other] });
    expect(await lastClipAt(URL)).toEqual({ date: new Date(2), isHandedOver: false });
    const [first, second] = [clipAt(URL, { time: 4 }), clipAt(URL, { time: 5, outcome: 'handed-over' })];
    await CLIP_STORE.addClips([second, first]);
    expect(await lastClipAt(URL)).toMatchObject({ id: second.id, isHandedOver: true });
    await CLIP_STORE.removeClip(second);
    expect(await lastClipAt(URL)).toMatchObject({ id: first.id, isHandedOver: false });
    await CLIP_STORE.removeClip(first);
    expect([await lastClipAt(URL), stored.get('history').data]).toEqual([undefined, [other]]);
  });

  test('goes for old and new pages when the history is cleared', async () => {
    stored.set('history', { version: 1, data: [[pageAt(`${URL}/2`).identity, 1]] });
    await CLIP_STORE.addClips([clipAt(URL)]);
    await CLIP_STORE.clearHistory();
    expect([await lastClipAt(URL), await lastClipAt(`${URL}/2`)]).toEqual([undefined, undefined]);
  });
});

describe('the list', () => {
  const TIDES = '<h1>Tides</h1><p>The moon pulls.</p>';
  const marked = (id, title, html) => markOf(id, { title, created: 1, page: pageAt(URL, html).identity });
  const CLIPS = [
    clipAt(URL, { title: 'My title', time: 2, tags: ['海洋'], site: 'Sea News' }, TIDES),
    clipAt(`${URL}.html`, { title: 'My title', time: 3, outcome: 'stored', path: 'Notes/Inbox.md' }, TIDES),
    clipAt('https://xn--fiqs8s.test/', { title: '如何看潮汐表', time: 4 }),
  ];
  const PAGES = {
    [URL]: { title: '', marks: [marked('moon', 'Tides | Sea', TIDES), marked('rye', 'Bread', '<h1>Bread</h1>')] },
  };
  const ENTRIES = entriesOf(CLIPS, PAGES);
  const file = (text) => new File([text], 'clips.json');

  test('has a page’s clips and marks together, and another page at that address apart', () => {
    expect(ENTRIES.map(({ title, clips, marks }) => [title, clips.length, marks.map(({ id }) => id)])).toEqual([
      ['如何看潮汐表', 1, []],
      ['My title', 2, ['moon']],
      ['Bread', 0, ['rye']],
    ]);
  });

  test.each([
    ['潮汐', ['如何看潮汐表']],
    ['汐潮', []],
    ['中国', ['如何看潮汐表']],
    ['海洋 TIT', ['My title']],
    ['inbox moon', ['My title']],
    ['a.test', ['My title', 'Bread']],
    ['inbox rye', []],
    ['(.*', []],
  ])('finds %s', (query, titles) => {
    expect(new EntrySearch(ENTRIES).find(query).map(({ title }) => title)).toEqual(titles);
  });

  test('is exported as Markdown with its text as text', () => {
    const fields = {
      title: '<b>A</b>',
      tags: ['*x*'],
      time: Date.UTC(2026, 4, 15, 12),
      link: 'https://dav.test/a (2).md',
    };
    expect(asMarkdown(entriesOf([clipAt(URL, fields)], {}))).toBe(
      `# \\<b>A\\</b>\n\n<${URL}>\n\nMay 15, 2026 · Copied · \\*x\\* [↗](https://dav.test/a%20%282%29.md)\n`,
    );
  });

  test('comes back whole from its export, once, however often that is imported', async () => {
    await importOptions(file(asJson(ENTRIES)));
    expect(await importClipsAndMarks(file(asJson(ENTRIES)))).toEqual({ clips: 3, marks: 2 });
    expect(await storedClips()).toHaveLength(3);
    expect(await storedClips()).toEqual(expect.arrayContaining(CLIPS));
    expect((await lastClipAt(URL, TIDES)).id).toBe(CLIPS[1].id);
  });

  test.each([
    { url: 'javascript:alert(1)' },
    { link: 'javascript:alert(1)' },
    { link: 'obsidian://new?file=Inbox&overwrite' },
    { time: 1e99 },
  ])('refuses a whole file for a clip with %j', async (fields) => {
    const json = asJson([...ENTRIES, { marks: [], clips: [clipAt(URL, fields)] }]);
    await expect(importClipsAndMarks(file(json))).rejects.toThrow('importInvalid');
    expect([stored.size, await storedClips()]).toEqual([0, []]);
  });

  test('says so if only the marks of a file could be imported', async () => {
    createStore('clips').set(keyOfPage(CLIPS[0].page), 'what');
    await expect(importClipsAndMarks(file(asJson(ENTRIES))).catch(failImport)).rejects.toThrow('importLacksClips');
    expect([stored.size, createStore('clips').size]).toEqual([1, 1]);
  });
});
