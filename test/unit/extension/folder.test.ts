import { beforeEach, expect, test, vi } from 'vitest';
import { uiMessage } from '../../../extension/i18n/ui-message.ts';
import { save } from '../../../extension/save/save.ts';
import { trySave } from '../../../extension/save/try-save.ts';
import { absentUser } from '../../../extension/save/user.ts';
import { toStored } from '../../../extension/storage/migrate.ts';
import { DEFAULT_SETTINGS } from '../../../extension/storage/settings.ts';
import STORAGE from '../../fixtures/released/storage-v1.json';
import { stored } from './fake-browser.ts';
import { FakeFolder } from './fake-disk.ts';
import { captureOf, fakeContext } from './samples.ts';

const access = vi.hoisted(() => ({ folder: undefined }));

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('../../../extension/storage/access.ts', () => ({ readAccess: async (key) => access[key] }));
vi.mock('../../../extension/messaging/page-link.ts', () => ({
  returnToPage() {},
  withLink: (page, work) => work(page),
}));

const PICTURE = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
const CAPTURE = { ...captureOf('https://example.com/tides'), content: `![](${PICTURE})`, images: [PICTURE] };
const titled = (title, content = CAPTURE.content) => ({ ...CAPTURE, content, draft: { title } });
let disk: FakeFolder['disk'];
const contents = () => Object.fromEntries(Array.from(disk.files, ([path, bytes]) => [path, String(bytes)]));

beforeEach(() => {
  access.folder = new FakeFolder('vault');
  ({ disk } = access.folder);
});

test.each([
  ['folder', 'keepBoth'],
  ['folder', 'replace'],
  ['folder-append', ''],
])('on a full disk, %s %s leaves the folder as it was', async (destination, answer) => {
  const before = { 'Clippings/Tides.md': 'Mine', 'Inbox.md': 'Also mine' };
  for (const [path, text] of Object.entries(before)) disk.files.set(path, Buffer.from(text));
  disk.room = 80;
  const context = fakeContext(answer);
  await expect(save(destination, context, CAPTURE)).rejects.toMatchObject({ reason: { code: 'diskFull' } });
  expect([contents(), context.record.mock.calls]).toEqual([before, []]);
});

test('of several notes, one that does not fit is named and not recorded, and the others are kept', async () => {
  disk.room = 1000;
  const context = fakeContext();
  const result = await save('folder', context, titled('A'), titled('Huge', 'x'.repeat(1000)), titled('B'));
  expect(result).toMatchObject({
    count: 2,
    problems: [{ items: [{ subject: 'Huge.md', reason: { code: 'diskFull' } }] }],
  });
  expect([disk.files.size, context.record.mock.calls.length]).toEqual([3, 2]);
});

test('an image that is there is left alone, unless it is empty', async () => {
  await save('folder', fakeContext(), titled('A'));
  const [[path, bytes]] = disk.files;
  for (const [title, there, expected] of [
    ['B', Buffer.from('Drawn on'), Buffer.from('Drawn on')],
    ['C', Buffer.alloc(0), bytes],
  ]) {
    disk.files.set(path, there);
    await save('folder', fakeContext(), titled(title));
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
  await save('folder-append', fakeContext(), CAPTURE);
  expect(contents()['Inbox.md'].split('# Tides')[0]).toBe(start);
});

test('a file in another encoding is not appended to', async () => {
  const bytes = Buffer.from('\ufeff笔记', 'utf16le');
  disk.files.set('Inbox.md', bytes);
  await expect(save('folder-append', fakeContext(), CAPTURE)).rejects.toMatchObject({
    reason: uiMessage('folderOtherEncoding', 'Inbox.md'),
  });
  expect([...disk.files]).toEqual([['Inbox.md', bytes]]);
});

test('a broken pattern saves nothing, and is quoted', async () => {
  stored.set('settings', {
    version: 1,
    data: { ...toStored('settings', DEFAULT_SETTINGS), folder: { notes: '{{ nope }}', images: '', appendTo: '' } },
  });
  await expect(save('folder', fakeContext(), CAPTURE)).rejects.toMatchObject({
    reason: uiMessage('errorPattern', '{{ nope }}', uiMessage('templateUnknownVariable', 'nope')),
  });
  expect(disk.files.size).toBe(0);
});

test('what version 1 stored saves to a folder by the defaults, through its own template', async () => {
  for (const entry of Object.entries(STORAGE)) stored.set(...entry);
  await save('folder', fakeContext(), captureOf('https://a.example.org/'));
  expect(contents()).toEqual({ 'Clippings/a.example.org - Tides.md': expect.stringContaining('tags: [harbour]') });
});

test('an answer holds only for the file that it was given for', async () => {
  for (const name of ['A', 'B']) disk.files.set(`Clippings/${name}.md`, Buffer.from('Mine'));
  const tryWith = (title, priorAnswer?) =>
    trySave(
      { destination: 'folder', capture: titled(title), priorAnswer },
      { ...fakeContext(), user: absentUser() },
      { isWatching: () => true },
    );
  const priorAnswer = { to: (await tryWith('A')).question.text, answer: 'replace' };
  expect(await tryWith('B', priorAnswer)).toHaveProperty('question');
  expect(await tryWith('A', priorAnswer)).toHaveProperty('result');
  expect(contents()).toMatchObject({
    'Clippings/A.md': expect.stringContaining('title: "A"'),
    'Clippings/B.md': 'Mine',
  });
});
