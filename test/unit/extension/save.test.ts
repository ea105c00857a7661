import { strFromU8, unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { CodedError } from '../../../extension/i18n/errors.ts';
import { phrase } from '../../../extension/i18n/phrase.ts';
import { retitleNote } from '../../../extension/save/compose.ts';
import { copy } from '../../../extension/save/destinations/copy.ts';
import { download } from '../../../extension/save/destinations/download.ts';
import { downloadTabs } from '../../../extension/save/destinations/download-tabs.ts';
import { MENU } from '../../../extension/save/menu.ts';
import { recordSave } from '../../../extension/save/record-save.ts';
import { inOneLine, inOneWord } from '../../../extension/save/report.ts';
import { save } from '../../../extension/save/save.ts';
import { lastClipped } from '../../../extension/storage/history.ts';
import { locale, stored } from './fake-browser.ts';
import { captureOf } from './samples.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));

const CAPTURE = captureOf('https://example.com/tides');
const NO_PROBLEMS = { title: phrase('tabsProblems'), items: [] };
const fromMenu = (name) => MENU.find((item) => item.name === name).destination;

function fakeOutlet() {
  return {
    copy: vi.fn(),
    download: vi.fn(),
    openApp: vi.fn(),
    toPlainText: (note) => `plain ${note}`,
    record: vi.fn(recordSave),
    user: { giveFile: vi.fn(), showProgress() {} },
  };
}

function storeTemplate(note) {
  stored.set('templates', { version: 1, data: [{ id: 'a', name: 'A', patterns: ['*'], note, fileName: 'Mine' }] });
}

test.each([
  ['copy', copy, 'copied', 'Copied'],
  ['download', download, 'handed-over', 'Handed over'],
  ['plain text', fromMenu('text'), 'copied', 'Copied'],
  ['images', fromMenu('images'), 'handed-over', 'Handed over'],
  ['tabs', downloadTabs(NO_PROBLEMS), 'handed-over', 'Handed over'],
  ['Obsidian', fromMenu('obsidian-new'), 'handed-over', 'Handed over'],
])('%s says what happened, and is recorded', async (_, destination, outcome, word) => {
  const result = await save(destination, fakeOutlet(), CAPTURE);
  expect(result).toMatchObject({ outcome, warnings: [] });
  expect(inOneWord(result)).toBe(word);
  expect(await lastClipped(CAPTURE.pageUrl)).toEqual({
    date: expect.any(Date),
    isHandedOver: outcome === 'handed-over',
  });
});

test.each([
  ['copy', copy],
  ['download', download],
  ['images', fromMenu('images')],
  ['tabs', downloadTabs(NO_PROBLEMS)],
])('%s leaves no record when its delivery fails', async (_, destination) => {
  const outlet = fakeOutlet();
  const refusal = new CodedError('errorClipboard');
  for (const way of [outlet.copy, outlet.download, outlet.user.giveFile]) {
    way.mockImplementation(() => {
      throw refusal;
    });
  }
  await expect(save(destination, outlet, CAPTURE)).rejects.toBe(refusal);
  expect(stored.size).toBe(0);
});

test("the user's template shapes the note, and an edited note stands in for it", async () => {
  storeTemplate('{{ title }}: {{ content }}');
  const outlet = fakeOutlet();
  const edited = { ...CAPTURE, draft: { note: 'Edited' } };
  for (const capture of [CAPTURE, edited]) {
    await save(download, outlet, capture);
    await save(fromMenu('text'), outlet, capture);
  }
  expect(outlet.download.mock.calls).toEqual([
    ['Mine.md', 'Tides: The **moon** pulls.'],
    ['Mine.md', 'Edited'],
  ]);
  expect(outlet.copy.mock.calls).toEqual([['The moon pulls.'], ['plain Edited']]);
});

test('a broken template and a failed record are warnings, and cost no note', async () => {
  storeTemplate(' ');
  const outlet = { ...fakeOutlet(), record: () => Promise.reject(new Error('No answer.')) };
  expect(inOneLine(await save(copy, outlet, CAPTURE))).toBe(
    'The note is on the clipboard. The built-in template stands in for yours. Note template: it gives an empty note. ' +
      'Something went wrong: No answer.',
  );
  expect(outlet.copy).toHaveBeenCalledWith(expect.stringContaining('The **moon** pulls.'));
});

test('a template that prints nothing for this page writes no empty file', async () => {
  storeTemplate('{{ author }}');
  const outlet = fakeOutlet();
  expect(inOneLine(await save(download, outlet, CAPTURE))).toContain('it gives an empty note');
  expect(outlet.download).toHaveBeenCalledWith('Mine.md', expect.stringContaining('The **moon** pulls.'));
});

test('a note of pictures alone is not copied as empty text', async () => {
  const saving = save(fromMenu('text'), fakeOutlet(), { ...CAPTURE, text: '' });
  await expect(saving).rejects.toMatchObject({ fault: phrase('errorEmptyNote') });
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
])('the fault of %j is told in Chinese, with no English but its own', async (template, reason) => {
  storeTemplate(template);
  locale.name = 'zh_CN';
  const said = inOneLine(await save(copy, fakeOutlet(), CAPTURE));
  expect(said).toContain(reason);
  expect(said.replace(/“.*”|YAML/g, '')).not.toMatch(/[a-z]/i);
});

test('a new title reaches the lines of an edited note that still have the old one', () => {
  const templates = [{ id: 'a', patterns: ['*'], note: 'Of {{ title }}\n# {{ title }}\n{{ content }}', fileName: '' }];
  const capture = { ...CAPTURE, draft: { note: 'Of Tides\n# My Tides\nTides turn.' } };
  expect(retitleNote(capture, templates, 'Waves')).toBe('Of Waves\n# My Tides\nTides turn.');
});

test('nothing is recorded of a private page', async () => {
  await save(copy, fakeOutlet(), { ...CAPTURE, isPrivate: true });
  expect(stored.size).toBe(0);
});

test('the record is sent off before another app is opened, which closes the popup', async () => {
  const outlet = fakeOutlet();
  await save(fromMenu('obsidian-daily'), outlet, CAPTURE);
  expect(outlet.record).toHaveBeenCalledBefore(outlet.openApp);
  expect(outlet.openApp).toHaveBeenCalledWith(expect.stringMatching(/^obsidian:\/\/daily\?/));
});

test('many notes go into one zip, each is recorded, and a warning that they share is given once', async () => {
  storeTemplate('{% for %}');
  const outlet = fakeOutlet();
  const problems = { ...NO_PROBLEMS, items: [{ subject: 'Asleep', reason: phrase('tabAsleep') }] };
  const result = await save(downloadTabs(problems), outlet, CAPTURE, captureOf('https://example.com/other'));
  const [[name, content]] = outlet.user.giveFile.mock.calls;
  const files = unzipSync(new Uint8Array(await content.arrayBuffer()));
  expect(Object.keys(files)).toEqual(['Mine.md', 'Mine (2).md']);
  expect(strFromU8(files['Mine (2).md'])).toContain('example.com/other');
  expect(result).toMatchObject({ summary: phrase('zipHandedOver', name, phrase('tabsInZip', 2, 3)), problems });
  expect(result.warnings).toHaveLength(1);
  expect(stored.get('history').data).toHaveLength(2);
});

test('the menu is gathered from the files of the destinations', () => {
  expect(MENU.map(({ name }) => name)).toEqual(['text', 'images', 'obsidian-new', 'obsidian-append', 'obsidian-daily']);
});
