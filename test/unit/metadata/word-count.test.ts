import { expect, test } from 'vitest';
import { countWords } from '../../../src/metadata/word-count.ts';

test.each([
  [' — ', 0],
  ["Don't e-mail 1,240 people, or 3.5.", 6],
  ['你好，世界。', 4],
  ['用Python3写代码', 5],
  ['コーヒーを飲む', 7],
  ['안녕 세상', 2],
  ['नमस्ते दुनिया', 2],
])('%s', (text, count) => expect(countWords(text)).toBe(count));
