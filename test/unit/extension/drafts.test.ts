import { expect, test } from 'vitest';
import { Drafts } from '../../../extension/content/drafts.ts';
import { memoryOf } from '../../../extension/content/memory.ts';

test('a draft belongs to its address and title, wherever on the page the user is', () => {
  const [tides, rivers] = [{ title: 'Tides' }, { title: 'Rivers' }];
  memoryOf('https://example.com/app').drafts.keep(tides, { note: 'Mine', tags: 'sea' });
  expect(memoryOf('https://example.com/app#top').drafts.of(tides)).toEqual({ note: 'Mine', tags: 'sea' });
  expect(memoryOf('https://example.com/app').drafts.of(rivers)).toEqual({});
  expect(memoryOf('https://example.com/app#/other').drafts.of(tides)).toEqual({});
});

test('a later draft replaces the earlier one whole, so that discarded edits stay gone', () => {
  const drafts = new Drafts();
  drafts.keep({ title: 'Tides' }, { note: 'Mine', tags: 'sea' });
  drafts.keep({ title: 'Tides' }, { tags: 'sea' });
  expect(drafts.of({ title: 'Tides' })).toEqual({ tags: 'sea' });
});
