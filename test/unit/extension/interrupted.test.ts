import { beforeEach, expect, test, vi } from 'vitest';
import { HANDLE } from '../../../extension/destinations/folder/settings.ts';
import { settleInterrupted } from '../../../extension/save/commit.ts';
import { unfinishedSaves } from '../../../extension/save/journal.ts';
import { Save } from '../../../extension/save/save.ts';
import { resetLocks, session } from './fake-browser.ts';
import { FakeFolder } from './fake-disk.ts';
import { createStore } from './fake-idb.ts';
import { pictured } from './samples.ts';
import { fakeUser, save } from './saving.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('idb-keyval', () => import('./fake-idb.ts'));
vi.mock('../../../extension/messaging/page-link.ts', () => import('./fake-documents.ts'));
vi.mock('../../../extension/save/own-document.ts', () => import('./fake-documents.ts'));

const BEFORE = { 'Clippings/Old.md': 'Mine', 'Inbox.md': 'Also mine' };
let disk: FakeFolder['disk'];
const contents = () => Object.fromEntries(Array.from(disk.files, ([path, bytes]) => [path, String(bytes)]));

async function newDisk() {
  const folder = new FakeFolder('vault');
  ({ disk } = folder);
  for (const [path, text] of Object.entries(BEFORE)) disk.files.set(path, Buffer.from(text));
  await HANDLE.keep('', folder);
}
beforeEach(newDisk);

/** Lets a save make `count` changes on the disk, and then stops it for good. Resolves to whether it had more to do. */
function stopAfter(count, saving) {
  return new Promise((resolve) => {
    let made = 0;
    disk.afterChange = () => (++made === count ? new Promise(() => resolve(true)) : undefined);
    saving().then(() => resolve(false));
  });
}

test.each([
  ['folder', 'New', ''],
  ['folder', 'Old', 'keepBoth'],
  ['folder', 'Old', 'replace'],
  ['folder-append', 'New', ''],
])('wherever %s of %s (%s) is stopped, it ends whole or undone', async (target, title, answer) => {
  const saving = () => save(target, fakeUser(answer), pictured(title));
  await saving();
  const whole = contents();
  const endings = [];
  for (let count = 1; ; count++) {
    await newDisk();
    if (!(await stopAfter(count, saving))) break;
    resetLocks();
    const [{ commit }] = await unfinishedSaves();
    endings.push(await settleInterrupted(commit));
    expect(contents()).toEqual(endings.at(-1) ? whole : BEFORE);
  }
  expect(endings.join()).toMatch(/^(false,){3,}true$/);
});

test('a note that has arrived and was edited before Pith could check keeps its image', async () => {
  // The image and the note take three changes each, of which an existing note lacks the first.
  await stopAfter(5, () => save('folder-append', fakeUser(), pictured('New')));
  disk.files.set('Inbox.md', Buffer.from(`Edited ${contents()['Inbox.md']}`));
  const edited = contents();
  resetLocks();
  expect(await settleInterrupted((await unfinishedSaves())[0].commit)).toBeUndefined();
  expect([contents(), disk.files.size]).toEqual([edited, 3]);
});

test('nothing of a private save is written to the journal on disk', async () => {
  await stopAfter(1, () => save('folder', fakeUser(), { ...pictured('Secret'), isPrivate: true }));
  expect([createStore('saves').size, (await unfinishedSaves())[0].commit.fileName]).toEqual([0, 'Secret.md']);
});

test('an append that is asked for twice at once, or again right after, is made once, unlike one of other text', async () => {
  async function append(capture) {
    const running = new Save(crypto.randomUUID(), { target: 'folder-append', tabIds: [1], capture });
    await running.run();
    return running.status;
  }
  const statuses = [
    ...(await Promise.all([append(pictured('A')), append(pictured('A'))])),
    await append(pictured('A')),
  ];
  await append({ ...pictured('A'), text: 'Another selection' });
  expect(statuses).toMatchObject(Array(3).fill({ result: { outcome: 'stored' } }));
  expect(contents()['Inbox.md'].match(/^# A/gm)).toHaveLength(2);
  expect([[...session.keys()], createStore('saves').size]).toEqual([['clipsChanged'], 0]);
});
