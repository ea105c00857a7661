import { expect, test } from 'vitest';
import { parseTags, suggestTags } from '../../../extension/save/tags.ts';

test.each([
  ['to  read, science', ['to read', 'science']],
  ['#a #b c;#a', ['a', 'b c']],
  ['待读，科学、海洋；', ['待读', '科学', '海洋']],
  ['C#, ,', ['C#']],
])('%j', (typed, tags) => {
  expect(parseTags(typed)).toEqual(tags);
});

test('tags that start as the last one does come first, and none is offered twice', () => {
  expect(suggestTags('reading, RE', ['to read', 'reading', 'recipes', 'sea'])).toEqual([
    { tag: 'recipes', completed: 'reading, recipes, ' },
    { tag: 'to read', completed: 'reading, to read, ' },
  ]);
});
