import { expect, test, vi } from 'vitest';
import { answerSender } from '../../../extension/background/api.ts';
import { uiMessage } from '../../../extension/i18n/ui-message.ts';
import { markOf } from '../../support/marks.ts';
import { stored } from './fake-browser.ts';
import { callPage, ownDocument } from './fake-documents.ts';
import { captureOf } from './samples.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('idb-keyval', () => import('./fake-idb.ts'));
vi.mock('../../../extension/messaging/page-link.ts', () => import('./fake-documents.ts'));
vi.mock('../../../extension/save/own-document.ts', () => import('./fake-documents.ts'));

const ADDRESS = 'https://www.example.com/tides';
const RULE = { method: 'smart', threshold: 0.3, keep: [], drop: ['.plug'] };
const POPUP = { id: 'pith', url: 'chrome-extension://pith/extension/popup/index.html' };
const CONTENT = { id: 'pith', url: ADDRESS, frameId: 0, tab: { id: 7, incognito: false } };
const PRIVATE = { ...CONTENT, tab: { id: 7, incognito: true } };

const CHANGE = { method: 'changeSettings', args: [{}] };
const REMEMBER = { method: 'rememberSite', args: [RULE] };
const saving = (url, destination = 'download') => ({ method: 'save', args: [destination, captureOf(url)] });

test("the extension's own page changes the settings", async () => {
  expect(await answerSender(CHANGE, POPUP)).toEqual({ result: undefined });
  expect([...stored.keys()]).toEqual(['settings']);
});

test("a content script's rule is stored for the site that the browser says it is on", async () => {
  expect(await answerSender(REMEMBER, CONTENT)).toEqual({ result: { after: RULE } });
  expect([...stored.keys()]).toEqual(['site:example.com']);
});

test("a content script's note is downloaded by the extension, and copied by its own tab if need be", async () => {
  expect(await answerSender(saving(ADDRESS), CONTENT)).toMatchObject({
    result: { result: { outcome: 'handed-over' } },
  });
  callPage.mockResolvedValue(true);
  await answerSender(saving(ADDRESS, 'copy'), CONTENT);
  expect([ownDocument.download.mock.calls.length, ownDocument.copy.mock.calls.length]).toEqual([1, 1]);
  expect(callPage.mock.calls).toEqual([[7, 'copy', expect.stringContaining('moon')]]);
  expect([...stored.keys()].sort()).toEqual(['destinations']);
});

test('a content script that names no destination saves nothing', async () => {
  expect(await answerSender(saving(ADDRESS, 'constructor'), CONTENT)).toEqual({
    result: { error: uiMessage('errorNoDestination') },
  });
  expect(stored.size).toBe(0);
});

test('a private tab is not recorded, whatever its script says', async () => {
  expect(await answerSender(saving(ADDRESS), PRIVATE)).toHaveProperty('result');
  expect(stored.size).toBe(0);
});

test.each([
  ['another extension', CHANGE, { ...POPUP, id: 'other' }],
  ["another extension's content script", REMEMBER, { ...CONTENT, id: 'other' }],
  ['a sender with no address', CHANGE, { id: 'pith' }],
  ['a frame', REMEMBER, { ...CONTENT, frameId: 3 }],
  ["a content script that saves another site's page", saving('https://other.test/'), CONTENT],
  ['a content script that changes the settings', CHANGE, CONTENT],
  ['a content script that lists the destinations', { method: 'readyDestinations', args: [] }, CONTENT],
  ['a content script that changes a destination', { method: 'keepDestination', args: [{}] }, CONTENT],
  ['an undoing from a private tab', { method: 'undoRemember', args: [{}] }, PRIVATE],
  ['a rule from a private tab', REMEMBER, PRIVATE],
  ['a rule from a local file', REMEMBER, { ...CONTENT, url: 'file:///notes/page.html' }],
  ['a method that every object has', { method: 'toString', args: [] }, POPUP],
  ['an empty message', {}, POPUP],
])('%s is refused', async (_, request, sender) => {
  expect(await answerSender(request, sender)).toEqual({ error: uiMessage('errorNotAllowed') });
  expect([stored.size, ownDocument.download.mock.calls.length]).toEqual([0, 0]);
});

test('a content script reads and changes the marks of its own origin alone, and changes none from a private window', async () => {
  const change = (address) => ({ method: 'changeMarks', args: [[{ after: markOf('a', { address }) }]] });
  const read = (address) => ({ method: 'readMarks', args: [address] });
  const refusal = { error: uiMessage('errorNotAllowed') };
  expect(await answerSender(change(ADDRESS), PRIVATE)).toEqual({ error: uiMessage('marksPrivate') });
  expect(await answerSender(change('https://example.org/'), CONTENT)).toEqual(refusal);
  expect(await answerSender(read('https://other.example.com/'), CONTENT)).toEqual(refusal);
  expect(stored.size).toBe(0);
  await answerSender(change(`${ADDRESS}/2`), CONTENT);
  expect(await answerSender(read(`${ADDRESS}/2`), CONTENT)).toEqual({
    result: { marks: [markOf('a', { address: `${ADDRESS}/2` })], isPrivate: false },
  });
});

test('a content script cannot give its note a path', async () => {
  ownDocument.download.mockClear();
  await answerSender(
    { method: 'save', args: ['download', { ...captureOf(ADDRESS), path: ['Elsewhere', 'Other'] }] },
    CONTENT,
  );
  expect(ownDocument.download.mock.calls[0][0]).toBe('Tides.md');
});
