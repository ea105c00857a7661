import { beforeEach, expect, test, vi } from 'vitest';
import { answerSender } from '../../../extension/background/api.ts';
import { uiMessage } from '../../../extension/i18n/ui-message.ts';
import { markOf } from '../../support/marks.ts';
import { stored } from './fake-browser.ts';
import { captureOf } from './samples.ts';

const calls = vi.hoisted(() => []);

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('../../../extension/messaging/page-link.ts', () => ({
  returnToPage: (tabId) => ({ call: async (method) => calls.push([tabId, method]) }),
  withLink: (page, work) => work(page),
}));
vi.mock('../../../extension/save/own-document.ts', () => ({
  callOwnDocument: async (method) => void calls.push(['own', method]),
}));
beforeEach(() => void calls.splice(0));

const ADDRESS = 'https://www.example.com/tides';
const RULE = { method: 'smart', threshold: 0.3, keep: [], drop: ['.plug'] };
const POPUP = { id: 'pith', url: 'chrome-extension://pith/extension/popup/index.html' };
const CONTENT = { id: 'pith', url: ADDRESS, frameId: 0, tab: { id: 7, incognito: false } };
const PRIVATE = { ...CONTENT, tab: { id: 7, incognito: true } };

const RECORD = {
  method: 'recordSave',
  args: [{ pageUrl: ADDRESS, identity: captureOf(ADDRESS).identity, isPrivate: false, tags: [] }],
};
const REMEMBER = { method: 'rememberSite', args: [RULE] };
const saving = (url, destination = 'download') => ({ method: 'save', args: [destination, captureOf(url)] });

test("the extension's own page has a save recorded", async () => {
  expect(await answerSender(RECORD, POPUP)).toEqual({ result: [] });
  expect([...stored.keys()]).toEqual(['history']);
});

test("a content script's rule is stored for the site that the browser says it is on", async () => {
  expect(await answerSender(REMEMBER, CONTENT)).toEqual({ result: { after: RULE } });
  expect([...stored.keys()]).toEqual(['site:example.com']);
});

test("a content script's note is downloaded by the extension, and copied by its own tab if need be", async () => {
  expect(await answerSender(saving(ADDRESS), CONTENT)).toMatchObject({
    result: { result: { outcome: 'handed-over' } },
  });
  await answerSender(saving(ADDRESS, 'copy'), CONTENT);
  expect(calls).toEqual([
    ['own', 'download'],
    ['own', 'copy'],
    [7, 'copy'],
  ]);
  expect([...stored.keys()].sort()).toEqual(['destinations', 'history']);
});

test('a private tab is not recorded, whatever its script says', async () => {
  expect(await answerSender(saving(ADDRESS), PRIVATE)).toHaveProperty('result');
  expect(stored.size).toBe(0);
});

test.each([
  ['another extension', RECORD, { ...POPUP, id: 'other' }],
  ["another extension's content script", REMEMBER, { ...CONTENT, id: 'other' }],
  ['a sender with no address', RECORD, { id: 'pith' }],
  ['a frame', REMEMBER, { ...CONTENT, frameId: 3 }],
  ['a content script that records a save', RECORD, CONTENT],
  ["a content script that saves another site's page", saving('https://other.test/'), CONTENT],
  ['a content script that names no destination', saving(ADDRESS, 'constructor'), CONTENT],
  ['a content script that changes the settings', { method: 'changeSettings', args: [{}] }, CONTENT],
  ['a content script that asks for an unfinished save', { method: 'takePendingSave', args: [''] }, CONTENT],
  ['an undoing from a private tab', { method: 'undoRemember', args: [{}] }, PRIVATE],
  ['a rule from a private tab', REMEMBER, PRIVATE],
  ['a rule from a local file', REMEMBER, { ...CONTENT, url: 'file:///notes/page.html' }],
  ['a method that every object has', { method: 'toString', args: [] }, POPUP],
  ['an empty message', {}, POPUP],
])('%s is refused', async (_, request, sender) => {
  expect(await answerSender(request, sender)).toEqual({ error: uiMessage('errorNotAllowed') });
  expect([stored.size, calls.length]).toEqual([0, 0]);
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
