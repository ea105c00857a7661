import { strFromU8, unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { CodedError } from '../../../extension/i18n/errors.ts';
import { translate } from '../../../extension/i18n/translate.ts';
import { uiMessage } from '../../../extension/i18n/ui-message.ts';
import { composeNote } from '../../../extension/save/compose.ts';
import { describeStatus, outcomeLabel } from '../../../extension/save/report.ts';
import { lastClipped } from '../../../extension/storage/last-clip.ts';
import { locale, stored } from './fake-browser.ts';
import { ownDocument } from './fake-documents.ts';
import { captureOf, captureWith, PICTURE, pageAt, pictured } from './samples.ts';
import { fakeUser, save, storedClips, storeTemplate } from './saving.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('idb-keyval', () => import('./fake-idb.ts'));
vi.mock('../../../extension/messaging/page-link.ts', () => import('./fake-documents.ts'));
vi.mock('../../../extension/save/own-document.ts', () => import('./fake-documents.ts'));

const CAPTURE = captureOf('https://example.com/tides');

test.each([
  ['copy', 'copied', 'Copied'],
  ['download', 'handed-over', 'Sent'],
  ['text', 'copied', 'Copied'],
  ['images', 'handed-over', 'Sent'],
  ['obsidian-new', 'handed-over', 'Sent'],
])('%s says what happened, and is recorded', async (destination, outcome, word) => {
  const result = await save(destination, fakeUser(), CAPTURE);
  expect(result).toMatchObject({ outcome, warnings: [] });
  expect(outcomeLabel(result)).toBe(word);
  expect(await lastClipped(pageAt(CAPTURE.pageUrl), CAPTURE.pageUrl)).toEqual({
    id: expect.any(String),
    date: expect.any(Date),
    isHandedOver: outcome === 'handed-over',
  });
});

test.each(['copy', 'download', 'images'])('%s leaves no record when its delivery fails', async (destination) => {
  const user = fakeUser();
  const refusal = new CodedError('errorClipboard');
  for (const way of [user.copy, ownDocument.download]) {
    way.mockImplementation(() => {
      throw refusal;
    });
  }
  await expect(save(destination, user, CAPTURE)).rejects.toBe(refusal);
  expect([stored.size, await storedClips()]).toEqual([0, []]);
});

test("the user's template shapes the note, and an edited note stands in for it", async () => {
  storeTemplate('{{ title }}: {{ content }}');
  const user = fakeUser();
  const edited = { ...CAPTURE, draft: { note: 'Edited' } };
  for (const capture of [CAPTURE, edited]) {
    await save('download', user, capture);
    await save('text', user, capture);
  }
  expect(ownDocument.download.mock.calls).toEqual([
    ['Mine.md', 'Tides: The **moon** pulls.'],
    ['Mine.md', 'Edited'],
  ]);
  expect(user.copy.mock.calls).toEqual([['The moon pulls.'], ['plain Edited']]);
});

test('a broken template and a failed record are warnings, and cost no note', async () => {
  storeTemplate(' ');
  stored.set('destinations', 'damaged');
  const user = fakeUser();
  expect(describeStatus({ result: await save('copy', user, CAPTURE) })).toBe(
    'The note is on the clipboard. Pith used the built-in template instead of yours. Note template: it gives an empty note. ' +
      translate(uiMessage('storageDamaged', 'destinations')),
  );
  expect(user.copy).toHaveBeenCalledWith(expect.stringContaining('The **moon** pulls.'));
});

test('a template that prints nothing for this page writes no empty file', async () => {
  storeTemplate('{{ author }}');
  const user = fakeUser();
  expect(describeStatus({ result: await save('download', user, CAPTURE) })).toContain('it gives an empty note');
  expect(ownDocument.download).toHaveBeenCalledWith('Mine.md', expect.stringContaining('The **moon** pulls.'));
});

test('a note of pictures alone is not copied as empty text', async () => {
  const saving = save('text', fakeUser(), { ...CAPTURE, text: '' });
  await expect(saving).rejects.toMatchObject({ reason: uiMessage('errorEmptyNote') });
});

test.each([
  ['{{ nope }}', '没有名为“nope”的变量'],
  ['{{ title | nope }}', '没有名为“nope”的过滤器'],
  ['{% nope %}', '标记“nope”不存在'],
  ['{% if title %}', '“{% if title %}”没有闭合'],
  ['{{ title', '“{{ title”没有闭合'],
  ['{% for %}', '“{% for %}”附近有错误'],
  ['{% for i in (1..100000000) %}x{% endfor %}', '运行过久'],
  ['---\ntitle: [{{ title }}\n---\n', '在“title: [{{ title }}”附近不是有效的 YAML'],
])('the error of %j is told in Chinese, with no English but its own', async (template, reason) => {
  storeTemplate(template);
  locale.name = 'zh_CN';
  const said = describeStatus({ result: await save('copy', fakeUser(), CAPTURE) });
  expect(said).toContain(reason);
  expect(said.replace(/“.*”|YAML/g, '')).not.toMatch(/[a-z]/i);
});

test('a new title reaches the lines of an edited note that still have the old one', async () => {
  storeTemplate('Of {{ title }}\n# {{ title }}\n{{ content }}');
  const draft = { title: 'Waves', note: 'Of Tides\n# My Tides\nTides turn.', written: { title: 'Tides', tags: '' } };
  expect((await composeNote({ ...CAPTURE, draft })).note).toBe('Of Waves\n# My Tides\nTides turn.');
});

test.each([
  ['no front matter', '{{ title }}', '---\ntags:\n  - "sea"\n---\n\nTides'],
  ['other properties', '---\na: 1\n---\n{{ title }}', '---\na: 1\ntags:\n  - "sea"\n---\nTides'],
  ['tags of its own', '---\ntags: [web]\n---\nSee tags', '---\ntags:\n  - "web"\n  - "sea"\n---\nSee tags'],
  ['a place for them', '{% for tag in tags %}#{{ tag }}{% endfor %}', '#sea'],
])('typed tags reach the note of a template with %s', async (_, template, note) => {
  storeTemplate(template);
  expect((await composeNote({ ...CAPTURE, draft: { tags: 'sea' } })).note).toBe(note);
});

test('nothing is recorded of a private page', async () => {
  await save('copy', fakeUser(), { ...CAPTURE, isPrivate: true });
  expect([stored.size, await storedClips()]).toEqual([0, []]);
});

test('many notes go into one zip, each is recorded, and a warning that they share is given once', async () => {
  storeTemplate('{% for %}');
  const user = fakeUser();
  const result = await save('download', user, CAPTURE, captureOf('https://example.com/other'));
  const [[name, content]] = ownDocument.download.mock.calls;
  const files = unzipSync(new Uint8Array(await content.arrayBuffer()));
  expect(Object.keys(files)).toEqual(['Mine.md', 'Mine (2).md']);
  expect(strFromU8(files['Mine (2).md'])).toContain('example.com/other');
  expect(result).toMatchObject({ summary: uiMessage('fileSent', name), count: 2 });
  expect(result.warnings).toHaveLength(1);
  expect(await storedClips()).toHaveLength(2);
});

test('a zip says that it comes from Unix, with readable files, so that unzip takes its names as UTF-8', async () => {
  const user = fakeUser();
  await save('images', user, { ...CAPTURE, draft: { title: '潮汐' } });
  const bytes = Buffer.from(await ownDocument.download.mock.calls[0][1].arrayBuffer());
  const entry = bytes.subarray(bytes.indexOf('PK\x01\x02'));
  expect([entry[5], entry.readUInt16LE(40), entry.toString('utf8', 46, 55)]).toEqual([3, 0o100644, '潮汐.md']);
});

test('the destination and the tags of a save are remembered, the last first', async () => {
  await save('text', fakeUser(), { ...CAPTURE, draft: { tags: 'sea, to read' } });
  await save('copy', fakeUser(), { ...CAPTURE, draft: { tags: '#moon #sea' } });
  await save('download', fakeUser(), CAPTURE, CAPTURE);
  expect([stored.get('destinations').data, stored.get('tags').data]).toEqual([
    ['copy', 'text'],
    ['moon', 'sea', 'to read'],
  ]);
});

test('images are replaced in the document, so code that names one stays as it is', async () => {
  const capture = pictured('Tides');
  const { document } = captureWith(`<pre><code>![](${PICTURE})</code></pre><p>As in <code>![](${PICTURE})</code>.</p>`);
  await save('images', fakeUser(), { ...capture, document: [...document, ...capture.document] });
  const files = unzipSync(new Uint8Array(await ownDocument.download.mock.calls[0][1].arrayBuffer()));
  expect(strFromU8(files['Tides.md']).match(/(?<=!\[\]\()[^)]+/g)).toEqual([PICTURE, PICTURE, Object.keys(files)[1]]);
});
