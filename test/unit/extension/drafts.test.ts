import { expect, test } from 'vitest';
import { draftForPart, isEditOutdated, saveDraft } from '../../../extension/content/drafts.ts';
import { Memories } from '../../../extension/content/memory.ts';
import { parseDocument } from '../../../src/node/parse.ts';
import { takeSnapshot } from '../../../src/snapshot/snapshot.ts';
import { prose } from '../../e2e/support/pages.ts';
import { pageAt } from './samples.ts';

const bodyOf = (html) => takeSnapshot(parseDocument(html)).blocks;
const APP = 'https://example.com/app';

test.each([
  ['another place on the page', `${APP}#top`, prose('tides'), true],
  ['another query', `${APP}?seen=1`, prose('tides'), true],
  ['more text', APP, prose('tides', 30), true],
  ['paragraphs that have grown', APP, prose('tides').replaceAll('anyone.', 'anyone. And more.'), true],
  ['one paragraph rewritten', APP, prose('tides').replace('Paragraph 2', 'The second'), true],
  ['another text at the same address', APP, prose('rivers'), false],
  ['another text that ends the same way', APP, prose('rivers', 4) + prose('tides', 1), false],
  ['a long page elsewhere that quotes it', `${APP}/all`, prose('tides') + prose('rivers', 20), false],
])('an article with %s is known again, or not', (_, url, html, isSame) => {
  const memories = new Memories();
  const first = memories.of(pageAt(APP, prose('tides')));
  expect(memories.of(pageAt(url, html)) === first).toBe(isSame);
});

test('an article is known again after another has been shown in its place', () => {
  const memories = new Memories();
  const [first, , third] = ['tides', 'rivers', 'tides'].map((topic) => memories.of(pageAt(APP, prose(topic))));
  expect(third).toBe(first);
});

test('an edited note is behind once the text has grown, even after a discard is undone', () => {
  const [half, whole] = [5, 10].map((count) => bodyOf(prose('tides', count)));
  const draft = { value: {} };
  saveDraft(draft, { note: 'Mine' }, half, {});
  expect([isEditOutdated(draft, half), isEditOutdated(draft, whole)]).toEqual([false, true]);
  saveDraft(draft, { discarded: 'Mine' }, whole, {});
  expect(isEditOutdated(draft, whole)).toBe(false);
  saveDraft(draft, { note: 'Mine' }, whole, {});
  expect(isEditOutdated(draft, whole)).toBe(true);
});

test('an edit of a selection does not stand in for the page, nor for another selection', () => {
  const draft = { value: {} };
  saveDraft(draft, { note: 'Mine', tags: 'sea' }, bodyOf(prose('tides')), { selected: 'some words' });
  expect(['some words', 'others', undefined].map((selected) => draftForPart(draft, { selected }))).toEqual([
    { note: 'Mine', tags: 'sea' },
    { tags: 'sea' },
    { tags: 'sea' },
  ]);
});

test('an edit of the marks alone does not stand in for the page', () => {
  const draft = { value: {} };
  saveDraft(draft, { note: 'Mine' }, bodyOf(prose('tides')), { marksOnly: true });
  expect(draftForPart(draft, { marksOnly: false }).note).toBeUndefined();
});
