import { expect, test } from 'vitest';
import { accuracyOf, renderedText } from '../../../tools/corpus/measure.ts';
import { foldOf } from '../../../tools/train/examples.ts';
import { labelPassages } from '../../../tools/train/labels.ts';
import { STORY } from '../../support/site.ts';

test('a heading is body text, and its twin in the table of contents is not', () => {
  const texts = ['The engines', 'Home', 'Weather', 'Contact', 'Sign in', STORY[0], 'The engines', STORY[1], 'Share'];
  const labels = labelPassages(
    texts.map((text, index) => ({ index, block: { text } })),
    `${STORY[0]}\nThe engines\n${STORY[1]}`,
  );
  expect(labels.map(({ body }) => body)).toEqual([0, 0, 0, 0, 0, 1, 1, 1, 0]);
});

test('all hosts of a site are held out together', () => {
  const folds = ['https://example.com/a', 'https://news.example.com/b', 'https://www.example.co.uk/'].map((url) =>
    foldOf({ url }, 1000),
  );
  expect(new Set(folds).size).toBe(1);
});

test('accuracy is taken on rendered text, with each ideograph a word', () => {
  const found = renderedText('[One](https://example.com/two) **渡轮** noise');
  expect(accuracyOf(found, { set: 'mixed', text: 'one 渡轮' })).toEqual({ precision: 0.75, recall: 1, f1: 6 / 7 });
});
