import { expect, test } from 'vitest';
import { parseDocument } from '../../../src/node/parse.ts';
import { readPageFacts } from '../../../src/score/facts/page.ts';
import { takeSnapshot } from '../../../src/snapshot/snapshot.ts';
import { accuracyOf, renderedText } from '../../../tools/corpus/measure.ts';
import { figuresOf } from '../../../tools/corpus/partial.ts';
import { foldOf } from '../../../tools/train/examples.ts';
import { labelPassages } from '../../../tools/train/labels.ts';
import { labelNamedPassages } from '../../../tools/train/partial-labels.ts';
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

test('partial labels name only the passages that surely have a line, and the links far from them', () => {
  const html = `<title>Oatcakes</title><nav><a href=/a>All the recipes</a></nav><main><h1>Oatcakes</h1><p>${STORY[0]}</p>
    <ul><li>2 cups of oats<li>A pinch of salt</ul><p>A pinch of salt is enough.</p></main><footer>Run by a charity</footer>`;
  const facts = readPageFacts(takeSnapshot(parseDocument(html)));
  const labelled = (labels) =>
    [...labelNamedPassages(facts, labels)].map(([index, label]) => [facts.passages[index].block.text, label]);
  expect(labelled({ lines: ['2 cups of oats', 'A pinch of salt'] })).toEqual([
    ['All the recipes', 0],
    ['2 cups of oats', 1],
  ]);
  expect(labelled({ lines: [], noise: ['a charity'] })).toEqual([['Run by a charity', 0]]);
});

test('a note is measured against the lines and the price that its page shows', () => {
  const page = { text: '', lines: ['2 cups of oats', 'A pinch of salt', 'Hidden by a script'], prices: ['1599.50'] };
  const shown = { text: '2 cups of oats. A pinch of salt. € 1.599,50', captions: '' };
  expect(figuresOf(page, shown, '', '2 cups of oats 1,599.5')).toMatchObject({
    whole: 0,
    priced: 1,
    lost: ['A pinch of salt'],
  });
  expect(figuresOf(page, shown, '', '2 cups of oats, a pinch of salt, 11599.50')).toMatchObject({
    whole: 1,
    priced: 0,
  });
  expect(figuresOf(page, { text: 'Loading', captions: '' }, '', '')).toBeUndefined();
});
