import { expect, test } from 'vitest';
import { labelsFor } from '../../../src/html/labels.ts';
import { writingOf } from '../../../src/html/writing.ts';
import { paragraph } from '../../support/books.ts';

test.each([
  ['en_US', 'Plain bread', 'en-US', 'ltr'],
  ['', 'Plain bread', 'und', 'ltr'],
  ['not a tag', 'Plain bread', 'und', 'ltr'],
  ['en', '我们用 Docker 来部署这个服务', 'zh-Hans', 'ltr'],
  ['en', '我們來說這個問題', 'zh-Hant', 'ltr'],
  ['zh-TW', '麵包', 'zh-TW', 'ltr'],
  ['', 'これは日本語の文章です', 'ja', 'ltr'],
  ['en', '한국어 문장입니다', 'ko', 'ltr'],
  ['fa', 'نان تازه', 'fa', 'rtl'],
  ['en', 'לחם טרי', 'he', 'rtl'],
  ['en', 'The word 面包 means bread in a long English sentence', 'en', 'ltr'],
])('a page that declares "%s" and says "%s" is in %s', (declared, words, language, direction) => {
  expect(writingOf(declared, [paragraph(words)])).toEqual({ language, direction });
});

test("Pith's own words follow the script", () => {
  expect(['de', 'zh-CN', 'zh-HK'].map((language) => labelsFor(language).contents)).toEqual([
    'Contents',
    '目录',
    '目錄',
  ]);
});
