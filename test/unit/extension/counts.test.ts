import { expect, test, vi } from 'vitest';
import { translate } from '../../../extension/i18n/translate.ts';
import { marksNotices } from '../../../extension/popup/marks.ts';
import { tabCount } from '../../../extension/save/batch.ts';
import { imageReport } from '../../../extension/save/images/note-images.ts';
import { locale } from './fake-browser.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('../../../extension/messaging/page-link.ts', () => ({}));

test.each([
  [0, 0, undefined, undefined],
  [0, 1, 'No image could be downloaded.', '未能下载任何图片。'],
  [0, 3, 'No image could be downloaded.', '未能下载任何图片。'],
  [1, 1, '1 image included.', '包含 1 张图片。'],
  [1, 3, '1 of 3 images included.', '共 3 张图片，包含其中 1 张。'],
  [3, 3, '3 images included.', '包含 3 张图片。'],
])('reports %i saved of %i images', (saved, wanted, english, chinese) => {
  const urls = Array.from({ length: wanted }, (_, at) => `${at}.png`);
  const note = {
    names: new Map(urls.slice(0, saved).map((url) => [url, url])),
    failures: urls.slice(saved).map((subject) => ({ subject })),
  };
  // Two notes with the same images count them once.
  const { count } = imageReport([note, note]);
  expect(count && translate(count)).toBe(english);
  locale.name = 'zh_CN';
  expect(count && translate(count)).toBe(chinese);
});

test.each([
  [1, 1, '1 tab included.'],
  [1, 3, '1 of 3 tabs included.'],
  [3, 3, '3 tabs included.'],
])('reports %i saved of %i tabs', (saved, wanted, text) => {
  expect(translate(tabCount(saved, wanted))).toBe(text);
});

test.each([
  [0, 0, 0, ''],
  [0, 0, 1, '1 highlight is left out, because it may be from another page at this address.'],
  [0, 0, 2, '2 highlights are left out, because they may be from another page at this address.'],
  [1, 1, 0, 'This page has 1 highlight. 1 highlight was not found on the page, so the note quotes its saved text.'],
  [
    2,
    2,
    0,
    'This page has 2 highlights. 2 highlights were not found on the page, so the note quotes their saved text.',
  ],
])('reports %i highlights, %i lost and %i doubtful', (marks, lostMarks, doubtfulMarks, expected) => {
  const notices = marksNotices({ state: {} }, { marks, lostMarks, doubtfulMarks });
  expect(notices.flatMap(({ text, detail }) => (detail ? [text, detail] : text)).join(' ')).toBe(expected);
});
