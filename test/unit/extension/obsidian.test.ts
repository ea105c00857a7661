import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { describeStatus } from '../../../extension/save/report.ts';
import { save } from '../../../extension/save/save.ts';
import { toStored } from '../../../extension/storage/migrate.ts';
import { DEFAULT_SETTINGS } from '../../../extension/storage/settings.ts';
import STORAGE from '../../fixtures/released/storage-v1.json';
import { stored } from './fake-browser.ts';
import { captureOf, fakeContext } from './samples.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('../../../extension/messaging/page-link.ts', () => ({}));

const CAPTURE = captureOf('https://example.com/tides');

async function send(action, draft, obsidian = {}) {
  const data = { ...toStored('settings', DEFAULT_SETTINGS), obsidian: { ...DEFAULT_SETTINGS.obsidian, ...obsidian } };
  stored.set('settings', { version: 1, data });
  const context = fakeContext('useClipboard');
  const result = await save(`obsidian-${action}`, context, { ...CAPTURE, draft });
  const [[url]] = context.openApp.mock.calls;
  return { url, content: new URL(url).searchParams.get('content'), context, result };
}

test.each([
  ['new', {}, 'new?name=Tides'],
  ['append', {}, 'new?name=Tides&append=true'],
  ['new', { vault: 'A&B', folder: '\\Clips\\Web/' }, 'new?vault=A%26B&file=Clips%2FWeb%2FTides'],
  ['append', { folder: 'Clips/{{ domain }}' }, 'new?file=Clips%2Fexample.com%2FTides&append=true'],
  ['new', { appendTo: 'Inbox' }, 'new?name=Tides'],
  ['append', { folder: 'Clips', appendTo: 'Inbox.md' }, 'new?file=Inbox&append=true'],
  ['daily', { folder: 'Clips' }, 'daily?append=true'],
])('%s with %j', async (action, settings, expected) => {
  expect((await send(action, {}, settings)).url.split('&content=')[0]).toBe(`obsidian://${expected}`);
});

test('the settings of version 1 name the same notes as they did', async () => {
  const { obsidian } = STORAGE.settings.data;
  const files = [];
  for (const action of ['new', 'append'])
    files.push(new URL((await send(action, {}, obsidian)).url).searchParams.get('file'));
  expect(files).toEqual(['Clippings/Web/Tides', 'Inbox/Reading list']);
});

test('a name has no character that would break a link to it', async () => {
  const { url } = await send('new', { title: 'C# [a|b] ^1 %%x%\u200b%' });
  expect(new URL(url).searchParams.get('name')).toBe('C＃ (a-b) ＾1 %x%');
});

test('a new note has its front matter, with no space in a tag, and an appended one has none', async () => {
  const draft = { tags: 'to read' };
  expect((await send('new', draft)).content).toMatch(/^---\ntitle: "Tides"\n.*tags:\n {2}- "to-read"\n---/s);
  for (const action of ['append', 'daily'])
    expect((await send(action, draft)).content).toMatch(
      /^\n# Tides\n\n- source: <https:\/\/example.com\/tides>\n- clipped: [\d-]+\n- tags: #to-read\n\n---\n\nThe \*\*moon\*\* pulls.\n$/,
    );
});

test('a note is in the address whole, or else goes by the clipboard, which is asked first and said after', async () => {
  const notes = fc
    .tuple(fc.string({ unit: 'grapheme' }), fc.nat(2500))
    .map(([text, length]) => 'a'.repeat(length + 1) + text);
  const holds = async (note) => {
    const { url, content, context, result } = await send('new', { note });
    const isLong = url.endsWith('&clipboard=true');
    expect(url.length).toBeLessThanOrEqual(2000);
    expect([content, context.copy.mock.calls]).toEqual(isLong ? [null, [[note]]] : [note, []]);
    expect([context.user.choose.mock.calls.length > 0, describeStatus({ result }).includes('clipboard')]).toEqual([
      isLong,
      isLong,
    ]);
  };
  await fc.assert(fc.asyncProperty(notes, holds), { seed: 1 });
});

test('nothing is asked once the clipboard is allowed', async () => {
  const { context } = await send('new', { note: 'a'.repeat(3000) }, { mayUseClipboard: true });
  expect([context.user.choose.mock.calls.length, context.copy.mock.calls.length]).toEqual([0, 1]);
});
