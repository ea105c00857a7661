import { beforeEach, expect, test, vi } from 'vitest';
import { HANDLE } from '../../../extension/destinations/folder/settings.ts';
import { uiMessage } from '../../../extension/i18n/ui-message.ts';
import { FILE_DEFAULTS } from '../../../extension/save/files/settings.ts';
import STORAGE from '../../fixtures/released/storage-v1.json';
import { stored } from './fake-browser.ts';
import { FakeFolder } from './fake-disk.ts';
import { captureOf, captureWith, pictured } from './samples.ts';
import { fakeUser, save, storeDestinations, storedClips } from './saving.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('idb-keyval', () => import('./fake-idb.ts'));
vi.mock('../../../extension/messaging/page-link.ts', () => import('./fake-documents.ts'));
vi.mock('../../../extension/save/own-document.ts', () => import('./fake-documents.ts'));

const CAPTURE = pictured('Tides');
let disk: FakeFolder['disk'];
const contents = () => Object.fromEntries(Array.from(disk.files, ([path, bytes]) => [path, String(bytes)]));

beforeEach(async () => {
  const folder = new FakeFolder('vault');
  await HANDLE.keep('', folder);
  ({ disk } = folder);
});

test.each([
  ['folder', 'keepBoth'],
  ['folder', 'replace'],
  ['folder-append', ''],
])('on a full disk, %s %s leaves the folder as it was', async (destination, answer) => {
  const before = { 'Clippings/Tides.md': 'Mine', 'Inbox.md': 'Also mine' };
  for (const [path, text] of Object.entries(before)) disk.files.set(path, Buffer.from(text));
  disk.room = 80;
  const user = fakeUser(answer);
  await expect(save(destination, user, CAPTURE)).rejects.toMatchObject({ reason: { code: 'diskFull' } });
  expect([contents(), await storedClips()]).toEqual([before, []]);
});

test('of several notes, one that does not fit is named and not recorded, and the others are kept', async () => {
  disk.room = 1000;
  const user = fakeUser();
  const result = await save(
    'folder',
    user,
    pictured('A'),
    { ...pictured('Huge'), quotations: 'x'.repeat(1000) },
    pictured('B'),
  );
  expect(result).toMatchObject({
    count: 2,
    problems: [{ items: [{ subject: 'Huge.md', reason: { code: 'diskFull' } }] }],
  });
  expect([disk.files.size, (await storedClips()).length]).toEqual([3, 2]);
});

test('an image that is there is left alone, unless it is empty', async () => {
  await save('folder', fakeUser(), pictured('A'));
  const [[path, bytes]] = disk.files;
  for (const [title, there, expected] of [
    ['B', Buffer.from('Drawn on'), Buffer.from('Drawn on')],
    ['C', Buffer.alloc(0), bytes],
  ]) {
    disk.files.set(path, there);
    await save('folder', fakeUser(), pictured(title));
    expect(disk.files.get(path)).toEqual(expected);
  }
});

test.each([
  ['', ''],
  ['Mine', 'Mine\n\n'],
  ['Mine\n', 'Mine\n\n'],
  ['Mine\n\n\n', 'Mine\n\n\n'],
  ['Mine\r\n', 'Mine\r\n\r\n'],
])('a clip appended to %j follows a blank line', async (earlier, start) => {
  disk.files.set('Inbox.md', Buffer.from(earlier));
  await save('folder-append', fakeUser(), CAPTURE);
  expect(contents()['Inbox.md'].split('# Tides')[0]).toBe(start);
});

test('a file in another encoding is not appended to', async () => {
  const bytes = Buffer.from('\ufeff笔记', 'utf16le');
  disk.files.set('Inbox.md', bytes);
  await expect(save('folder-append', fakeUser(), CAPTURE)).rejects.toMatchObject({
    reason: uiMessage('folderOtherEncoding', 'Inbox.md'),
  });
  expect([...disk.files]).toEqual([['Inbox.md', bytes]]);
});

test('a broken pattern saves nothing, and is quoted', async () => {
  storeDestinations({ kind: 'folder', settings: { notes: '{{ nope }}', images: '', appendTo: '' } });
  await expect(save('folder', fakeUser(), CAPTURE)).rejects.toMatchObject({
    reason: uiMessage('errorPattern', '{{ nope }}', uiMessage('templateUnknownVariable', 'nope')),
  });
  expect(disk.files.size).toBe(0);
});

test('what version 1 stored saves to a folder by the defaults, through its own template', async () => {
  for (const entry of Object.entries(STORAGE)) stored.set(...entry);
  await save('folder', fakeUser(), captureOf('https://a.example.org/'));
  expect(contents()).toEqual({ 'Clippings/a.example.org - Tides.md': expect.stringContaining('tags: [harbour]') });
});

test('a name that is taken while the images are fetched is asked about, and nothing is replaced unasked', async () => {
  const user = fakeUser('keepBoth');
  user.showProgress = () => disk.files.set('Clippings/Tides.md', Buffer.from('Mine'));
  await save('folder', user, CAPTURE);
  expect(user.choose).toHaveBeenCalledOnce();
  expect(contents()).toMatchObject({
    'Clippings/Tides.md': 'Mine',
    'Clippings/Tides (2).md': expect.stringContaining('](images/'),
  });
  expect(disk.files.size).toBe(3);
});

test('each of two folders has its own handle and its own settings', async () => {
  const second = new FakeFolder('work');
  await HANDLE.keep('b', second);
  storeDestinations(
    { kind: 'folder', settings: FILE_DEFAULTS },
    { kind: 'folder', id: 'b', settings: { ...FILE_DEFAULTS, notes: 'Web' } },
  );
  await save('folder@b', fakeUser(), captureOf('https://example.com/'));
  expect([[...disk.files.keys()], [...second.disk.files.keys()]]).toEqual([[], ['Web/Tides.md']]);
});

const RISKY = '<p>See {{query x}} and <code>&lt;% a %&gt;</code> now.</p>';

test.each([
  ['notes', undefined, /^---\n.*- "to read"\n.*See \{\{query x\}\} and `<% a/s],
  ['.obsidian', undefined, /^---\n.*- "to-read"\n.*See \{\{query x\}\} and `<\u200b% a/s],
  ['.obsidian', 'other', /- "to read"\n.*`<% a/s],
  ['notes', 'obsidian', /- "to-read"\n.*`<\u200b% a/s],
  ['logseq', undefined, /^title:: Tides\n.*tags:: \[\[to read\]\]\n\nSee \{\u200b\{query x\}\} and `<% a/s],
])('a folder with %s in it, for the app %s, gets the note in its own form', async (subfolder, app, expected) => {
  disk.files.set(`${subfolder}/config`, Buffer.from('.'));
  storeDestinations({ kind: 'folder', settings: { ...FILE_DEFAULTS, app } });
  await save('folder', fakeUser(), captureWith(RISKY, { draft: { tags: 'to read' } }));
  expect(contents()['Clippings/Tides.md']).toMatch(expected);
});

test('a save to a database graph of Logseq says that Logseq will not show it', async () => {
  disk.files.set('db.sqlite', Buffer.from('.'));
  expect((await save('folder', fakeUser(), CAPTURE)).warnings).toEqual([uiMessage('logseqDatabase', 'vault')]);
});
