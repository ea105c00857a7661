import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { nameForSeveral } from '../../../extension/save/multiple-notes.ts';

import { describeStatus } from '../../../extension/save/report.ts';
import STORAGE from '../../fixtures/released/storage-v1.json';
import { captureOf, captureWith } from './samples.ts';
import { fakeUser, save, storeDestinations, storeTemplate } from './saving.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('idb-keyval', () => import('./fake-idb.ts'));
vi.mock('../../../extension/messaging/page-link.ts', () => import('./fake-documents.ts'));
vi.mock('../../../extension/save/own-document.ts', () => import('./fake-documents.ts'));

const CAPTURE = captureOf('https://example.com/tides');

async function send(action, draft, settings = {}, captures = [CAPTURE]) {
  storeDestinations({ kind: 'obsidian', settings: { vault: '', folder: '', appendTo: '', ...settings } });
  const user = fakeUser('useClipboard');
  const result = await save(`obsidian-${action}`, user, ...captures.map((capture) => ({ ...capture, draft })));
  const [[url]] = user.openApp.mock.calls;
  return { url, content: new URL(url).searchParams.get('content'), user, result };
}

test.each([
  ['new', {}, 'new?name=Tides'],
  ['append', {}, 'new?name=Tides&append=true'],
  ['new', { vault: 'A&B', folder: '\\Clips\\Web/' }, 'new?vault=A%26B&file=Clips%2FWeb%2FTides'],
  ['append', { folder: 'Clips/{{ domain }}' }, 'new?file=Clips%2Fexample.com%2FTides&append=true'],
  ['new', { appendTo: 'Inbox' }, 'new?name=Tides'],
  ['append', { folder: 'Clips', appendTo: 'Inbox.md' }, 'new?file=Inbox&append=true'],
  ['prepend', { appendTo: 'Inbox' }, 'new?file=Inbox&prepend=true'],
  ['prepend-daily', {}, 'daily?prepend=true'],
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
    const { url, content, user, result } = await send('new', { note });
    const isLong = url.includes('&clipboard=true&');
    expect(url.length).toBeLessThanOrEqual(2000);
    expect([content, user.copy.mock.calls]).toEqual(
      isLong ? [expect.stringContaining('could not read this clip'), [[note]]] : [note, []],
    );
    expect([user.choose.mock.calls.length > 0, describeStatus({ result }).includes('clipboard')]).toEqual([
      isLong,
      isLong,
    ]);
  };
  await fc.assert(fc.asyncProperty(notes, holds), { seed: 1 });
});

test('nothing is asked once the clipboard is allowed', async () => {
  const { user } = await send('new', { note: 'a'.repeat(3000) }, { mayUseClipboard: true });
  expect([user.choose.mock.calls.length, user.copy.mock.calls.length]).toEqual([0, 1]);
});

test('a prepended clip is a section that ends in a blank line', async () => {
  expect((await send('prepend', {})).content).toMatch(/^# Tides\n\n- source: .*pulls.\n\n$/s);
});

test.each([
  ['', nameForSeveral()],
  ['Read/{{ title }}', `Read/${nameForSeveral()}`],
])('many tabs appended to %j do not go to the note of the first', async (appendTo, expected) => {
  storeTemplate('{{ content }}', { folder: 'Own' });
  const { searchParams } = new URL((await send('append', {}, { appendTo }, [CAPTURE, CAPTURE])).url);
  expect(searchParams.get('name') ?? searchParams.get('file')).toBe(expected);
});

test("a template's own tags and the typed ones arrive valid, and once", async () => {
  storeTemplate('---\ntags: ["#web", to read, Web, "a, b", C++]\n---\n{{ content }}');
  const { content } = await send('new', { tags: 'to read' });
  expect(content.match(/(?<=- ").*(?=")/g)).toEqual(['web', 'to-read', 'a', 'b', 'C＋＋']);
});

test("the page's code is inert, also in an edited note, and the template's own commands still run", async () => {
  storeTemplate('<% tp.date.now() %> `= this.file.name`\n\n{{ content }}');
  const capture = captureWith(
    '<p>Try <code>$= dv.pages()</code> here.</p><pre><code>&lt;%* tR += 1 %&gt;</code></pre>',
  );
  const note = (gap) =>
    `<% tp.date.now() %> \`= this.file.name\`\n\nTry \`${gap}$= dv.pages()\` here.\n\n\`\`\`\n<${gap}%* tR += 1 %>\n\`\`\``;
  for (const draft of [{}, { note: note('') }])
    expect((await send('new', draft, {}, [capture])).content).toBe(note('\u200b'));
});
