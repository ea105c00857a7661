import { beforeEach, expect, test, vi } from 'vitest';
import { answerSender } from '../../../extension/background/api.ts';
import { phrase } from '../../../extension/i18n/phrase.ts';
import { stored } from './fake-browser.ts';
import { captureOf } from './samples.ts';

const calls = vi.hoisted(() => []);

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('../../../extension/messaging/page-link.ts', () => ({
  connectToPage: (tabId) => ({ call: async (method) => calls.push([tabId, method]) }),
  withLink: (page, job) => job(page),
}));
beforeEach(() => void calls.splice(0));

const ADDRESS = 'https://www.example.com/tides';
const RULE = { method: 'smart', threshold: 0.3, keep: [], drop: ['.plug'] };
const POPUP = { id: 'pith', url: 'chrome-extension://pith/extension/popup/index.html' };
const CONTENT = { id: 'pith', url: ADDRESS, frameId: 0, tab: { id: 7, incognito: false } };
const PRIVATE = { ...CONTENT, tab: { id: 7, incognito: true } };

const RECORD = { method: 'recordSave', args: [{ pageUrl: ADDRESS, isPrivate: false }] };
const REMEMBER = { method: 'rememberSite', args: [RULE] };
const saving = (url, destination = 'download') => ({ method: 'save', args: [destination, captureOf(url)] });

test("the extension's own page has a save recorded", async () => {
  expect(await answerSender(RECORD, POPUP)).toEqual({ result: [] });
  expect([...stored.keys()]).toEqual(['history']);
});

test("a content script's rule is stored for the site that the browser says it is on", async () => {
  expect(await answerSender(REMEMBER, CONTENT)).toEqual({ result: RULE });
  expect([...stored.keys()]).toEqual(['site:example.com']);
});

test("a content script's note goes out through its own tab", async () => {
  expect(await answerSender(saving(ADDRESS), CONTENT)).toMatchObject({ result: { outcome: 'download-started' } });
  expect(calls).toEqual([[7, 'download']]);
  expect([...stored.keys()]).toEqual(['history']);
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
  ['a content script that names no main destination', saving(ADDRESS, 'constructor'), CONTENT],
  ['a rule from a private tab', REMEMBER, PRIVATE],
  ['a rule from a local file', REMEMBER, { ...CONTENT, url: 'file:///notes/page.html' }],
  ['a method that every object has', { method: 'toString', args: [] }, POPUP],
  ['an empty message', {}, POPUP],
])('%s is refused', async (_, request, sender) => {
  expect(await answerSender(request, sender)).toEqual({ fault: phrase('errorNotAllowed') });
  expect([stored.size, calls.length]).toEqual([0, 0]);
});
