import { strFromU8, unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { CodedError } from '../../../extension/i18n/errors.ts';
import { phrase } from '../../../extension/i18n/phrase.ts';
import { copy } from '../../../extension/save/destinations/copy.ts';
import { download } from '../../../extension/save/destinations/download.ts';
import { downloadTabs } from '../../../extension/save/destinations/download-tabs.ts';
import { MENU } from '../../../extension/save/menu.ts';
import { recordSave } from '../../../extension/save/record-save.ts';
import { inOneLine, inOneWord } from '../../../extension/save/report.ts';
import { save } from '../../../extension/save/save.ts';
import { lastClipped } from '../../../extension/storage/history.ts';
import { stored } from './fake-browser.ts';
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
  ['download', download, 'download-started', 'Downloaded'],
  ['plain text', fromMenu('text'), 'copied', 'Copied'],
  ['images', fromMenu('images'), 'download-started', 'Downloaded'],
  ['tabs', downloadTabs(NO_PROBLEMS), 'download-started', 'Downloaded'],
  ['Obsidian', fromMenu('obsidian-new'), 'handed-over', 'Sent'],
])('%s says what happened, and is recorded', async (_, destination, outcome, word) => {
  const result = await save(destination, fakeOutlet(), CAPTURE);
  expect(result).toMatchObject({ outcome, warnings: [] });
  expect(inOneWord(result)).toBe(word);
  expect(await lastClipped(CAPTURE.pageUrl)).toBeInstanceOf(Date);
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
    'The note is on the clipboard. The built-in template stands in for yours. Note template: it is empty ' +
      'Something went wrong: No answer.',
  );
  expect(outlet.copy).toHaveBeenCalledWith(expect.stringContaining('The **moon** pulls.'));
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
  expect(result).toMatchObject({ summary: phrase('tabsSaved', 2, 3, name), problems });
  expect(result.warnings).toHaveLength(1);
  expect(stored.get('history').data).toHaveLength(2);
});

test('the menu is gathered from the files of the destinations', () => {
  expect(MENU.map(({ name }) => name)).toEqual(['text', 'images', 'obsidian-new', 'obsidian-append', 'obsidian-daily']);
});
