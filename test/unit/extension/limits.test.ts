import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { uiMessage } from '../../../extension/i18n/ui-message.ts';
import { saveBatch } from '../../../extension/save/batch.ts';
import { collectImages } from '../../../extension/save/images/collect-images.ts';
import { fetchImage, MB } from '../../../extension/save/images/fetch-image.ts';
import browser from './fake-browser.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('../../../extension/messaging/page-link.ts', () => ({
  linkToPage: () => new Promise(() => {}),
  withLink() {},
}));
vi.mock('../../../extension/save/images/image-type.ts', () => ({
  identifyImage: async ({ size }) => ({ bytes: { length: size } }),
}));

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const PAGE = 'https://example.com/post';
const user = { ask: async () => true, showProgress() {}, throwIfCancelled() {} };
const urls = (count) => Array.from({ length: count }, (_, index) => `https://example.com/${index}.png`);
const after = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

async function settled(work) {
  const [result] = await Promise.all([work, vi.runAllTimersAsync()]);
  return result;
}

/** A page that takes `seconds` to hand over each image. */
function pageWithImages(seconds, megabytes) {
  vi.stubGlobal('fetch', async () => ({ blob: async () => ({ size: megabytes * MB }) }));
  return { call: (_, url) => after(seconds).then(() => url) };
}

test('an image whose host never answers is given up', async () => {
  vi.stubGlobal('fetch', (_, { signal }) => new Promise((_, reject) => (signal.onabort = () => reject(signal.reason))));
  await expect(settled(fetchImage(urls(1)[0], {}))).rejects.toMatchObject({ reason: uiMessage('imageTooSlow', 15) });
});

test('an image that the page hands over too late is reported', async () => {
  const { images, failures } = await settled(collectImages(urls(1), pageWithImages(16, 1), { pageUrl: PAGE }, user));
  expect([images.size, ...failures.values()]).toEqual([0, uiMessage('imageTooSlow', 15)]);
});

test('images past the total size are reported, and the others kept', async () => {
  const { images, failures } = await settled(collectImages(urls(12), pageWithImages(1, 19), { pageUrl: PAGE }, user));
  expect([images.size, ...failures.values()]).toEqual([
    10,
    uiMessage('imagesSizeLimit', 200),
    uiMessage('imagesSizeLimit', 200),
  ]);
});

test('no image is started after the total time', async () => {
  // Six at a time for 14 seconds each: the ninth round starts at 112 seconds, the tenth at 126.
  const { images, failures } = await settled(collectImages(urls(55), pageWithImages(14, 1), { pageUrl: PAGE }, user));
  expect([images.size, ...failures.values()]).toEqual([54, uiMessage('imagesTimeLimit', 120)]);
});

test('a tab that is closed before its turn is named by its title', async () => {
  vi.spyOn(browser.tabs, 'get').mockResolvedValueOnce({ title: 'Tides' }).mockRejectedValueOnce(new Error('No tab'));
  const { problems } = await settled(saveBatch([17], '', { user }));
  expect(problems[0].items).toEqual([{ subject: 'Tides', reason: uiMessage('errorPageGone') }]);
});

test('a tab that never answers is listed', async () => {
  const { error, problems } = await settled(saveBatch([1], '', { user }));
  expect([error, problems[0].items]).toEqual([
    uiMessage('tabsNone'),
    [{ subject: 'Page 1', reason: uiMessage('tabTimedOut', 30) }],
  ]);
});
